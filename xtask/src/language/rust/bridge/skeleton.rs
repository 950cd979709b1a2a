//! Rust items written from a signature alone, with the full path of every type.

use regex_lite::Regex;

use crate::calls::{Method, Parameter, Passing, Signature};
use crate::language::rust::spelling::{self, identifier};

/// A starter for a problem whose reference does not give one.
pub fn bare_starter(signature: &Signature) -> String {
    let entry = if signature.class.is_some() { "Unsolved" } else { "solve" };
    format!("{}\n{}", unsolved(signature), library_main(signature, entry))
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

/// The `main` that hands `entry` to the problem's library.
pub fn library_main(signature: &Signature, entry: &str) -> String {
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
    let lines: Vec<String> =
        signature.methods.iter().map(|it| declaration(signature, it)).collect();
    let owner = match &signature.class {
        Some(class) if signature.is_from_site() => class.clone(),
        Some(class) => format!("{}::{class} for YourType", signature.library),
        None if signature.is_from_site() => "Solution".to_string(),
        None => return lines.concat(),
    };
    format!("impl {owner} {{\n    {}\n}}", lines.join("\n    "))
}

/// A function up to its body, as a user writes it: with no path before a type's name.
pub fn declaration(signature: &Signature, method: &Method) -> String {
    let name = if signature.class.is_some() {
        method.name.clone()
    } else {
        spelling::method(signature, method)
    };
    let parameters = parameter_list(method, |_, parameter| identifier(&parameter.name));
    let line =
        format!("fn {}({parameters}) -> {}", identifier(&name), result_type(signature, method));
    let path = Regex::new(r"(::)?(\w+::)+").expect("a valid pattern");
    path.replace_all(line.trim_end_matches(" -> ()"), "").replace("& ", "&")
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
