//! Makes a program of a Go function, with a driver in the same package that calls it.

use anyhow::Result;

use super::outline::Outline;
use super::spelling::{self, SITE_CONSTRUCTOR, TypeStyle, exported, has_nil};
use super::starter::{self, declarations_in};
use crate::calls::wire::CALLS_FLUSHED;
use crate::calls::{Enum, Field, Method, Parameter, Signature, Type, Variant};
use crate::language::CompileError;
use crate::language::definitions::Definitions;
use crate::language::driver::{Codec, DriverCode, DriverSyntax, Generator, Statements, Template};
use crate::language::entry::{TypeDefinitions, WantedEntry};
use crate::language::source::{Built, Source};

const WIRE: &str = include_str!("runtime/wire.go");
pub const FILE_NAME: &str = "whetstone-driver.go";

/// Replaces `fmt` in `fmt.Println`. The ligature "fl" is a letter that no user puts in a name, and
/// has three bytes too, so that column numbers stay true.
const PRINTER: &str = "\u{fb02}";

const NUMBER: Template = Template {
    read: "func whetstoneRead$codec() $type { return $type(whetstoneReadWord()) }",
    write: "func whetstoneWrite$codec(value $type) { whetstoneWriteWord(int64(value)) }",
};

/// A slice that was read is never nil, even if it is empty.
const SLICE: Template = Template {
    read: "func whetstoneRead$codec() $type {
        items := make($type, whetstoneReadWord())
        for i := range items { items[i] = whetstoneRead$item_codec() }
        return items
    }",
    write: "func whetstoneWrite$codec(items $type) {
        whetstoneWriteCount(len(items))
        for _, item := range items { whetstoneWrite$item_codec(item) }
    }",
};

const POINTER: Template = Template {
    read: "func whetstoneRead$codec() $type {
        if !whetstoneReadBool() { return nil }
        value := whetstoneRead$item_codec()
        return &value
    }",
    write: "func whetstoneWrite$codec(value $type) {
        whetstoneWriteBool(value != nil)
        if value != nil { whetstoneWrite$item_codec(*value) }
    }",
};

/// An option of a type that has a nil of its own.
const NILABLE: Template = Template {
    read: "func whetstoneRead$codec() $type {
        if !whetstoneReadBool() { return nil }
        return whetstoneRead$item_codec()
    }",
    write: "func whetstoneWrite$codec(value $type) {
        whetstoneWriteBool(value != nil)
        if value != nil { whetstoneWrite$item_codec(value) }
    }",
};

const STRUCT: Template = Template {
    read: "func whetstoneRead$codec() $type { $fields return $type{$initializers} }",
    write: "func whetstoneWrite$codec(value $type) { $fields }",
};

const INTERFACE: Template = Template {
    read: "func whetstoneRead$codec() $type {
        switch whetstoneReadWord() { $variants }
        return nil
    }",
    write: r#"func whetstoneWrite$codec(variant $type) {
        $variants
        whetstoneRejectVariant(variant, "$variant_names")
    }"#,
};

/// A pointer to a variant is as good as the variant.
const VARIANT: Template = Template {
    read: "case $index: $fields return $variant{$initializers}",
    write: "if pointer, _ := variant.(*$variant); pointer != nil { variant = *pointer }
    if value, ok := variant.($variant); ok {
        _ = value
        whetstoneWriteWord($index)
        $fields return
    }",
};

const NODES: Template = Template {
    read: "func whetstoneRead$codec() $type {
        return whetstoneReadNodes(func(node $type, val int, targets []$type) { node.Val = val; $links })
    }",
    write: "func whetstoneWrite$codec(first $type) {
        whetstoneWriteNodes(first, func(node $type) (val int, targets []$type) { $links return node.Val, targets })
    }",
};

struct GoSyntax<'a> {
    signature: &'a Signature,
    defined: &'a Definitions<'a>,
    style: TypeStyle,
    /// The function to call, or the start of the statement that makes an object.
    entry: String,
}

