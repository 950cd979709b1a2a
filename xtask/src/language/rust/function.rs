//! Finding the entry of a Rust attempt, and supplying what an interview site would.

use syn::Item;

use super::bridge::{heading, library_main};
use crate::calls::{Signature, Type};
use crate::support::syntax::{RustFile, RustFunction, range_of, tokens, type_name, words};
use crate::support::text::names::is_same_name;

/// The type that implements the problem's trait for a plain `struct` and `impl`.
pub const ADAPTER: &str = "TraitAdapter";

/// Whether `main` is empty, or only passes a function or a type to the problem's library.
pub fn is_library_main(text: &str, signature: &Signature) -> bool {
    let file = RustFile::parse(text.to_string());
    // A bundle has its own copy of the library.
    let is_library = |item: &Item| matches!(item, Item::Mod(it) if it.ident == signature.library);
    let calls_library = passed_to_library(&file).is_some()
        && text.contains(&signature.library)
        && !file.items.iter().any(is_library);
    (calls_library || has_empty_main(&file)) && entry_of(&file, signature).is_some()
}

fn has_empty_main(file: &RustFile) -> bool {
    file.function("main").is_some_and(|main| main.block.stmts.is_empty())
}

/// The path of the function to call, or the type that implements the problem's trait.
pub fn entry_of(file: &RustFile, signature: &Signature) -> Option<String> {
    let passed = passed_to_library(file);
    let Some(class) = &signature.class else {
        return match passed {
            Some(path) => file.signature_of(&path).map(|_| path),
            None => function_of(file, signature),
        };
    };
    let implementer = file.items.iter().find_map(|item| {
        let Item::Impl(block) = item else { return None };
        let (implemented, _) = block.trait_.as_ref()?;
        let is_the_trait = implemented.segments.last()?.ident == class;
        is_the_trait.then(|| file.text_of(&block.self_ty).to_string())
    });
    let is_plain = file.signature_of(&format!("{class}::new")).is_some();
    passed.or(implementer).or(is_plain.then(|| ADAPTER.to_string()))
}

/// Of the functions that have the entry's name, finds the one that is no helper of another.
fn function_of(file: &RustFile, signature: &Signature) -> Option<String> {
    let name = |it: &RustFunction| it.signature.ident.to_string();
    let mut functions = file.functions();
    functions.retain(|it| {
        signature.is_entry_name(it.path.trim_start_matches("Solution::").trim_start_matches("r#"))
    });
    let wanted = &signature.methods[0].parameters;
    let fits = |it: &RustFunction| it.signature.inputs.len() == wanted.len();
    let calls = |caller: &RustFunction, callee: &RustFunction| {
        let is_named = words(caller.body).contains(&name(callee).as_str());
        let may_be_other = name(caller) != name(callee)
            || caller.body.contains(&format!("::{}", name(callee))) == callee.path.contains("::");
        caller.path != callee.path && is_named && may_be_other
    };
    let best = functions.iter().min_by_key(|it| {
        let is_helper =
            functions.iter().any(|other| fits(other) && calls(other, it) && !calls(it, other));
        (!fits(it), is_helper, name(it) == "solve", it.path.contains("::") == (name(it) == "solve"))
    });
    best.map(|it| it.path.clone())
}

/// The name that `main` passes to `run`. Returns `None` if that `run` is the file's own function.
fn passed_to_library(file: &RustFile) -> Option<String> {
    let main = file.text_of(&file.function("main")?.block);
    let calls_own_run = file.function("run").is_some() && !main.contains("::run");
    Signature::passed_to_run(file).filter(|_| !calls_own_run)
}

/// The items that make the file whole, to put after its text.
pub fn supplement(file: &RustFile, signature: &Signature) -> String {
    let needs_adapter =
        entry_of(file, signature).is_some_and(|it| it == ADAPTER) && !declares(file, ADAPTER);
    supplied_names(file, signature)
        + &if needs_adapter { adapter(file, signature) } else { String::new() }
}

