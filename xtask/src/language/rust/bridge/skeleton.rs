//! Rust items written from a signature alone, with the full path of every type.

use crate::calls::{Method, Parameter, Passing, Signature};
use crate::language::rust::function::entry_of;
use crate::support::syntax::RustFile;

/// A starter for a problem whose reference does not give one.
pub fn bare_starter(signature: &Signature) -> String {
    let entry = if signature.class.is_some() { "Unsolved" } else { "solve" };
    format!("{}\n{}", unsolved(signature), main(signature, entry))
}

/// Returns the `main` that makes a whole program of a function, or `None` if `text` has a `main`.
pub fn missing_main(text: &str, signature: &Signature) -> Option<String> {
    let file = RustFile::parse(text.to_string());
    if file.function("main").is_some() {
        return None;
    }
    Some(format!("\n{}", main(signature, &entry_of(&file, signature)?)))
}

/// A solution in which every body is `todo!()`.
pub fn unsolved(signature: &Signature) -> String {
    let methods = signature.methods.iter();
    let methods: String =
        methods.map(|method| format!("{} {{ todo!() }}\n", heading(signature, method))).collect();
    match &signature.class {
        None => methods,
        Some(class) => format!(
            "struct Unsolved;\nimpl ::{}::{class} for Unsolved {{\n{methods}}}\n",
            signature.library
        ),
    }
}

fn main(signature: &Signature, entry: &str) -> String {
    let call = if signature.class.is_some() {
        format!("run::<{entry}>()")
    } else {
        format!("run({entry})")
    };
    format!("fn main() {{\n    {}::{call};\n}}\n", signature.library)
}

/// A function up to its body. Its parameters are named `a0`, `a1` and so on.
pub fn heading(signature: &Signature, method: &Method) -> String {
    let parameters = parameter_list(method, |position, _| format!("a{position}"));
    let result = result_type(signature, method).replace('&', "&'static ");
    format!("fn r#{}({parameters}) -> {result}", method.name)
}

/// What a user has to define, with the parameters' own names.
pub fn declarations(signature: &Signature) -> String {
    let mut lines = Vec::new();
    for method in &signature.methods {
        let parameters = parameter_list(method, |_, parameter| parameter.name.clone());
        let line =
            format!("fn {}({parameters}) -> {}", method.name, result_type(signature, method));
        lines.push(line.trim_end_matches(" -> ()").to_string());
    }
    let Signature { class: Some(class), library, .. } = signature else { return lines.concat() };
    format!("impl {library}::{class} for YourType {{\n    {}\n}}", lines.join("\n    "))
}

fn parameter_list(method: &Method, name: impl Fn(usize, &Parameter) -> String) -> String {
    let mut parameters: Vec<String> = method.receiver.iter().cloned().collect();
    for (position, parameter) in method.parameters.iter().enumerate() {
        let (name, mark) = (name(position, parameter), reference_mark(parameter));
        parameters.push(format!("{name}: {mark}{}", parameter.rust));
    }
    parameters.join(", ")
}

fn result_type<'a>(signature: &Signature, method: &'a Method) -> &'a str {
    let is_constructor = signature.class.is_some() && method.receiver.is_none();
    if is_constructor { "Self" } else { &method.rust_result }
}

pub fn reference_mark(parameter: &Parameter) -> &'static str {
    match parameter.passing {
        Passing::Owned => "",
        Passing::Borrowed => "&",
        Passing::Changed => "&mut ",
    }
}
