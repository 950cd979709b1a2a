//! The code round a C++ function that reads its calls and writes its results.
//!
//! runtime.cpp moves words, and shapes.cpp makes values of them. What depends on the signature
//! is written here.

use super::outline::Outline;
use super::starter::{self, member, type_name};
use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Enum, Field, Method, Passing, Signature, Type};
use crate::language::c::{DRIVER_FILE, Driver};
use crate::language::function::prefixed;
use crate::language::source::Source;
use crate::support::files;

const SHAPES: &str = include_str!("shapes.cpp");
const RUNTIME: &str = concat!(include_str!("runtime.cpp"), include_str!("crash.cpp"));

pub fn of(source: &Source, signature: &Signature) -> Driver {
    let file = outline_with_headers(source);
    let mut after = String::from("\n\nnamespace whetstone_user { const char* file = __FILE__; }\n");
    after += &format!("#line 1 \"{DRIVER_FILE}\"\n");
    after += &aliases(signature);
    after += &without_macros(&file, signature);
    after += SHAPES;
    after += "namespace whetstone_driver {\n";
    for ty in signature.types() {
        match &ty {
            Type::Record(record) => after += &record_shape(&shape(&ty), &record.fields),
            Type::Enum(it) if !it.is_plain() => after += &variant_shape(&shape(&ty), it),
            _ => {}
        }
    }
    after += &make_calls(&file, signature);
    after += &format!(
        "}}
int main(int, char** whetstone_paths) {{
    whetstone_driver::start(whetstone_paths, {CALLS_FLUSHED});
    whetstone_driver::make_calls();
}}
"
    );
    let (before, misfit) = (what_is_missing(&file, signature), misfit(source, signature));
    Driver { before, after, runtime: RUNTIME, misfit }
}

/// The user may keep types and macros in a header beside the file.
fn outline_with_headers(source: &Source) -> Outline {
    let mut text = String::from_utf8_lossy(&source.text).into_owned();
    for header in Outline::of(&text).own_headers {
        let bytes = files::read(&source.dir().join(header)).unwrap_or_default();
        text += &format!("\n{}", String::from_utf8_lossy(&bytes));
    }
    Outline::of(&text)
}

/// Whatever of the starter's head the file does not have.
fn what_is_missing(file: &Outline, signature: &Signature) -> String {
    let mut text = String::new();
    for constant in &signature.constants {
        if file.has(&format!(r"\b{}\b", constant.name)) && !file.defines_constant(&constant.name) {
            text += &starter::constant_definition(constant, signature);
        }
    }
    for ty in signature.types() {
        if let Some(name) = ty.defined_name()
            && !file.defines_type(name)
        {
            text += &starter::definition(&ty, signature).unwrap_or_default();
        }
    }
    if !text.is_empty() || !file.has(r"#\s*include") {
        text = starter::includes(signature) + &text;
    }
    // A `main` for trying the function out has to give way to the driver's.
    format!("#line 1 \"<starter>\"\n{text}#define main whetstone_unused_main\n")
}

/// The arguments' types are named while the user's macros hold, since one may redefine `int`.
fn aliases(signature: &Signature) -> String {
    let mut text = String::from("namespace whetstone_user {\n");
    for (index, method) in signature.methods.iter().enumerate() {
        for (place, parameter) in method.parameters.iter().enumerate() {
            text += &format!("using {} = {};\n", argument(index, place), type_name(&parameter.ty));
        }
    }
    text + "}\n"
}

fn argument(method: usize, place: usize) -> String {
    format!("argument_{method}_{place}")
}

/// Ends the user's macros, but for one such as `#define x first` that has renamed a field.
fn without_macros(file: &Outline, signature: &Signature) -> String {
    let mut kept = vec![signature.entry_name().to_string()];
    for ty in signature.types() {
        if let Type::Record(record) = ty {
            kept.extend(record.fields.iter().map(|field| member(&field.name)));
        }
    }
    let mut text = String::from("#undef main\n#undef int\n");
    for name in file.macros() {
        // One with an underscore in front is a setting of the library's.
        if !name.starts_with('_') && !kept.iter().any(|it| it == name) {
            text += &format!("#undef {name}\n");
        }
    }
    text
}

/// The struct that reads and writes a value of that type.
fn shape(ty: &Type) -> String {
    match ty {
        Type::Bool => "Bool".into(),
        Type::Integer(_) => "Integer".into(),
        Type::Float => "Float".into(),
        Type::Char => "Char".into(),
        Type::Text => "Text".into(),
        Type::List(item) | Type::Array(item, _) => format!("List<{}>", shape(item)),
        Type::Grid(item) => format!("List<List<{}>>", shape(item)),
        Type::Option(item) => format!("Option<{}>", shape(item)),
        Type::Record(record) => format!("ShapeOf{}", record.name),
        Type::Enum(it) if it.is_plain() => "PlainEnum".into(),
        Type::Enum(it) => format!("ShapeOf{}", it.name),
        Type::LinkedList => "LinkedList".into(),
        Type::Tree => "Tree".into(),
    }
}

