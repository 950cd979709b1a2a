//! The driver of a Rust function: a module that is appended to the user's file.
//!
//! Codecs are implementations of the `Encode` and `Decode` traits in `runtime/wire.rs`, so the
//! templates never need a codec's name.

use anyhow::Result;

use super::skeleton::{declarations, reference_mark};
use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Enum, Field, Method, Parameter, Signature, Type, Variant};
use crate::language::driver::{Codec, DriverCode, DriverSyntax, Generator, Statements, Template};
use crate::language::entry::WantedEntry;
use crate::language::rust::build_as;
use crate::language::rust::function::{
    declares, entry_of, supplement, supplied_names, with_extended_nodes,
};
use crate::language::source::{Built, Source};
use crate::support::cache::Cache;
use crate::support::syntax::{RustFile, range_of};

/// For a type that the fixed code covers with a generic `impl`. Only its parts may need code.
const GENERIC: Template = Template { read: "", write: "" };

const STRUCT: Template = Template {
    read: "impl Decode for $type {
        fn decode(from: &mut Reader) -> Self { $fields Self { $initializers } }
    }",
    write: "impl Encode for $type {
        fn encode(&self, out: &mut Writer) { let Self { $initializers } = self; $fields }
    }",
};

const ENUM: Template = Template {
    read: r#"impl Decode for $type {
        fn decode(from: &mut Reader) -> Self {
            match from.word() { $variants _ => unreachable!("no such variant") }
        }
    }"#,
    write: "impl Encode for $type {
        fn encode(&self, out: &mut Writer) { match self { $variants } }
    }",
};

const VARIANT: Template = Template {
    read: "$index => { $fields Self::$variant { $initializers } }",
    write: "Self::$variant { $initializers } => { out.word($index); $fields }",
};

const NODES: Template = Template {
    read: "impl Decode for Link<$type> {
        fn decode(from: &mut Reader) -> Self { read_nodes(from, $type::new, |node, targets| { $links }) }
    }",
    write: "impl Encode for Link<$type> {
        fn encode(&self, out: &mut Writer) { write_nodes(out, self, |node, targets| { $links node.val }) }
    }",
};

pub struct RustSyntax<'a> {
    pub signature: &'a Signature,
    /// The function to call, or the type that implements the trait, at the root of the crate.
    pub entry: &'a str,
}

impl DriverSyntax for RustSyntax<'_> {
    const STATEMENTS: Statements = Statements {
        read_argument: "let mut $variable: $type = Decode::decode(from);",
        declare_repeatable: "let mut last_$variable: Option<$type> = None;",
        read_repeatable: "let $is_sent = from.word() == 1;
            if $is_sent { last_$variable = Some(Decode::decode(from)); }
            let $variable = last_$variable.as_ref().unwrap();",
        write: "$variable.encode(&mut results.out);",
        only_if: "if $condition { $body }",
        case: "$index => { $body }",
        read_word: "from.word()",
        field: Template {
            read: "let $variable = Decode::decode(from);",
            write: "$variable.encode(out);",
        },
        initializer: "$name: $variable",
        link: Template {
            read: "node.$name = targets[$index].clone();",
            write: "targets.push(node.$name.clone());",
        },
        link_list: Template {
            read: "node.$name = targets.into_iter().flatten().collect();",
            write: "targets.extend(node.$name.iter().cloned().map(Some));",
        },
        require_nodes: "require_nodes(&mut results.out, $are_new);",
    };

    fn codec(&self, ty: &Type) -> Codec {
        match ty {
            Type::Record(record) if record.path.is_some() => Codec::Generated(STRUCT),
            Type::Enum(_) => Codec::ByVariant { whole: ENUM, variant: VARIANT },
            Type::Nodes(_) => Codec::Generated(NODES),
            _ => Codec::Generated(GENERIC),
        }
    }

    /// Only structs, enums and nodes are ever named in a template.
    fn type_name(&self, ty: &Type) -> String {
        match ty {
            Type::Record(record) => record.path.clone().unwrap_or_default(),
            Type::Enum(it) => it.path.clone(),
            Type::Nodes(kind) => self.signature.paths[kind.rust_name()].clone(),
            _ => String::new(),
        }
    }

    fn field_name(&self, field: &Field) -> String {
        field.member.clone()
    }

    fn variant_name(&self, _owner: &Enum, variant: &Variant) -> String {
        variant.name.clone()
    }

    fn variable_type(&self, parameter: &Parameter, _variable: &str) -> String {
        owned_type(parameter)
    }

    fn argument(&self, parameter: &Parameter, variable: &str) -> String {
        // The variable of an argument that can repeat is a reference already.
        let mark = if parameter.can_repeat() { "" } else { reference_mark(parameter) };
        format!("{mark}{variable}")
    }

    fn call(&self, method: &Method, arguments: &str) -> String {
        let call = self.call_expression(method, "object", arguments);
        format!("let result: {} = results.timed(|| {call});", method.rust_result)
    }
}

