//! Telling a Rust attempt that is only a function from a whole program.

use syn::Item;

use crate::calls::Signature;
use crate::language::Form;
use crate::support::syntax::{RustFile, tokens, words};

pub fn form_of(text: &str, signature: &Signature) -> Form {
    let file = RustFile::parse(text.to_string());
    let has_main = file.function("main").is_some();
    let hands_over = Signature::handed_to_run(&file).is_some() && text.contains(&signature.library);
    // A bundle has a library of its own, and a file that does not parse is for rustc to explain.
    let is_bundle = file
        .items
        .iter()
        .any(|item| matches!(item, Item::Mod(it) if it.ident == signature.library));
    let is_broken = file.items.is_empty() && !tokens(text).is_empty()
        || tokens(text).is_empty() && text.contains("fn ");
    if is_bundle || is_broken || has_main && !hands_over {
        Form::Program
    } else if entry_of(&file, signature).is_some() {
        Form::Function
    } else if words(text).contains(&"main") {
        Form::Program
    } else {
        Form::Neither
    }
}

/// The function to call, or the type that implements the problem's trait.
pub fn entry_of(file: &RustFile, signature: &Signature) -> Option<String> {
    let handed = Signature::handed_to_run(file);
    let Some(class) = &signature.class else {
        let name = handed.unwrap_or("solve".to_string());
        return file.function(&name).map(|_| name);
    };
    handed.or_else(|| {
        file.items.iter().find_map(|item| {
            let Item::Impl(block) = item else { return None };
            let (implemented, _) = block.trait_.as_ref()?;
            let is_ours = implemented.segments.last()?.ident == class;
            is_ours.then(|| file.text_of(&block.self_ty).to_string())
        })
    })
}
