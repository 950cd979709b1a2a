//! The code around a C++ function that reads its calls and writes its results.
//!
//! `runtime/wire.cpp` moves words, and `runtime/codecs.cpp` turns them into values. A codec is a
//! struct whose `read` and `write` are templates, so it accepts any type that can stand for the
//! starter's.

use anyhow::Result;

use super::outline::Outline;
use super::prelude::Prelude;
use super::spelling::{self, member, type_name};
use super::starter;
use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Enum, Field, Method, Parameter, Signature, Type, Variant};
use crate::language::c::{DRIVER_FILE, Driver};
use crate::language::definitions::Definitions;
use crate::language::driver::{
    Codec, DriverCode, DriverSyntax, Generator, Statements, Template, argument_variable,
};
use crate::language::entry::{TypeDefinitions, WantedEntry};
use crate::language::source::{Built, Source};

const CODECS: &str = include_str!("runtime/codecs.cpp");
const ENTRY: &str = include_str!("runtime/entry.cpp");
const RUNTIME: &str = concat!(
    include_str!("runtime/wire.cpp"),
    include_str!("runtime/crash.cpp"),
    include_str!("runtime/stack.cpp")
);

/// The user's own `main`, for trying the function out, has to give way to the driver's.
const RENAME_MAIN: &str = "#define main whetstone_unused_main\n";

/// What the types of a signature need.
const TYPE_HEADERS: &str =
    "#include <optional>\n#include <string>\n#include <variant>\n#include <vector>\n";

const VECTOR: Template = Template {
    read: "using $codec = List<$item_codec>;",
    write: "using $codec = List<$item_codec>;",
};

const OPTIONAL: Template = Template {
    read: "using $codec = Option<$item_codec>;",
    write: "using $codec = Option<$item_codec>;",
};

/// The user may have given the struct more fields, or a constructor.
const STRUCT: Template = Template {
    read: "struct $codec {
        template <class T> static T read() {
            $fields
            if constexpr (std::is_aggregate_v<T>) return T{$initializers};
            else return construct<T>($variables);
        }
    };",
    write: "struct $codec {
        template <class T> static void write([[maybe_unused]] const T& value) { $fields }
    };",
};

const VARIANT: Template = Template {
    read: "struct $codec {
        template <class Variant> static Variant read() {
            switch (read_word()) { default: $variants }
        }
    };",
    write: "struct $codec {
        template <class Variant> static void write(const Variant& variant) {
            write_word(variant.index());
            $variants
        }
    };",
};

const ALTERNATIVE: Template = Template {
    read: "case $index: {
        using T = std::variant_alternative_t<$index, Variant>;
        $fields
        if constexpr (std::is_aggregate_v<T>) return T{$initializers};
        else return construct<T>($variables);
    }",
    write: "if (auto* alternative = std::get_if<$index>(&variant)) {
        [[maybe_unused]] auto& value = *alternative;
        $fields
    }",
};

/// `addr2line` may give a line of the driver the name of the user's file. The number tells them apart.
const FIRST_DRIVER_LINE: usize = 1_000_000;

const NODES: Template = Template {
    read: "struct $codec {
        template <class T> static T read() {
            return read_nodes<T>([](T node, const std::vector<T>& targets) { $links });
        }
    };",
    write: "struct $codec {
        template <class T> static void write(T first) {
            write_nodes(first, [](T node, std::vector<T>& targets) { $links });
        }
    };",
};

struct CppSyntax<'a> {
    signature: &'a Signature,
    file: &'a Outline,
    defined: &'a Definitions<'a>,
    /// The name of the function to call. Unused for a class.
    entry: &'a str,
}