/// The user may have given the struct more fields, or a constructor.
fn record_shape(name: &str, fields: &[Field]) -> String {
    let (mut reads, mut writes) = (String::new(), String::new());
    let (mut by_name, mut in_order) = (Vec::new(), Vec::new());
    for (index, field) in fields.iter().enumerate() {
        let (shape, name) = (shape(&field.ty), member(&field.name));
        reads += &format!("auto field_{index} = {shape}::read<decltype(T::{name})>();\n");
        writes += &format!("{shape}::write(record.{name});\n");
        by_name.push(format!(".{name} = std::move(field_{index})"));
        in_order.push(format!("std::move(field_{index})"));
    }
    let (by_name, in_order) = (by_name.join(", "), in_order.join(", "));
    format!(
        "struct {name} {{
    template <class T> static T read() {{
        {reads}
        if constexpr (std::is_aggregate_v<T>) return T{{{by_name}}};
        else return T({in_order});
    }}
    template <class T> static void write([[maybe_unused]] const T& record) {{ {writes} }}
}};
"
    )
}

fn variant_shape(name: &str, it: &Enum) -> String {
    let (mut text, mut reads, mut writes) = (String::new(), String::new(), String::new());
    for (index, variant) in it.variants.iter().enumerate() {
        let shape = format!("{name}_{index}");
        text += &record_shape(&shape, &variant.fields);
        reads += &format!(
            "case {index}: return {shape}::read<std::variant_alternative_t<{index}, T>>();\n"
        );
        writes += &format!("if (auto* held = std::get_if<{index}>(&one)) {shape}::write(*held);\n");
    }
    text + &format!(
        "struct {name} {{
    template <class T> static T read() {{ switch (read_word()) {{ default: {reads} }} }}
    template <class T> static void write(const T& one) {{ write_word(one.index()); {writes} }}
}};
"
    )
}

fn make_calls(file: &Outline, signature: &Signature) -> String {
    let (mut variables, mut cases) = (String::new(), String::new());
    for (index, method) in signature.methods.iter().enumerate() {
        for place in 0..method.parameters.len() {
            let name = argument(index, place);
            variables += &format!("Held<whetstone_user::{name}> {name};\n");
        }
        let callee = match &signature.class {
            Some(class) if index == 0 => format!("object = new ::{class}"),
            Some(_) => format!("object->{}", member(&method.name)),
            None if file.defines_type("Solution") && !file.has_free_solve() => {
                "::Solution().solve".into()
            }
            None => "::solve".into(),
        };
        cases += &format!("case {index}:\n");
        if signature.class.is_some() && index == 0 {
            cases += "delete object;\n";
        }
        cases += &one_call(index, method, &callee);
        cases += "break;\n";
    }
    let mut method = "0";
    if let Some(class) = &signature.class {
        variables += &format!("::{class}* object = nullptr;\n");
        method = "read_word()";
    }
    format!(
        "static void make_calls() {{
    {variables}
    for (Word calls = read_word(); calls > 0; --calls) {{
        write_word(0);
        switch ({method}) {{ {cases} }}
        end_result();
    }}
    finish();
}}
"
    )
}

/// Each argument is a variable, which suits a parameter by value and by either kind of reference.
fn one_call(index: usize, method: &Method, callee: &str) -> String {
    let (mut text, mut arguments, mut changed) = (String::new(), Vec::new(), String::new());
    for (place, parameter) in method.parameters.iter().enumerate() {
        let (name, shape) = (argument(index, place), shape(&parameter.ty));
        if parameter.can_repeat() {
            text += "if (read_word()) ";
        }
        text += &format!("{name}.read<{shape}>();\n");
        arguments.push(format!("*{name}.held"));
        if parameter.passing == Passing::Changed {
            changed += &format!("{shape}::write(*{name}.held);\n");
        }
    }
    let call = format!("{callee}({})", arguments.join(", "));
    match &method.result {
        Some(ty) => text += &format!("{}::write({call});\n", shape(ty)),
        None => text += &format!("{call};\n"),
    }
    text + &changed
}

fn misfit(source: &Source, signature: &Signature) -> String {
    let mut wanted = String::new();
    for method in &signature.methods {
        wanted += &format!("{};\n", starter::heading(method, signature));
    }
    if let Some(class) = &signature.class {
        wanted = format!("class {class} {{\npublic:\n{}}};\n", prefixed("    ", &wanted));
    }
    let mut text = format!(
        "{}: error: `{}` does not fit the problem. Its signature has to be:\n\n{}",
        files::shown(&source.path),
        signature.entry_name(),
        prefixed("    ", &wanted)
    );
    if signature.types().iter().any(|ty| ty.defined_name().is_some()) {
        text += "\nIts types have to keep the fields that the starter gave them.\n";
    }
    text
}
