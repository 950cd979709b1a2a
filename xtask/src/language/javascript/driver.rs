//! Describes a signature to the JavaScript driver, as plan.json.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::starter;
use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Field, Links, Method, Passing, Signature, Type};
use crate::language::definitions::is_in_word;
use crate::language::source::Source;
use crate::support::files;

pub const SCRIPTS: [(&str, &str); 6] = [
    ("driver.cjs", include_str!("driver.cjs")),
    ("calls.cjs", include_str!("calls.cjs")),
    ("context.cjs", include_str!("context.cjs")),
    ("arguments.cjs", include_str!("arguments.cjs")),
    ("results.cjs", include_str!("results.cjs")),
    ("wire.cjs", include_str!("wire.cjs")),
];

/// Puts the driver into a staging folder, before snapshot.cjs runs there.
pub fn add(dir: &Path, source: &Source, signature: &Signature) -> Result<()> {
    for (name, text) in SCRIPTS {
        files::create(&dir.join(name), text.as_bytes())?;
    }
    let entries = entry_names(&String::from_utf8_lossy(&source.text), signature);
    files::create(
        &dir.join("footer"),
        footer(&[entries.clone(), signature.node_names()].concat()).as_bytes(),
    )?;
    files::create(&dir.join("plan.json"), plan(signature, &entries, source.for_debugger).as_bytes())
}

/// The names that the attempt's function or class may have, the site's first.
fn entry_names(text: &str, signature: &Signature) -> Vec<String> {
    let mut names = BTreeSet::from_iter(text.split(|letter| !is_in_word(letter)));
    names.retain(|word| signature.is_site_name(word) && !starter::is_keyword(word));
    let usual = signature.class.as_deref().unwrap_or("solve");
    names.into_iter().chain([usual]).map(String::from).collect()
}

/// Returns the code that follows the user's last line. It exposes what the file declares and does
/// not export.
fn footer(names: &[String]) -> String {
    let mut fields = String::new();
    for name in names.iter().map(String::as_str).chain(["Solution"]) {
        fields += &format!("{name}: typeof {name} === 'function' ? {name} : null, ");
    }
    format!("\n;globalThis.__whetstone = {{ {fields}}};\n")
}

fn plan(signature: &Signature, entries: &[String], for_debugger: bool) -> String {
    let mut supplied = Map::new();
    for ty in signature.types() {
        if let Some(name) = ty.defined_name()
            && starter::exists_at_runtime(&ty)
        {
            let definition = starter::definition(&ty, signature);
            // Browsers have a `Node` already, so sites call theirs `_Node`.
            if name == "Node" {
                supplied.insert("_Node".into(), definition.replace(name, "_Node").into());
            }
            supplied.insert(name.into(), definition.into());
        }
    }
    for constant in &signature.constants {
        supplied.insert(constant.name.clone(), starter::constant(constant, signature).into());
    }
    let methods: Vec<Value> = signature.methods.iter().map(|it| method(it, signature)).collect();
    json!({
        "entries": entries,
        "isClass": signature.class.is_some(),
        "methods": methods,
        "supplied": supplied,
        "nodes": signature.node_names(),
        "callsFlushed": CALLS_FLUSHED,
        "forDebugger": for_debugger,
    })
    .to_string()
}

fn method(method: &Method, signature: &Signature) -> Value {
    let (mut parameters, mut outputs, mut read_only) = (Vec::new(), Vec::new(), Vec::new());
    if let Some(result) = &method.result {
        let mut ty = described(result);
        ty["isCopy"] = method.original().is_some().into();
        outputs.push(json!({ "type": ty }));
    }
    for (position, parameter) in method.parameters.iter().enumerate() {
        let (mut ty, name) = (described(&parameter.ty), starter::variable(&parameter.name));
        ty["isOriginal"] = method.is_original(parameter).into();
        parameters.push(json!({ "type": ty, "canRepeat": parameter.can_repeat() }));
        let written_back = json!({ "type": ty, "argument": name, "position": position });
        if parameter.passing == Passing::Changed {
            outputs.push(written_back);
        } else if parameter.is_read_only {
            read_only.push(written_back);
        }
    }
    outputs.extend(read_only);
    json!({
        "name": starter::property(&method.name),
        "header": format!("`{}`", starter::header(method, signature)),
        "parameters": parameters,
        "outputs": outputs,
    })
}

fn described(ty: &Type) -> Value {
    let array = |item| json!({ "is": "array", "item": item, "spelling": starter::type_name(ty) });
    match ty {
        Type::Bool => json!({ "is": "boolean" }),
        Type::Integer(_) => json!({ "is": "integer" }),
        Type::Float => json!({ "is": "float" }),
        Type::Char => json!({ "is": "character" }),
        Type::Text => json!({ "is": "string" }),
        Type::List(item) | Type::Array(item, _) => array(described(item)),
        Type::Grid(item) => array(described(&Type::List(item.clone()))),
        Type::Option(item) => json!({ "is": "option", "item": described(item) }),
        Type::Record(record) => {
            json!({ "is": "record", "fields": fields(&record.fields, starter::property) })
        }
        Type::Enum(it) if it.is_plain() => {
            let names: Vec<&String> = it.variants.iter().map(|variant| &variant.name).collect();
            json!({ "is": "name", "names": names })
        }
        Type::Enum(it) => {
            let mut variants = Vec::new();
            for variant in &it.variants {
                let fields = fields(&variant.fields, starter::variant_property);
                variants.push(json!({ "name": variant.name, "fields": fields }));
            }
            json!({ "is": "union", "variants": variants })
        }
        Type::LinkedList => json!({ "is": "list" }),
        Type::Tree => json!({ "is": "tree" }),
        Type::Nodes(kind) => json!({
            "is": "nodes",
            "name": kind.name(),
            "fields": kind.links().names(),
            "isList": matches!(kind.links(), Links::List(_)),
        }),
    }
}

fn fields(fields: &[Field], spell: fn(&str) -> String) -> Vec<Value> {
    fields.iter().map(|it| json!({ "name": spell(&it.name), "type": described(&it.ty) })).collect()
}
