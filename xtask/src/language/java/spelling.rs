//! How Java writes a signature's names and types.

use heck::{ToLowerCamelCase, ToShoutySnakeCase};

use crate::calls::{Enum, Signature, Type, Variant};
use crate::language::function::{Spelling, unreserved};

/// With the methods of `Object`, which no record's field may be called.
const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile \
    while yield clone finalize getClass hashCode notify notifyAll toString wait";

pub const SPELLING: Spelling =
    Spelling { null: "null", member, variant: full_variant, constant: str::to_string };

pub fn member(name: &str) -> String {
    unreserved(name.to_lower_camel_case(), KEYWORDS)
}

/// An enum's constant, or a record inside a sealed interface.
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

fn full_variant(owner: &Enum, it: &Variant) -> String {
    format!("{}.{}", owner.name, variant(owner, it))
}

/// The names of types, as one file has to write them.
pub struct TypeNames {
    /// Each class of the problem's own, and how to refer to it.
    own: Vec<(String, String)>,
}

impl TypeNames {
    pub fn of(signature: &Signature, refer_to: impl Fn(&str) -> String) -> Self {
        let types = signature.types();
        let names = types.iter().filter_map(Type::defined_name).chain(signature.class.as_deref());
        TypeNames { own: names.map(|name| (name.to_string(), refer_to(name))).collect() }
    }

    pub fn own(&self, name: &str) -> Option<&str> {
        self.own.iter().find(|(own, _)| own == name).map(|(_, path)| path.as_str())
    }

    pub fn spell(&self, ty: &Type) -> String {
        match ty {
            Type::Bool => "boolean".to_string(),
            Type::Integer(integer) if integer.is_long => "long".to_string(),
            Type::Integer(_) => "int".to_string(),
            Type::Float => "double".to_string(),
            Type::Char => "char".to_string(),
            Type::Text => self.standard("String"),
            Type::List(item) | Type::Array(item, _) => self.spell(item) + "[]",
            Type::Grid(item) => self.spell(item) + "[][]",
            Type::Option(item) => self.boxed(item),
            Type::Record(_) | Type::Enum(_) | Type::LinkedList | Type::Tree => {
                let name = ty.defined_name().expect("these have names");
                self.own(name).unwrap_or(name).to_string()
            }
        }
    }

    fn boxed(&self, ty: &Type) -> String {
        match ty {
            Type::Bool => self.standard("Boolean"),
            Type::Integer(integer) if integer.is_long => self.standard("Long"),
            Type::Integer(_) => self.standard("Integer"),
            Type::Float => self.standard("Double"),
            Type::Char => self.standard("Character"),
            _ => self.spell(ty),
        }
    }

    /// A class of `java.lang`, which one of the problem's may hide.
    fn standard(&self, name: &str) -> String {
        if self.own(name).is_some() { format!("java.lang.{name}") } else { name.to_string() }
    }
}
