//! The part of a bridge or a driver that depends on the signature.
//!
//! `entry` is always the name of the function, or of the type that implements the trait, at the
//! root of the crate.

use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Field, Method, Parameter, Passing, Signature, Type};

pub fn driver(signature: &Signature, entry: &str) -> String {
    let mut code =
        format!("{}\nconst CALLS_FLUSHED: usize = {CALLS_FLUSHED};\n", include_str!("wire.rs.in"));
    code += &own_types(signature);
    code + &make_calls(signature, entry)
}

pub fn bridge(signature: &Signature, entry: &str) -> String {
    let code = driver(signature, entry) + include_str!("log.rs.in");
    let library = &signature.library;
    let methods = signature.methods.iter().enumerate();
    let logged: String =
        methods.map(|(index, method)| logged(signature, index, method, entry)).collect();
    match &signature.class {
        None => format!("{code}{logged}fn run_library() {{ ::{library}::run(solve); }}\n"),
        Some(class) => format!(
            "{code}struct Logged(Option<crate::{entry}>);\n\
             impl ::{library}::{class} for Logged {{\n{logged}}}\n\
             fn run_library() {{ ::{library}::run::<Logged>(); }}\n"
        ),
    }
}

/// A reference with nothing done.
pub fn unsolved(signature: &Signature) -> String {
    let methods = signature.methods.iter();
    let methods: String =
        methods.map(|method| format!("{} {{ todo!() }}\n", head(signature, method))).collect();
    match &signature.class {
        None => methods,
        Some(class) => format!(
            "struct Unsolved;\nimpl ::{}::{class} for Unsolved {{\n{methods}}}\n",
            signature.library
        ),
    }
}

pub fn main(signature: &Signature, entry: &str) -> String {
    let call = if signature.class.is_some() {
        format!("run::<{entry}>()")
    } else {
        format!("run({entry})")
    };
    format!("fn main() {{\n    {}::{call};\n}}\n", signature.library)
}

/// How the types that the standard library lacks are put and taken.
fn own_types(signature: &Signature) -> String {
    let types = signature.types();
    let mut code = String::new();
    if types.iter().any(|ty| matches!(ty, Type::Grid(_))) {
        code += &include_str!("grid.rs.in").replace("GRID", &signature.paths["Grid"]);
    }
    for ty in &types {
        code += &match ty {
            Type::LinkedList => {
                include_str!("list.rs.in").replace("LIST_NODE", &signature.paths["ListNode"])
            }
            Type::Tree => {
                include_str!("tree.rs.in").replace("TREE_NODE", &signature.paths["TreeNode"])
            }
            Type::Record(record) => {
                let Some(path) = &record.path else { continue };
                let (pattern, puts, takes) = fields(&record.fields);
                impls(path, &format!("let Self {pattern} = self; {puts}"), &format!("Self {takes}"))
            }
            Type::Enum(it) => {
                let (mut put, mut take) = (String::new(), String::new());
                for (index, variant) in it.variants.iter().enumerate() {
                    let ((pattern, puts, takes), name) = (fields(&variant.fields), &variant.name);
                    put += &format!("Self::{name} {pattern} => {{ out.word({index}); {puts} }}\n");
                    take += &format!("{index} => Self::{name} {takes},\n");
                }
                let take =
                    format!("match from.word() {{\n{take}_ => unreachable!(\"a variant\"),\n}}");
                impls(&it.path, &format!("match self {{\n{put}}}"), &take)
            }
            _ => continue,
        };
    }
    code
}

/// A pattern that binds the fields, the statements that put them, and an expression that takes them.
fn fields(fields: &[Field]) -> (String, String, String) {
    let (mut pattern, mut puts, mut takes) = (String::new(), String::new(), String::new());
    for (index, Field { member, .. }) in fields.iter().enumerate() {
        pattern += &format!("{member}: field{index}, ");
        puts += &format!("field{index}.put(out); ");
        takes += &format!("{member}: Take::take(from), ");
    }
    (format!("{{ {pattern}}}"), puts, format!("{{ {takes}}}"))
}

fn impls(path: &str, put: &str, take: &str) -> String {
    format!(
        "impl Put for {path} {{ fn put(&self, out: &mut Out) {{ {put} }} }}\n\
         impl Take for {path} {{ fn take(from: &mut In) -> Self {{ {take} }} }}\n"
    )
}

