//! The library and the solver of a problem made from a signature.

use super::{Function, Outline, RustParameter, plain};
use crate::calls::Passing;

const HEADING: &str = "//! Say here, in a line or two, what the insight is and what it costs.\n";
const ALLOW_UNUSED: &str = "#[allow(unused_variables)] // Until it is written.\n";

impl Outline {
    /// Returns the text of lib.rs.
    pub fn library(&self) -> String {
        let code = match &self.class {
            Some(class) => self.class_library(class),
            None => self.function_library(&self.functions[0]),
        };
        let heading = "//! The contract: it parses the calls, and prints their results.\n";
        format!("{heading}\n{}{code}", self.imports(None))
    }

    /// Returns the text of main.rs, with `todo!()` for each body.
    pub fn solver(&self, library: &str) -> String {
        let Some(class) = &self.class else {
            let (imports, head) = (self.imports(None), self.head(&self.functions[0]));
            return format!(
                "{HEADING}\n{imports}{ALLOW_UNUSED}{head} {{\n    todo!()\n}}\n\n\
                 fn main() {{\n    {library}::run(solve);\n}}\n"
            );
        };
        let own = if class == "Solution" { "Mine" } else { "Solution" };
        let mut methods = Vec::new();
        for method in &self.functions {
            methods.push(format!("    {} {{\n        todo!()\n    }}\n", self.head(method)));
        }
        format!(
            "{HEADING}\n{}struct {own} {{}}\n\n{ALLOW_UNUSED}impl {class} for {own} {{\n{}}}\n\n\
             fn main() {{\n    {library}::run::<{own}>();\n}}\n",
            self.imports(Some(format!("use {library}::{class};\n"))),
            methods.join("\n")
        )
    }

    fn function_library(&self, solve: &Function) -> String {
        let binding = if solve.parameters.is_empty() { "" } else { "let call = " };
        let mut body = format!("    {binding}kit::read_call(\"{}\");\n", self.form(solve));
        let (mut arguments, mut outputs) = (Vec::new(), Vec::new());
        for parameter in &solve.parameters {
            let (name, ty) = (plain(&parameter.name), parameter.ty.to_variable());
            let variable = parameter.variable();
            let mut binding = variable.clone();
            if parameter.passing == Passing::Changed {
                binding = format!("mut {variable}");
                outputs.push(format!("kit::written(&{variable})"));
            }
            body += &format!("    let {binding}: {ty} = call.argument(\"{name}\");\n");
            arguments.push(format!("{}{variable}", parameter.reference_prefix()));
        }
        let mut call = format!("solve({})", arguments.join(", "));
        if let Some(original) = solve.original() {
            call = format!("let result = kit::checked_copy(&{}, || {call})", original.variable());
            outputs.insert(0, "result.map_or_else(String::from, |it| kit::written(&it))".into());
        } else if solve.result.is_some() {
            call = format!("let result = {call}");
            outputs.insert(0, "kit::written(&result)".to_string());
        }
        body += &format!("    {call};\n");
        let gaps = vec!["{}"; outputs.len()].join(", ");
        body += &format!("    println!(\"{gaps}\", {});\n", outputs.join(", "));

        let types: Vec<String> = solve.parameters.iter().map(RustParameter::written_type).collect();
        let changed: Vec<&str> = solve.changed().map(|it| plain(&it.name)).collect();
        let mut doc = String::new();
        if !changed.is_empty() {
            doc = format!("/// `solve` changes `{}` in place.\n", changed.join("` and `"));
        }
        if let Some(original) = solve.original() {
            let name = plain(&original.name);
            doc += &format!(
                "/// `solve` returns a copy with new nodes, and leaves `{name}` as it was.\n"
            );
        }
        let body = textwrap::indent(&body, "    ");
        let body = format!("    kit::with_large_stack(|| {{\n{body}    }});\n");
        format!("{doc}pub fn run(solve: fn({}){}) {{\n{body}}}\n", types.join(", "), arrow(solve))
    }

    fn class_library(&self, class: &str) -> String {
        let (mut heads, mut forms, mut arms) = (String::new(), Vec::new(), String::new());
        for method in &self.functions {
            heads += &format!("    {};\n", self.head(method));
            forms.push(format!("\"{}\"", self.form(method)));
        }
        for method in &self.functions[1..] {
            let call = format!("object.{}({})", method.name, arguments(method, "call"));
            let result = match method.result {
                Some(_) => format!("kit::written(&{call}),"),
                None => format!(
                    "{{\n                {call};\n                \"null\".to_string()\n            }}"
                ),
            };
            arms += &format!("            \"{}\" => {result}\n", plain(&method.name));
        }
        include_str!("../templates/class.rs.in")
            .replace("$CLASS", class)
            .replace("$HEADS", &heads)
            .replace("$FORMS", &forms.join(", "))
            .replace("$ARGUMENTS", &arguments(&self.functions[0], "calls[0]"))
            .replace("$ARMS", &arms)
    }

    /// Returns a form such as `put(key, value)`, by which `kit` parses calls.
    fn form(&self, function: &Function) -> String {
        let names: Vec<&str> = function.parameters.iter().map(|it| plain(&it.name)).collect();
        format!("{}({})", self.called(function), names.join(", "))
    }

    /// Sites write `&self` for methods that have to change the object, so all get `&mut self`.
    fn head(&self, function: &Function) -> String {
        let mut parameters = Vec::new();
        let mut result = arrow(function);
        if function.name == "new" {
            result = " -> Self".to_string();
        } else if self.class.is_some() {
            parameters.push("&mut self".to_string());
        }
        for parameter in &function.parameters {
            parameters.push(format!("{}: {}", parameter.name, parameter.written_type()));
        }
        format!("fn {}({}){result}", function.name, parameters.join(", "))
    }

    /// Returns the imports of the node types in use, together with `also`.
    fn imports(&self, also: Option<String>) -> String {
        let nodes = self.node_names();
        let mut lines = Vec::from_iter(also);
        match nodes[..] {
            [] => {}
            [node] => lines.push(format!("use kit::{node};\n")),
            _ => lines.push(format!("use kit::{{{}}};\n", nodes.join(", "))),
        }
        lines.sort();
        let has_rc = nodes.iter().any(|node| *node != "ListNode");
        let standard = if has_rc { "use std::cell::RefCell;\nuse std::rc::Rc;\n\n" } else { "" };
        if lines.is_empty() { String::new() } else { format!("{standard}{}\n", lines.concat()) }
    }
}

impl RustParameter {
    /// The name of the variable that holds the argument in `run`.
    fn variable(&self) -> String {
        let is_taken = ["call", "solve", "result"].contains(&plain(&self.name));
        format!("{}{}", self.name, if is_taken { "_" } else { "" })
    }

    fn reference_prefix(&self) -> &'static str {
        match self.passing {
            Passing::Owned => "",
            Passing::Borrowed => "&",
            Passing::Changed => "&mut ",
        }
    }

    fn written_type(&self) -> String {
        format!("{}{}", self.reference_prefix(), self.ty)
    }
}

fn arrow(function: &Function) -> String {
    function.result.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default()
}

/// Returns the expressions that take a method's arguments from `call`.
fn arguments(method: &Function, call: &str) -> String {
    let mut arguments = Vec::new();
    for RustParameter { name, passing, ty } in &method.parameters {
        let name = plain(name);
        arguments.push(match passing {
            Passing::Owned => format!("{call}.argument(\"{name}\")"),
            _ => format!("&{call}.argument::<{}>(\"{name}\")", ty.to_variable()),
        });
    }
    arguments.join(", ")
}
