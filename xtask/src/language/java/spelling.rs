//! How Java writes a signature's names and types.

use heck::{ToLowerCamelCase, ToShoutySnakeCase};

use crate::calls::notation::Spelling;
use crate::calls::{Enum, Method, Signature, Type, Variant};
use crate::language::function::unreserved;
use crate::support::text::names::camel_case;

/// Includes the methods of `Object`, since a record's field may not have one of their names.
const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while yield clone finalize getClass hashCode notify notifyAll toString wait";

pub const SPELLING: Spelling = Spelling {
    parameter: member,
    field: member,
    method,
    variant: |_, owner, it| format!("{}.{}", owner.name, variant(owner, it)),
    compound: |it| format!("new {}({})", it.name, it.values()),
    ..Spelling::CODE
};

pub fn method(signature: &Signature, method: &Method) -> String {
    match &signature.class {
        Some(class) if method.receiver.is_none() => class.clone(),
        _ => unreserved(camel_case(signature.name_of(method)), KEYWORDS),
    }
}

/// The name of a parameter or a field.
pub fn member(name: &str) -> String {
    unreserved(name.to_lower_camel_case(), KEYWORDS)
}

/// The name of an enum's constant, or of a record inside a sealed interface.
pub fn variant(owner: &Enum, variant: &Variant) -> String {
    if owner.is_plain() {
        return variant.name.to_shouty_snake_case();
    }
    // Inside the interface, the record would hide any other type of its name.
    let mut parts = Vec::new();
    Type::Enum(owner.clone().into()).add_with_parts(&mut parts);
    let hides = parts.iter().any(|part| part.defined_name() == Some(&variant.name))
        || ["String", "Integer", "Long", "Double", "Boolean", "Character"]
            .contains(&variant.name.as_str());
    if hides { format!("{}{}", variant.name, owner.name) } else { variant.name.clone() }
}

/// The names of types, as one file has to write them.
pub struct TypeNames {
    /// The name of each class that the problem defines, and the path that refers to it.
    paths: Vec<(String, String)>,
}

impl TypeNames {
    pub fn of(signature: &Signature, refer_to: impl Fn(&str) -> String) -> Self {
        let types = signature.types();
        let names = types.iter().filter_map(Type::defined_name).chain(signature.class.as_deref());
        TypeNames { paths: names.map(|name| (name.to_string(), refer_to(name))).collect() }
    }

    /// The path that refers to a class of the problem's, such as `Solution.Point`.
    pub fn path<'a>(&'a self, name: &'a str) -> &'a str {
        self.find(name).unwrap_or(name)
    }

    pub fn defines(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn find(&self, name: &str) -> Option<&str> {
        self.paths.iter().find(|(known, _)| known == name).map(|(_, path)| path.as_str())
    }

    pub fn type_name(&self, ty: &Type) -> String {
        match ty {
            Type::Bool => "boolean".to_string(),
            Type::Integer(integer) if integer.is_long => "long".to_string(),
            Type::Integer(_) => "int".to_string(),
            Type::Float => "double".to_string(),
            Type::Char => "char".to_string(),
            Type::Text => self.standard("String"),
            Type::List(item) | Type::Array(item, _) => self.type_name(item) + "[]",
            Type::Grid(item) => self.type_name(item) + "[][]",
            Type::Option(item) => self.boxed(item),
            Type::Record(_) | Type::Enum(_) | Type::LinkedList | Type::Tree | Type::Nodes(_) => {
                let name = ty.defined_name().expect("these types have names");
                self.path(name).to_string()
            }
        }
    }

    pub fn boxed(&self, ty: &Type) -> String {
        match ty {
            Type::Bool => self.standard("Boolean"),
            Type::Integer(integer) if integer.is_long => self.standard("Long"),
            Type::Integer(_) => self.standard("Integer"),
            Type::Float => self.standard("Double"),
            Type::Char => self.standard("Character"),
            _ => self.type_name(ty),
        }
    }

    /// The name of a class in `java.lang`, in full if a class of the problem's hides it.
    fn standard(&self, name: &str) -> String {
        if self.defines(name) { format!("java.lang.{name}") } else { name.to_string() }
    }
}
