//! How Rust writes a signature's names and values.

use heck::ToSnakeCase;

use crate::calls::notation::{Compound, Spelling};
use crate::calls::{Method, Signature, Type};

pub const SPELLING: Spelling = Spelling {
    null: "None",
    some: ["Some(", ")"],
    method,
    variant: |_, owner, variant| format!("{}::{}", owner.name, variant.name),
    compound,
    ..Spelling::CODE
};

pub fn method(signature: &Signature, method: &Method) -> String {
    match &signature.class {
        Some(class) if method.receiver.is_none() => class.clone(),
        _ => signature.name_of(method).to_snake_case(),
    }
}

/// Adds `r#` to a keyword.
pub fn identifier(name: &str) -> String {
    if syn::parse_str::<syn::Ident>(name).is_ok() { name.to_string() } else { format!("r#{name}") }
}

fn compound(it: &Compound) -> String {
    let is_built_in = matches!(it.ty, Type::Record(record) if record.path.is_none());
    let name = if is_built_in { "" } else { &it.name };
    match &it.fields[..] {
        [] => name.to_string(),
        [(first, _), ..] if first.member == "0" => format!("{name}({})", it.values()),
        [(_, start), (_, end)] if is_built_in => format!("{start}..{end}"),
        _ => format!("{name} {{ {} }}", it.labelled(|field| format!("{field}: "))),
    }
}
