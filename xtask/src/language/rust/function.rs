//! Finding the entry of a Rust attempt.

use syn::Item;

use crate::calls::Signature;
use crate::support::syntax::RustFile;

/// Whether `main` only passes a function or a type to the problem's library.
pub fn is_library_main(text: &str, signature: &Signature) -> bool {
    let file = RustFile::parse(text.to_string());
    // A bundle has its own copy of the library.
    let is_library = |item: &Item| matches!(item, Item::Mod(it) if it.ident == signature.library);
    passed_to_library(&file).is_some()
        && text.contains(&signature.library)
        && !file.items.iter().any(is_library)
        && entry_of(&file, signature).is_some()
}

/// The function to call, or the type that implements the problem's trait.
pub fn entry_of(file: &RustFile, signature: &Signature) -> Option<String> {
    let passed = passed_to_library(file);
    let Some(class) = &signature.class else {
        let name = passed.unwrap_or("solve".to_string());
        return file.function(&name).map(|_| name);
    };
    passed.or_else(|| {
        file.items.iter().find_map(|item| {
            let Item::Impl(block) = item else { return None };
            let (implemented, _) = block.trait_.as_ref()?;
            let is_the_trait = implemented.segments.last()?.ident == class;
            is_the_trait.then(|| file.text_of(&block.self_ty).to_string())
        })
    })
}

/// The name that `main` passes to `run`. Returns `None` if that `run` is the file's own function.
fn passed_to_library(file: &RustFile) -> Option<String> {
    let main = file.text_of(&file.function("main")?.block);
    let calls_own_run = file.function("run").is_some() && !main.contains("::run");
    Signature::passed_to_run(file).filter(|_| !calls_own_run)
}