fn make_calls(signature: &Signature, entry: &str) -> String {
    let (mut kept, mut arms) = (String::new(), String::new());
    for (index, method) in signature.methods.iter().enumerate() {
        let (mut takes, mut arguments) = (String::new(), Vec::new());
        for (position, parameter) in method.parameters.iter().enumerate() {
            let owned = owned(parameter);
            if parameter.can_repeat() {
                let last = format!("last{index}_{position}");
                kept += &format!("let mut {last}: Option<{owned}> = None;\n");
                takes += &format!("if from.word() == 1 {{ {last} = Some(Take::take(from)); }}\n");
                arguments.push(format!("{last}.as_ref().unwrap()"));
            } else {
                takes += &format!("let mut a{position}: {owned} = Take::take(from);\n");
                arguments.push(format!("{}a{position}", reference_mark(parameter)));
            }
        }
        let call = call(signature, method, entry, "object", &arguments);
        let outputs: Vec<String> = outputs(method).iter().map(|name| format!("&{name}")).collect();
        arms += &format!(
            "{index} => {{\n{takes}let result: {} = {call};\nresults.add(&[{}]);\n}}\n",
            method.rust_result,
            outputs.join(", ")
        );
    }
    let mut method = "0";
    if signature.class.is_some() {
        kept += "let mut object = None;\n";
        method = "from.word()";
    }
    format!(
        "fn make_calls(from: &mut In, results: &mut Results) {{\n{kept}\
         for _ in 0..from.word() {{\nmatch {method} {{\n{arms}_ => unreachable!(\"a method\"),\n}}\n}}\n}}\n"
    )
}

/// A function or a method that logs its call, or else replays a result.
fn logged(signature: &Signature, index: usize, method: &Method, entry: &str) -> String {
    let mut record = if signature.class.is_some() {
        format!("log.arguments.word({index});\n")
    } else {
        String::new()
    };
    let (mut replay, mut arguments) = (String::new(), Vec::new());
    for (position, parameter) in method.parameters.iter().enumerate() {
        let name = format!("a{position}");
        record += &if parameter.can_repeat() {
            format!("log.repeatable(({index}, {position}), {name});\n")
        } else {
            format!("{name}.put(&mut log.arguments);\n")
        };
        if parameter.passing != Passing::Changed {
            arguments.push(name);
            continue;
        }
        arguments.push(format!("&mut *{name}"));
        replay += &if owned(parameter) == parameter.rust {
            format!("*{name} = Take::take(from);\n")
        } else {
            format!("{name}.swap_with_slice(&mut Take::take_all(from));\n")
        };
    }
    let is_constructor = signature.class.is_some() && index == 0;
    let call = call(
        signature,
        method,
        entry,
        if is_constructor { "object" } else { "self.0" },
        &arguments,
    );
    let puts: String =
        outputs(method).iter().map(|name| format!("{name}.put(&mut log.results);\n")).collect();
    let (start, end) =
        if is_constructor { ("let mut object = None;\n", ";\nLogged(object)") } else { ("", "") };
    let (head, result) = (head(signature, method), &method.rust_result);
    format!(
        "{head} {{\n{start}LOG.with_borrow_mut(|log| {{\n\
         if let Some(from) = &mut log.replay {{\nfrom.word();\nlet result: {result} = Take::take(from);\n{replay}return result;\n}}\n\
         {record}let result: {result} = log.answer(|| {call});\nlog.results.word(0);\n{puts}result\n}}){end}\n}}\n"
    )
}

/// `object` is an option of the class.
fn call(
    signature: &Signature,
    method: &Method,
    entry: &str,
    object: &str,
    arguments: &[String],
) -> String {
    let arguments = arguments.join(", ");
    let Some(class) = &signature.class else { return format!("crate::{entry}({arguments})") };
    let function =
        format!("<crate::{entry} as ::{}::{class}>::r#{}", signature.library, method.name);
    match &method.receiver {
        None => format!("{object} = Some({function}({arguments}))"),
        Some(receiver) if receiver.contains("mut") => {
            format!("{function}({object}.as_mut().unwrap(), {arguments})")
        }
        Some(_) => format!("{function}({object}.as_ref().unwrap(), {arguments})"),
    }
}

fn head(signature: &Signature, method: &Method) -> String {
    let mut parameters: Vec<String> = method.receiver.iter().cloned().collect();
    for (position, parameter) in method.parameters.iter().enumerate() {
        parameters.push(format!("a{position}: {}{}", reference_mark(parameter), parameter.rust));
    }
    let is_constructor = signature.class.is_some() && method.receiver.is_none();
    let result = if is_constructor { "Self" } else { &method.rust_result };
    format!(
        "fn r#{}({}) -> {}",
        method.name,
        parameters.join(", "),
        result.replace('&', "&'static ")
    )
}

/// The variables that hold what a call is judged by.
fn outputs(method: &Method) -> Vec<String> {
    let mut names = vec!["result".to_string()];
    for (position, parameter) in method.parameters.iter().enumerate() {
        if parameter.passing == Passing::Changed {
            names.push(format!("a{position}"));
        }
    }
    names
}

/// The type of a variable that can hold the argument.
fn owned(Parameter { rust, ty, .. }: &Parameter) -> String {
    match rust.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(item) if !matches!(ty, Type::Array(..)) => format!("Vec<{item}>"),
        _ if rust == "str" => "String".to_string(),
        _ => rust.clone(),
    }
}

fn reference_mark(parameter: &Parameter) -> &'static str {
    match parameter.passing {
        Passing::Owned => "",
        Passing::Borrowed => "&",
        Passing::Changed => "&mut ",
    }
}
