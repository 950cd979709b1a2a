//! The wrappers that the bridge hands to a problem's library in place of the reference.
//! Each wrapper records its call, or replays a result. `runtime/log.rs` is their fixed code.

use super::driver::{RustSyntax, owned_type};
use super::skeleton::heading;
use crate::calls::{Method, Passing, Signature};

/// The items of a module whose function `bridge` records, replays, or drives the reference.
pub fn module(syntax: &RustSyntax) -> String {
    let Signature { class, library, methods, .. } = syntax.signature;
    let fixed = syntax.driver() + include_str!("runtime/log.rs");
    let wrappers: String =
        methods.iter().enumerate().map(|(index, method)| wrapper(syntax, index, method)).collect();
    let entry = syntax.entry;
    match class {
        None => format!("{fixed}{wrappers} fn run_library() {{ ::{library}::run(solve); }}"),
        Some(class) => format!(
            "{fixed}
            struct Logged(Option<crate::{entry}>);
            impl ::{library}::{class} for Logged {{ {wrappers} }}
            fn run_library() {{ ::{library}::run::<Logged>(); }}"
        ),
    }
}

fn wrapper(syntax: &RustSyntax, index: usize, method: &Method) -> String {
    let is_class = syntax.signature.class.is_some();
    let mut record_arguments = String::new();
    if is_class {
        record_arguments += &format!("log.arguments.word({index});\n");
    }
    let (mut record_changes, mut replay_changes) = (String::new(), String::new());
    let mut arguments = Vec::new();
    for (position, parameter) in method.parameters.iter().enumerate() {
        let name = format!("a{position}");
        record_arguments += &if parameter.can_repeat() {
            format!("log.repeatable(({index}, {position}), {name}, {});\n", parameter.is_read_only)
        } else {
            format!("{name}.encode(&mut log.arguments);\n")
        };
        if parameter.passing != Passing::Changed {
            arguments.push(name);
            continue;
        }
        arguments.push(format!("&mut *{name}"));
        record_changes += &format!("{name}.encode(&mut log.results);\n");
        replay_changes += &if owned_type(parameter) == parameter.rust {
            format!("*{name} = Decode::decode(from);\n")
        } else {
            format!("{name}.swap_with_slice(&mut Decode::decode_all(from));\n")
        };
    }

    let is_constructor = is_class && method.receiver.is_none();
    let object = if is_constructor { "object" } else { "self.0" };
    let call = syntax.call_expression(method, object, &arguments.join(", "));
    let result_type = &method.rust_result;
    let mut body = format!(
        "with_log(|log| {{
            if let Some(from) = &mut log.replay {{
                from.word();
                let result: {result_type} = Decode::decode(from);
                {replay_changes}
                return result;
            }}
            {record_arguments}
            let result: {result_type} = log.call_reference(|| {call});
            log.results.word(0);
            result.encode(&mut log.results);
            {record_changes}
            result
        }})"
    );
    if is_constructor {
        body = format!("let mut object = None;\n{body};\nLogged(object)");
    }
    format!("{} {{ {body} }}\n", heading(syntax.signature, method))
}
