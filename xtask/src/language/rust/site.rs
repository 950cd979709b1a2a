//! Rust as interview sites have it: `impl Solution` for a function, and a plain `impl` for a class.

use syn::Item;

use super::bridge::{declaration, library_main};
use super::function::{ADAPTER, entry_of};
use super::spelling::{self, identifier};
use super::starter::pruned;
use crate::calls::{Signature, Type};
use crate::language::function::prefixed;
use crate::support::syntax::{RustFile, edited, range_of, tokens, type_name, words};

/// The site's own starter, with the lines that an editor needs to check it.
pub fn starter(signature: &Signature) -> String {
    let types = signature.types();
    let mut text = String::new();
    if types.iter().any(|ty| matches!(ty, Type::Tree | Type::Nodes(_))) {
        text += "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";
    }
    for path in types.iter().filter_map(|ty| signature.paths.get(ty.rust_name()?)) {
        text += &format!("use {};\n\n", path.trim_start_matches("::"));
    }
    let name = spelling::method(signature, &signature.methods[0]);
    let public = if signature.class.is_some() { "" } else { "pub " };
    let mut methods = Vec::new();
    for method in &signature.methods {
        let doc = prefixed("/// ", &method.doc.replace("`solve`", &format!("`{name}`")));
        methods
            .push(format!("{doc}{public}{} {{\n    todo!()\n}}\n", declaration(signature, method)));
    }
    let methods = prefixed("    ", &methods.join("\n"));
    match &signature.class {
        Some(class) => {
            format!("{text}struct {class} {{}}\n\nimpl {class} {{\n{methods}}}\n\nfn main() {{}}\n")
        }
        None => {
            let main = library_main(signature, &format!("Solution::{}", identifier(&name)));
            format!("{text}struct Solution;\n\nimpl Solution {{\n{methods}}}\n\n{main}")
        }
    }
}

/// Rewrites a solver or an attempt for the site's editor. Returns `None` if it has no entry.
pub fn for_editor(text: &str, signature: &Signature) -> Option<String> {
    let file = RustFile::parse(text.to_string());
    let entry = entry_of(&file, signature)?;
    let mut kept_names = words(text);
    kept_names.retain(|name| !["ListNode", "TreeNode", signature.entry_name()].contains(name));

    let mut edits = Vec::new();
    for item in &file.items {
        let replacement = match item {
            Item::Fn(it) if it.sig.ident == "main" => String::new(),
            Item::Struct(it) if it.ident == ADAPTER => String::new(),
            Item::Struct(it) if it.ident == "Solution" && signature.class.is_none() => {
                String::new()
            }
            Item::Impl(it) if type_name(&it.self_ty) == ADAPTER => String::new(),
            Item::Impl(it) if it.trait_.is_some() && type_name(&it.self_ty) == entry => {
                let (implemented, keyword) = it.trait_.as_ref()?;
                if implemented.segments.last()?.ident == signature.entry_name() {
                    edits.push((
                        range_of(implemented).start..range_of(keyword).end + 1,
                        String::new(),
                    ));
                }
                continue;
            }
            Item::Use(it) => match pruned(&it.tree, "", &kept_names) {
                Some(_) if words(file.text_of(&it.tree)).first() == Some(&"std") => continue,
                Some(path) => format!("use {path};"),
                None => String::new(),
            },
            _ => continue,
        };
        edits.push((range_of(item), replacement));
    }
    // The site puts its own lines above, where an inner doc comment cannot stand.
    let mut code = edited(text, edits).replace("//! ", "// ").replace("//!\n", "//\n");

    if let Some(class) = &signature.class {
        let uses = tokens(&code).into_iter().filter(|token| token.text == entry);
        code = edited(&code, uses.map(|token| (token.range, class.clone())).collect());
    } else if entry
        != format!("Solution::{}", identifier(&spelling::method(signature, &signature.methods[0])))
    {
        let method = &signature.methods[0];
        let arguments: Vec<String> =
            method.parameters.iter().map(|it| identifier(&it.name)).collect();
        let (heading, arguments) = (declaration(signature, method), arguments.join(", "));
        code += &format!(
            "\nimpl Solution {{\n    pub {heading} {{\n        {entry}({arguments})\n    }}\n}}\n"
        );
    }
    Some(code)
}