impl DriverSyntax for GoSyntax<'_> {
    const STATEMENTS: Statements = Statements {
        read_argument: "$variable := whetstoneRead$codec()",
        declare_repeatable: "var $variable $type",
        read_repeatable: "$is_sent := whetstoneReadBool()
            if $is_sent { $variable = whetstoneRead$codec() }",
        write: "whetstoneWrite$codec($variable)",
        only_if: "if $condition { $body }",
        case: "case $index: $body",
        read_word: "whetstoneReadWord()",
        field: Template {
            read: "$variable := whetstoneRead$codec()",
            write: "whetstoneWrite$codec(value.$name)",
        },
        initializer: "$name: $variable",
        link: Template {
            read: "node.$name = targets[$index]",
            write: "targets = append(targets, node.$name)",
        },
        link_list: Template { read: "node.$name = targets", write: "targets = node.$name" },
        require_nodes: "whetstoneRequireNodes($are_new)",
    };

    fn codec(&self, ty: &Type) -> Codec {
        match ty {
            Type::Bool => Codec::Fixed("Bool"),
            Type::Char if self.style.has_bytes => Codec::Fixed("Byte"),
            Type::Integer(_) | Type::Char => Codec::Generated(NUMBER),
            Type::Float => Codec::Fixed("Float"),
            Type::Text => Codec::Fixed("Text"),
            Type::List(_) | Type::Array(..) | Type::Grid(_) => Codec::Generated(SLICE),
            Type::Option(item) if has_nil(item) => Codec::Generated(NILABLE),
            Type::Option(_) => Codec::Generated(POINTER),
            Type::Record(_) => Codec::Generated(STRUCT),
            Type::Enum(it) if it.is_plain() => Codec::Generated(NUMBER),
            Type::Enum(_) => Codec::ByVariant { whole: INTERFACE, variant: VARIANT },
            Type::LinkedList => Codec::Fixed("List"),
            Type::Tree => Codec::Fixed("Tree"),
            Type::Nodes(_) => Codec::Generated(NODES),
        }
    }

    fn type_name(&self, ty: &Type) -> String {
        self.style.type_name(ty)
    }

    fn field_name(&self, field: &Field) -> String {
        exported(&field.name)
    }

    fn link_name(&self, name: &str) -> String {
        exported(name)
    }

    fn variant_name(&self, owner: &Enum, variant: &Variant) -> String {
        spelling::variant(owner, variant)
    }

    fn argument(&self, parameter: &Parameter, variable: &str) -> String {
        if self.style.is_passed_by_pointer(parameter) {
            format!("&{variable}")
        } else {
            variable.to_string()
        }
    }

    fn call(&self, method: &Method, arguments: &str) -> String {
        let callee = match method.receiver {
            Some(_) => format!("object.{}", self.defined.method_name(exported(&method.name))),
            None => self.entry.clone(),
        };
        match &method.result {
            Some(ty) => format!("var result {} = {callee}({arguments})", self.type_name(ty)),
            None => format!("{callee}({arguments})"),
        }
    }
}

/// Builds a function attempt. `compile` builds the user's file with this text as [`FILE_NAME`].
pub fn build(
    source: &Source,
    signature: &Signature,
    compile: impl Fn(&str) -> Result<Built>,
) -> Result<Built> {
    let text = String::from_utf8_lossy(&source.text);
    let file = Outline::of(&text);
    let definition = |ty: &Type| starter::definition(ty, signature);
    let types = TypeDefinitions::new(signature, |name| file.declares(name), definition);

    let mut head = format!(
        "{WIRE}
        const whetstoneCallsFlushed = {CALLS_FLUSHED}
        const whetstoneForDebugger = {}
        var {PRINTER} whetstonePrinter
        {}",
        source.for_debugger, types.missing
    );
    for constant in &signature.constants {
        if !file.declares(&exported(&constant.name)) {
            head += &starter::constant(constant, signature);
        }
    }
    let tokens: Vec<&str> = file.tokens.iter().map(|it| it.text).filter(|it| *it != "\n").collect();
    let mut defined = Definitions::in_tokens(&tokens, signature);
    defined.0.retain(|it| ["func", ")"].contains(&it.after));
    let style = style_of(&tokens, &defined, signature);
    let drivers = entries(&file, &defined, signature).into_iter().map(|entry| {
        head.clone() + &calling_code(&GoSyntax { signature, defined: &defined, style, entry })
    });
    let without_calls = format!("{head}func whetstoneMakeCalls() {{}}\n");

    let headings = signature.methods.iter().map(|it| starter::heading(it, signature) + "\n");
    let headings = headings.collect();
    let wanted = WantedEntry { source, signature, headings, declared_types: &types.declared };
    let mut built = wanted.build(drivers, without_calls, FILE_NAME, |driver| compile(driver))?;
    if let Err(CompileError::Compiler(errors)) = &mut built.program {
        *errors = errors.replace(PRINTER, "fmt").replace("# command-line-arguments\n", "");
    }
    Ok(built)
}