impl RustSyntax<'_> {
    /// `object` is a place of type `Option<ENTRY>`. A constructor fills it, and a method uses it.
    pub fn call_expression(&self, method: &Method, object: &str, arguments: &str) -> String {
        let (Signature { class, library, .. }, entry) = (self.signature, self.entry);
        let Some(class) = class else { return format!("crate::{entry}({arguments})") };
        let function = format!("<crate::{entry} as ::{library}::{class}>::r#{}", method.name);
        match &method.receiver {
            None => format!("{object} = Some({function}({arguments}))"),
            Some(receiver) if receiver.contains("mut") => {
                format!("{function}({object}.as_mut().unwrap(), {arguments})")
            }
            Some(_) => format!("{function}({object}.as_ref().unwrap(), {arguments})"),
        }
    }

    /// The items of a module whose function `drive` is the driver.
    pub fn driver(&self) -> String {
        let mut generator = Generator::new(self);
        // The bridge also writes arguments and reads results.
        for ty in self.signature.types() {
            generator.add_codecs(&ty);
        }
        let DriverCode { codecs, mut variables, method, cases } =
            generator.generate(self.signature);
        if self.signature.class.is_some() {
            variables += "let mut object = None;";
        }
        let (wire, kit_codecs) = (include_str!("runtime/wire.rs"), kit_codecs(self.signature));
        format!(
            "{wire}{kit_codecs}{codecs}
            const CALLS_FLUSHED: usize = {CALLS_FLUSHED};
            fn make_calls(from: &mut Reader, results: &mut Results) {{
                {variables}
                for _ in 0..from.word() {{
                    results.start_result();
                    match {method} {{ {cases} _ => unreachable!(\"no such method\") }}
                    results.end_result();
                }}
            }}\n"
        )
    }
}

/// The codecs of those of `kit`'s types that the signature uses.
fn kit_codecs(signature: &Signature) -> String {
    let types = signature.types();
    let mut code = String::new();
    let mut add = |name: &str, codec: &str| {
        code += &format!("use {} as {name};\n{codec}", signature.paths[name]);
    };
    if types.iter().any(|ty| matches!(ty, Type::Grid(_))) {
        add("Grid", include_str!("runtime/grid.rs"));
    }
    if types.contains(&Type::LinkedList) {
        add("ListNode", include_str!("runtime/list.rs"));
    }
    if types.contains(&Type::Tree) {
        add("TreeNode", include_str!("runtime/tree.rs"));
    }
    if signature.has_nodes() {
        code += include_str!("runtime/nodes.rs");
    }
    code
}

/// The type of a variable that can own the argument: `Vec<T>` for `[T]`, and `String` for `str`.
pub fn owned_type(Parameter { rust, ty, .. }: &Parameter) -> String {
    match rust.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(item) if !matches!(ty, Type::Array(..)) => format!("Vec<{item}>"),
        _ if rust == "str" => "String".to_string(),
        _ => rust.clone(),
    }
}

/// Builds a function attempt.
pub fn build_with_driver(
    edition: u32,
    source: &Source,
    signature: &Signature,
    cache: &Cache,
) -> Result<Built> {
    let build = |text: Vec<u8>| build_as(edition, &Source { text, ..source.clone() }, cache);
    let text = with_extended_nodes(String::from_utf8_lossy(&source.text).into_owned());
    let file = RustFile::parse(text);
    let driver = |syntax: &RustSyntax| with_own_nodes(syntax.driver(), &file, signature);
    let built = build(with_module(file.text.as_bytes(), signature, "drive", driver))?;
    let Err(driver_errors) = &built.program else { return Ok(built) };

    // The driver shares the user's file, so only a build without it shows whose the errors are.
    let mut text = (file.text.clone() + &supplied_names(&file, signature)).into_bytes();
    // A file with a syntax error has no items, so its `main` is not found as a function.
    let has_main =
        file.function("main").is_some() || file.items.is_empty() && file.text.contains("fn main");
    if !has_main {
        text.extend(b"\nfn main() {}\n");
    }
    let mut built = build(text)?;
    if built.program.is_ok() {
        let headings = declarations(signature);
        let wanted = WantedEntry { source, signature, headings, declared_types: "" };
        built.program = Err(wanted.not_found(None, &driver_errors.uncoloured()));
    }
    Ok(built)
}

/// Makes a driver use the node types of a file that defines its own, and does not use `kit`'s.
fn with_own_nodes(mut driver: String, file: &RustFile, signature: &Signature) -> String {
    for (name, path) in &signature.paths {
        if name.ends_with("Node")
            && declares(file, name)
            && !file.text.contains(path.split("::").nth(1).unwrap_or_default())
        {
            driver = driver.replace(path, &format!("crate::{name}"));
        }
    }
    driver
}

/// Returns `text` with a generated `module` after it, whose function `start` replaces `main`.
/// The lines and columns of `text` stay as they are.
pub fn with_module(
    text: &[u8],
    signature: &Signature,
    start: &str,
    module: impl Fn(&RustSyntax) -> String,
) -> Vec<u8> {
    let file = RustFile::parse(String::from_utf8_lossy(text).into_owned());
    let mut text = file.text.clone();
    if let Some(main) = file.function("main") {
        text.replace_range(range_of(&main.sig.ident), "_own");
    }
    let entry = entry_of(&file, signature).unwrap_or("solve".to_string());
    let module = module(&RustSyntax { signature, entry: &entry });
    let supplement = supplement(&file, signature);
    format!(
        "{text}{supplement}
        fn main() {{
            whetstone::start_on_large_stack(whetstone::{start});
        }}
        #[allow(warnings)]
        mod whetstone {{ {module} }}\n"
    )
    .into_bytes()
}
