//! How Go writes a signature's names and types.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use crate::calls::{Enum, Parameter, Passing, Type, Variant};
use crate::language::function::unreserved;

/// The keywords, and the built-in names that a body can hardly do without.
const RESERVED: &str = "break case chan const continue default defer else fallthrough for func \
    go goto if import interface map package range return select struct switch type var \
    append bool byte float64 int int64 len make nil panic rune string";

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

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::Integer(integer) if integer.is_long => "int64".into(),
        Type::Integer(_) => "int".into(),
        Type::Float => "float64".into(),
        Type::Char => "rune".into(),
        Type::Text => "string".into(),
        Type::List(item) | Type::Array(item, _) => format!("[]{}", type_name(item)),
        Type::Grid(item) => format!("[][]{}", type_name(item)),
        Type::Option(item) if has_nil(item) => type_name(item),
        Type::Option(item) => format!("*{}", type_name(item)),
        Type::Record(record) => record.name.clone(),
        Type::Enum(it) => it.name.clone(),
        Type::LinkedList => "*ListNode".into(),
        Type::Tree => "*TreeNode".into(),
    }
}

pub fn parameter_type(parameter: &Parameter) -> String {
    let star = if is_passed_by_pointer(parameter) { "*" } else { "" };
    format!("{star}{}", type_name(&parameter.ty))
}

/// Whether `ty` can be nil, so that an option of it needs no pointer.
pub fn has_nil(ty: &Type) -> bool {
    match ty {
        Type::List(_) | Type::Array(..) | Type::Grid(_) => true,
        Type::Enum(it) => !it.is_plain(),
        _ => false,
    }
}

/// Nodes and a slice's items can be changed in place. A slice's length cannot.
pub fn is_passed_by_pointer(parameter: &Parameter) -> bool {
    parameter.passing == Passing::Changed && parameter.rust.starts_with("Vec<")
}
