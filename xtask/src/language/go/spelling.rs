//! How Go writes a signature's names and types.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::calls::notation::Spelling;
use crate::calls::{Enum, Method, Parameter, Passing, Signature, Type, Variant};
use crate::language::function::unreserved;
use crate::support::text::names::camel_case;

pub const SITE_CONSTRUCTOR: &str = "Constructor";

/// The keywords, and the built-in names that a body can hardly do without.
const RESERVED: &str = "break case chan const continue default defer else fallthrough for func \
    go goto if import interface map package range return select struct switch type var \
    append bool byte float64 int int64 len make nil panic rune string";

pub const SPELLING: Spelling = Spelling {
    null: "nil",
    no_node: "nil",
    parameter: local,
    field: exported,
    constant: exported,
    method,
    variant: |_, owner, it| variant(owner, it),
    compound: |it| format!("{}{{{}}}", it.name, it.brief(|name| exported(name) + ": ")),
    ..Spelling::CODE
};

/// The name of the function, of the constructor, or of a method.
pub fn method(signature: &Signature, method: &Method) -> String {
    match &signature.class {
        None => unreserved(camel_case(signature.entry_name()), RESERVED),
        Some(_) if method.receiver.is_some() => exported(&method.name),
        Some(_) if signature.is_from_site() => SITE_CONSTRUCTOR.to_string(),
        Some(class) => format!("New{class}"),
    }
}

/// The name of a field, a method or a constant.
pub fn exported(name: &str) -> String {
    name.to_upper_camel_case()
}

/// The name of a parameter.
pub fn local(name: &str) -> String {
    unreserved(name.to_lower_camel_case(), RESERVED)
}

/// Go has one scope for the variants of all enums, so each name starts with its enum's.
pub fn variant(owner: &Enum, variant: &Variant) -> String {
    format!("{}{}", owner.name, variant.name)
}

/// The choices that a file has in writing a signature's types.
#[derive(Clone, Copy)]
pub struct TypeStyle {
    /// A character is a `byte`, and not a `rune`.
    pub has_bytes: bool,
    /// A list that is changed in place is passed by a pointer, so that its length can change too.
    pub has_pointers: bool,
}

impl TypeStyle {
    pub fn of_starter(signature: &Signature) -> Self {
        TypeStyle { has_bytes: signature.is_from_site(), has_pointers: !signature.is_from_site() }
    }

    pub fn type_name(self, ty: &Type) -> String {
        match ty {
            Type::Bool => "bool".into(),
            Type::Integer(integer) if integer.is_long => "int64".into(),
            Type::Integer(_) => "int".into(),
            Type::Float => "float64".into(),
            Type::Char => if self.has_bytes { "byte" } else { "rune" }.into(),
            Type::Text => "string".into(),
            Type::List(item) | Type::Array(item, _) => format!("[]{}", self.type_name(item)),
            Type::Grid(item) => format!("[][]{}", self.type_name(item)),
            Type::Option(item) if has_nil(item) => self.type_name(item),
            Type::Option(item) => format!("*{}", self.type_name(item)),
            Type::Record(record) => record.name.clone(),
            Type::Enum(it) => it.name.clone(),
            Type::LinkedList => "*ListNode".into(),
            Type::Tree => "*TreeNode".into(),
            Type::Nodes(kind) => format!("*{}", kind.name()),
        }
    }

    pub fn is_passed_by_pointer(self, parameter: &Parameter) -> bool {
        self.has_pointers
            && parameter.passing == Passing::Changed
            && parameter.rust.starts_with("Vec<")
    }
}

/// Whether `ty` can be nil, so that an option of it needs no pointer.
pub fn has_nil(ty: &Type) -> bool {
    match ty {
        Type::List(_) | Type::Array(..) | Type::Grid(_) => true,
        Type::Enum(it) => !it.is_plain(),
        _ => false,
    }
}
