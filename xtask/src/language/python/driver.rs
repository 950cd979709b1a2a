//! The script that tells whetstone_driver.py what a signature is made of.

use std::path::{Path, PathBuf};

use anyhow::Result;
use heck::ToShoutySnakeCase;

use super::starter::{self, class_name, member_name, variant_class};
use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Field, Links, Method, Passing, Signature, Type};
use crate::support::files;

/// Puts the driver into `stage`, and returns the script to run.
pub fn write(stage: &Path, signature: &Signature) -> Result<PathBuf> {
    let entry = stage.join("function.py");
    files::create(&entry, script(signature).as_bytes())?;
    files::create(&stage.join("whetstone_types.py"), starter::types_only(signature).as_bytes())?;
    files::create(&stage.join("whetstone_driver.py"), include_bytes!("whetstone_driver.py"))?;
    files::create(&stage.join("whetstone_entry.py"), include_bytes!("whetstone_entry.py"))?;
    files::create(&stage.join("whetstone_library.py"), include_bytes!("whetstone_library.py"))?;
    files::create(&stage.join("whetstone_nodes.py"), include_bytes!("whetstone_nodes.py"))?;
    files::create(&stage.join("whetstone_wire.py"), include_bytes!("whetstone_wire.py"))?;
    Ok(entry)
}

fn script(signature: &Signature) -> String {
    let supplied = starter_names(signature);
    let methods: Vec<String> = signature.methods.iter().map(|it| method(it, signature)).collect();
    let methods = methods.join(", ");
    let is_class = if signature.class.is_some() { "True" } else { "False" };
    // The first run leaves the driver's bytecode in the stage, which saves each later run 10 ms.
    format!(
        "import os, sys
sys.path.insert(0, os.path.dirname(__file__))
sys.dont_write_bytecode = False
from whetstone_driver import Method, Repeated, drive
from whetstone_nodes import *
from whetstone_wire import *
sys.dont_write_bytecode = True
drive(lambda names: [{methods}], {supplied:?}, {is_class}, {CALLS_FLUSHED})
"
    )
}

/// The names of the types and constants that the starter defines.
fn starter_names(signature: &Signature) -> Vec<String> {
    let mut names: Vec<String> = signature.constants.iter().map(|it| it.name.clone()).collect();
    for ty in signature.types() {
        if let Some(name) = ty.defined_name() {
            names.push(class_name(name));
        }
        if let Type::Enum(it) = &ty
            && !it.is_plain()
        {
            names.extend(it.variants.iter().map(|variant| variant_class(it, variant, signature)));
        }
    }
    names
}

fn method(method: &Method, signature: &Signature) -> String {
    let name = starter::method_name(signature, method);
    let (mut parameters, mut changed, mut read_only) = (Vec::new(), Vec::new(), Vec::new());
    for (position, parameter) in method.parameters.iter().enumerate() {
        let mut ty = wire_type(&parameter.ty, signature);
        if method.is_original(parameter) {
            ty = format!("OfOneOrigin({ty}, are_new=False)");
        }
        if parameter.can_repeat() {
            ty = format!("Repeated({ty})");
        }
        parameters.push(format!("'{}': {ty}", member_name(&parameter.name)));
        if parameter.passing == Passing::Changed {
            changed.push(position);
        } else if parameter.is_read_only {
            read_only.push(position);
        }
    }
    let mut result = method.result.as_ref().map_or("None".into(), |ty| wire_type(ty, signature));
    if method.original().is_some() {
        result = format!("OfOneOrigin({result}, are_new=True)");
    }
    format!(
        "Method('{name}', '{}', {{{}}}, {result}, {:?})",
        starter::declaration(method, signature),
        parameters.join(", "),
        [changed, read_only].concat()
    )
}

/// Returns a Python expression that makes the matching `Type` of the driver.
fn wire_type(ty: &Type, signature: &Signature) -> String {
    match ty {
        Type::Bool => "Bool()".to_string(),
        Type::Integer(integer) => format!("Int({}, {})", integer.least, integer.most),
        Type::Float => "Float()".to_string(),
        Type::Char => "Char()".to_string(),
        Type::Text => "Text()".to_string(),
        Type::List(item) | Type::Array(item, _) => format!("List({})", wire_type(item, signature)),
        Type::Grid(item) => format!("List(List({}))", wire_type(item, signature)),
        Type::Option(item) => format!("Option({})", wire_type(item, signature)),
        Type::Record(it) => record(&class_name(&it.name), &it.fields, signature),
        Type::Enum(it) if it.is_plain() => {
            let name = class_name(&it.name);
            let members: Vec<String> =
                it.variants.iter().map(|variant| variant.name.to_shouty_snake_case()).collect();
            format!("Enum('{name}', names['{name}'], {members:?})")
        }
        Type::Enum(it) => {
            let mut variants = Vec::new();
            for variant in &it.variants {
                let name = variant_class(it, variant, signature);
                variants.push(record(&name, &variant.fields, signature));
            }
            format!("Union([{}])", variants.join(", "))
        }
        Type::LinkedList => "LinkedList(names['ListNode'])".to_string(),
        Type::Tree => "Tree(names['TreeNode'])".to_string(),
        Type::Nodes(kind) => {
            let (name, fields) = (kind.name(), kind.links().names());
            let is_list = if matches!(kind.links(), Links::List(_)) { "True" } else { "False" };
            format!("Linked('{name}', names['{name}'], {fields:?}, {is_list})")
        }
    }
}

fn record(name: &str, fields: &[Field], signature: &Signature) -> String {
    let entry =
        |it: &Field| format!("'{}': {}", member_name(&it.name), wire_type(&it.ty, signature));
    let fields: Vec<String> = fields.iter().map(entry).collect();
    format!("Record('{name}', names['{name}'], {{{}}})", fields.join(", "))
}