impl DriverSyntax for CppSyntax<'_> {
    // Each argument is an lvalue, which suits a parameter by value and by either kind of reference.
    const STATEMENTS: Statements = Statements {
        read_argument: "static Slot<$type> slot_$variable;
            auto& $variable = slot_$variable.read<$codec>();",
        declare_repeatable: "Slot<$type> slot_$variable;",
        read_repeatable: "bool $is_sent = read_word();
            auto& $variable = $is_sent ? slot_$variable.read<$codec>() : *slot_$variable.value;",
        write: "$codec::write($variable);",
        only_if: "if ($condition) { $body }",
        case: "case $index: { $body break; }",
        read_word: "read_word()",
        field: Template {
            read: "auto $variable = $codec::read<decltype(T::$name)>();",
            write: "$codec::write(value.$name);",
        },
        initializer: ".$name = std::move($variable)",
        link: Template {
            read: "node->$name = targets[$index];",
            write: "targets.push_back(node->$name);",
        },
        link_list: Template {
            read: "node->$name = targets;",
            write: "targets.assign(node->$name.begin(), node->$name.end());",
        },
        require_nodes: "require_nodes($are_new);",
    };

    fn codec(&self, ty: &Type) -> Codec {
        match ty {
            Type::Bool => Codec::Fixed("Bool"),
            Type::Integer(_) => Codec::Fixed("Integer"),
            Type::Float => Codec::Fixed("Float"),
            Type::Char => Codec::Fixed("Char"),
            Type::Text => Codec::Fixed("Text"),
            Type::List(_) | Type::Array(..) | Type::Grid(_) => Codec::Generated(VECTOR),
            Type::Option(_) => Codec::Generated(OPTIONAL),
            Type::Record(_) => Codec::Generated(STRUCT),
            Type::Enum(it) if it.is_plain() => Codec::Fixed("PlainEnum"),
            Type::Enum(_) => Codec::ByVariant { whole: VARIANT, variant: ALTERNATIVE },
            Type::LinkedList => Codec::Fixed("LinkedList"),
            Type::Tree => Codec::Fixed("Tree"),
            Type::Nodes(_) => Codec::Generated(NODES),
        }
    }

    fn type_name(&self, ty: &Type) -> String {
        type_name(ty)
    }

    fn field_name(&self, field: &Field) -> String {
        member(&field.name)
    }

    fn variant_name(&self, _owner: &Enum, variant: &Variant) -> String {
        variant.name.clone()
    }

    fn variable_type(&self, _parameter: &Parameter, variable: &str) -> String {
        format!("whetstone_user::{variable}")
    }

    fn call(&self, method: &Method, arguments: &str) -> String {
        let (setup, callee) = match (&self.signature.class, &method.receiver) {
            (None, _) if self.has_solution_class() => (self.declare_entry(method), "entry".into()),
            (None, _) => (String::new(), format!("::{}", self.entry)),
            (Some(class), None) => ("delete object;".into(), format!("object = new ::{class}")),
            (Some(_), Some(_)) => {
                let name = self.defined.method_name(spelling::method(self.signature, method));
                (String::new(), format!("object->{name}"))
            }
        };
        let store = if method.result.is_some() { "auto&& result =" } else { "" };
        format!("{setup}\n{store} {callee}({arguments});")
    }
}

impl CppSyntax<'_> {
    fn has_solution_class(&self) -> bool {
        self.signature.class.is_none() && self.file.defines_type("Solution")
    }

    /// Declares `entry`, which calls the function that the compiler picks. See `runtime/entry.cpp`.
    fn declare_entry(&self, solve: &Method) -> String {
        let mut types = vec!["whetstone_user::result0".to_string()];
        for (position, parameter) in solve.parameters.iter().enumerate() {
            types.push(self.variable_type(parameter, &argument_variable(0, position)));
        }
        let names: Vec<String> = solve.parameters.iter().map(|it| member(&it.name)).collect();
        // A site calls the method. The library may have a function of the same name, such as `gcd`.
        let method_wins_ties =
            self.entry != "solve" || self.file.only_a_method_has_parameters(self.entry, &names);
        format!("Entry<::Solution, {method_wins_ties}, {}> entry;", types.join(", "))
    }
}