/// The imports and the `struct Solution` that the file uses and leaves out.
pub fn supplied_names(file: &RustFile, signature: &Signature) -> String {
    let mut paths = vec!["std::rc::Rc".to_string(), "std::cell::RefCell".to_string()];
    for ty in signature.types() {
        paths.extend(match &ty {
            Type::Record(record) => record.path.clone(),
            Type::Enum(it) => Some(it.path.clone()),
            Type::Grid(_) => signature.paths.get("Grid").cloned(),
            _ => ty.rust_name().and_then(|name| signature.paths.get(name).cloned()),
        });
    }
    paths.sort();
    paths.dedup();
    let tokens = tokens(&file.text);
    let mut text = String::new();
    for path in paths {
        let name = path.rsplit("::").next().unwrap_or_default();
        let is_used = (2..tokens.len()).any(|at| {
            tokens[at].text == name && [tokens[at - 2].text, tokens[at - 1].text] != [":", ":"]
        });
        if is_used && !may_declare(file, name) {
            text += &format!("\nuse {};\n", path.trim_start_matches("::"));
        }
    }
    if has_impl(file, "Solution") && !declares(file, "Solution") {
        text += "\nstruct Solution;\n";
    }
    text
}

/// Defines each node type for which the file has an `impl`, such as `impl Ord for ListNode`. Rust
/// allows that only for a type of the same crate, which on a site it is.
pub fn with_extended_nodes(text: String) -> String {
    let file = RustFile::parse(text);
    let mut text = file.text.clone();
    let definitions = [
        ("ListNode", include_str!("bridge/runtime/list_node.rs")),
        ("TreeNode", include_str!("bridge/runtime/tree_node.rs")),
    ];
    for (name, definition) in definitions {
        if has_impl(&file, name) && !may_declare(&file, name) {
            text += definition;
        }
    }
    text
}

fn has_impl(file: &RustFile, name: &str) -> bool {
    file.items.iter().any(|it| matches!(it, Item::Impl(it) if type_name(&it.self_ty) == name))
}

/// Whether the file defines or imports `name` at its top level.
pub fn declares(file: &RustFile, name: &str) -> bool {
    file.items.iter().any(|item| match item {
        Item::Struct(it) => it.ident == name,
        Item::Enum(it) => it.ident == name,
        Item::Type(it) => it.ident == name,
        Item::Use(it) => words(file.text_of(&it.tree)).contains(&name),
        _ => false,
    })
}

/// An import with `*` may bring in any name, unless it is from `std::collections`.
fn may_declare(file: &RustFile, name: &str) -> bool {
    let is_glob = |import: &str| import.contains('*') && !import.starts_with("std::collections");
    declares(file, name)
        || file
            .items
            .iter()
            .any(|it| matches!(it, Item::Use(it) if is_glob(file.text_of(&it.tree))))
}

fn adapter(file: &RustFile, signature: &Signature) -> String {
    let Signature { class: Some(class), library, .. } = signature else { return String::new() };
    let own: Vec<String> = file.functions().into_iter().map(|it| it.path).collect();
    let mut methods = String::new();
    for method in &signature.methods {
        let usual = format!("{class}::r#{}", method.name);
        let is_spelling =
            |path: &&String| is_same_name(&path.replace("r#", ""), &usual.replace("r#", ""));
        let path = own
            .iter()
            .filter(is_spelling)
            .min_by_key(|it| !it.ends_with(&format!("::{}", method.name)));
        let name = path.unwrap_or(&usual).rsplit("::").next().unwrap_or_default();
        let arguments: Vec<String> =
            (0..method.parameters.len()).map(|at| format!("a{at}")).collect();
        let arguments = arguments.join(", ");
        let body = match &method.receiver {
            None => format!("Self({class}::new({arguments}).into())"),
            Some(_) => format!("std::cell::RefCell::borrow_mut(&self.0).{name}({arguments})"),
        };
        methods += &format!("    {} {{\n        {body}\n    }}\n", heading(signature, method));
    }
    // The cell lets a method take `&mut self` where the trait has `&self`.
    format!(
        "\nstruct {ADAPTER}(std::cell::RefCell<{class}>);\n\nimpl ::{library}::{class} for {ADAPTER} {{\n{methods}}}\n"
    )
}

/// Makes a whole program of a function attempt. A file with a `main` that does something keeps it.
pub fn as_program(text: &str, signature: &Signature) -> String {
    let file = RustFile::parse(text.to_string());
    let Some(entry) = entry_of(&file, signature) else { return file.text };
    let mut program = file.text.clone() + &supplement(&file, signature);
    match file.function("main") {
        Some(main) if has_empty_main(&file) => program.replace_range(range_of(main), ""),
        Some(_) => return program,
        None => {}
    }
    format!("{}\n\n{}", program.trim_end(), library_main(signature, &entry))
}
