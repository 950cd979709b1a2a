//! How C++ writes a signature's names and types.

use heck::ToSnakeCase;

use crate::calls::notation::Spelling;
use crate::calls::{Enum, Method, Signature, Type, Variant};
use crate::language::function::{is_name_taken, unreserved};
use crate::support::text::names::camel_case;

/// Includes the standard macros whose names are in lower case.
const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch \
    char char8_t char16_t char32_t class co_await co_return co_yield compl concept const \
    const_cast consteval constexpr constinit continue decltype default delete do double \
    dynamic_cast else enum explicit export extern false float for friend goto if inline int long \
    mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public \
    register reinterpret_cast requires return short signed sizeof static static_assert \
    static_cast struct switch template this thread_local throw true try typedef typeid typename \
    typeof union unsigned using virtual void volatile wchar_t while xor xor_eq \
    assert errno linux main stderr stdin stdout unix";

pub const SPELLING: Spelling = Spelling {
    null: "nullopt",
    no_node: "nullptr",
    parameter,
    field: member,
    method,
    variant: |signature, it, variant| match it.is_plain() {
        true => format!("{}::{}", it.name, member(&variant.name)),
        false => struct_name(it, variant, signature),
    },
    compound: |it| format!("{}{{{}}}", it.name, it.brief(|name| format!(".{} = ", member(name)))),
    ..Spelling::CODE
};

pub fn method(signature: &Signature, method: &Method) -> String {
    match &signature.class {
        Some(class) if method.receiver.is_none() => class.clone(),
        _ if signature.is_from_site() => {
            unreserved(camel_case(signature.name_of(method)), KEYWORDS)
        }
        _ => member(&method.name),
    }
}

/// A parameter must not hide a type that the next one needs.
pub fn parameter(name: &str) -> String {
    unreserved(member(name), "optional string vector")
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::Integer(integer) if integer.is_long => "long long".into(),
        Type::Integer(_) => "int".into(),
        Type::Float => "double".into(),
        Type::Char => "char".into(),
        Type::Text => "std::string".into(),
        Type::List(item) | Type::Array(item, _) => format!("std::vector<{}>", type_name(item)),
        Type::Grid(item) => format!("std::vector<std::vector<{}>>", type_name(item)),
        Type::Option(item) => format!("std::optional<{}>", type_name(item)),
        Type::Record(record) => record.name.clone(),
        Type::Enum(it) => it.name.clone(),
        Type::LinkedList => "ListNode*".into(),
        Type::Tree => "TreeNode*".into(),
        Type::Nodes(kind) => format!("{}*", kind.name()),
    }
}

/// The name of a field, a method or an enumerator.
pub fn member(name: &str) -> String {
    unreserved(name.to_snake_case(), KEYWORDS)
}

/// The name of a variant's struct. The enum's name goes in front if something else has that name.
pub fn struct_name(owner: &Enum, variant: &Variant, signature: &Signature) -> String {
    let is_taken = variant.name == "Solution" || is_name_taken(owner, variant, signature);
    if is_taken { format!("{}{}", owner.name, variant.name) } else { variant.name.clone() }
}