/// Builds a function attempt. `compile` builds the user's file together with one driver.
pub fn build(
    source: &Source,
    signature: &Signature,
    compile: impl Fn(&Driver) -> Result<Built>,
) -> Result<Built> {
    let file = Outline::with_headers(source);
    let definition = |ty: &Type| starter::definition(ty, signature);
    let types = TypeDefinitions::new(signature, |name| file.defines_type(name), definition);
    let supplied = missing_constants(&file, signature) + &types.missing;
    let tokens = file.tokens();
    let defined = &Definitions::in_tokens(&tokens, signature);
    let headings = starter::declarations(signature);
    let wanted = WantedEntry { source, signature, headings, declared_types: &types.declared };

    Prelude::build(&file, |prelude| {
        let headers = if supplied.is_empty() { "" } else { TYPE_HEADERS };
        let head = format!("#line 1 \"<starter>\"\n{}{headers}{supplied}", prelude.head());
        let (open, close) = prelude.around();
        let drivers = defined.entry_names(signature).into_iter().map(|entry| Driver {
            before: format!("{head}{open}{RENAME_MAIN}"),
            after: close.to_string()
                + &calling_code(&CppSyntax { signature, file: &file, defined, entry }),
            runtime: RUNTIME,
        });
        // No code follows the user's text here, so an unclosed brace is reported in the user's file.
        let before = format!("{head}int main() {{}}\n{open}{RENAME_MAIN}");
        let without_calls = Driver { before, after: close.to_string(), runtime: "" };
        wanted.build(drivers, without_calls, DRIVER_FILE, &compile)
    })
}

/// The starter's constants that the file uses and does not define.
fn missing_constants(file: &Outline, signature: &Signature) -> String {
    let mut text = String::new();
    for constant in &signature.constants {
        if file.mentions(&constant.name) && !file.defines_constant(&constant.name) {
            text += &starter::constant_definition(constant, signature);
        }
    }
    text
}

/// The text that follows the user's.
fn calling_code(syntax: &CppSyntax) -> String {
    let signature = syntax.signature;
    let DriverCode { codecs, mut variables, method, cases } =
        Generator::new(syntax).generate(signature);
    if let Some(class) = &signature.class {
        variables += &format!("::{class}* object = nullptr;");
    }
    let (aliases, undefines) = (type_aliases(signature), undefine_macros(syntax));
    let nodes = if signature.has_nodes() { include_str!("runtime/nodes.cpp") } else { "" };
    let mut entry = String::new();
    if syntax.has_solution_class() {
        entry = format!("#define WHETSTONE_ENTRY {}\n{ENTRY}", syntax.entry);
    }
    format!(
        "\n\nnamespace whetstone_user {{ const char* file = __FILE__; int last_line = __LINE__; }}
        #line {FIRST_DRIVER_LINE} \"{DRIVER_FILE}\"
        namespace whetstone_user {{ {aliases} }}
        {undefines}{CODECS}{nodes}{entry}
        namespace whetstone_driver {{
        {codecs}
        static void make_calls() {{
            {variables}
            for (Word calls = read_word(); calls > 0; --calls) {{
                write_word(0);
                switch ({method}) {{ {cases} }}
                end_result();
            }}
            finish();
        }}
        }}
        int main(int, char** whetstone_paths) {{
            whetstone_driver::start(whetstone_paths, {CALLS_FLUSHED});
            whetstone_driver::with_large_stack(whetstone_driver::make_calls);
        }}\n"
    )
}

/// Names the signature's types while the user's macros still apply, since one may redefine `int`.
fn type_aliases(signature: &Signature) -> String {
    let mut text = String::new();
    for (index, method) in signature.methods.iter().enumerate() {
        let result = method.result.as_ref().map_or("void".into(), type_name);
        text += &format!("using result{index} = {result};\n");
        for (position, parameter) in method.parameters.iter().enumerate() {
            let name = argument_variable(index, position);
            text += &format!("using {name} = {};\n", type_name(&parameter.ty));
        }
    }
    text
}

/// Undefines the user's macros, except one such as `#define x first` that has renamed a field.
fn undefine_macros(CppSyntax { file, signature, entry, .. }: &CppSyntax) -> String {
    let mut kept = vec![signature.entry_name().to_string(), entry.to_string()];
    for ty in signature.types() {
        if let Type::Record(record) = ty {
            kept.extend(record.fields.iter().map(|field| member(&field.name)));
        }
    }
    let mut text = String::from("#undef main\n#undef int\n");
    for name in file.macros() {
        // A name that starts with an underscore configures the standard library.
        if !name.starts_with('_') && !kept.iter().any(|it| it == name) {
            text += &format!("#undef {name}\n");
        }
    }
    text
}