/// The candidates for [`GoSyntax::entry`], the likeliest first.
fn entries(file: &Outline, defined: &Definitions, signature: &Signature) -> Vec<String> {
    let Some(class) = &signature.class else {
        return defined.entry_names(signature).into_iter().map(String::from).collect();
    };
    if file.declares(&format!("New{class}")) || !file.declares(SITE_CONSTRUCTOR) {
        return vec![format!("object = New{class}")];
    }
    // The constructor returns the object itself, as on sites, or a pointer to it.
    vec![
        format!("object = new({class}); *object = {SITE_CONSTRUCTOR}"),
        format!("object = {SITE_CONSTRUCTOR}"),
    ]
}

/// Reads the file's choice of types from the headings of its entry.
fn style_of(tokens: &[&str], defined: &Definitions, signature: &Signature) -> TypeStyle {
    let entry = defined.entry_names(signature)[0];
    let entries = defined.0.iter().filter(|it| signature.class.is_some() || it.name == entry);
    let headings: Vec<&str> = entries.flat_map(|it| it.heading.clone()).collect();
    TypeStyle {
        has_bytes: headings.contains(&"byte")
            || signature.is_from_site() && !tokens.contains(&"rune"),
        has_pointers: headings.is_empty() || headings.windows(2).any(|pair| pair == ["*", "["]),
    }
}

fn calling_code(syntax: &GoSyntax) -> String {
    let signature = syntax.signature;
    let DriverCode { mut codecs, mut variables, method, cases } =
        Generator::new(syntax).generate(signature);
    for ty in signature.types() {
        match ty {
            Type::LinkedList => codecs += declarations_in(include_str!("runtime/list.go")),
            Type::Tree => codecs += declarations_in(include_str!("runtime/tree.go")),
            _ => {}
        }
    }
    if signature.has_nodes() {
        codecs += declarations_in(include_str!("runtime/nodes.go"));
    }
    if let Some(class) = &signature.class {
        variables += &format!("var object *{class}\n_ = object");
    }
    format!(
        "{codecs}
        func whetstoneMakeCalls() {{
            {variables}
            for calls := whetstoneReadWord(); calls > 0; calls-- {{
                whetstoneWriteWord(0)
                switch {method} {{ {cases} }}
                whetstoneEndResult()
            }}
        }}\n"
    )
}

/// Returns the user's text with its `main` renamed, and its printing sent through the driver's
/// buffer. Nothing moves to another line or column.
pub fn adapted(solution: &str) -> String {
    let file = Outline::of(solution);
    let mut text = solution.to_string();
    if let Some(main) = file.declaration("main") {
        text.replace_range(main.start..main.start + "main".len(), "_   ");
    }
    if !file.imports_fmt {
        return text;
    }
    let mut prints = false;
    for three in file.tokens.windows(3) {
        if let ["fmt", ".", "Print" | "Println" | "Printf"] =
            [three[0].text, three[1].text, three[2].text]
        {
            text.replace_range(three[0].start..three[0].start + "fmt".len(), PRINTER);
            prints = true;
        }
    }
    // Go rejects an unused import. After an unclosed brace, the error would point at this line.
    if prints && file.is_balanced {
        text += "\nvar _ = fmt.Sprint\n";
    }
    text
}
