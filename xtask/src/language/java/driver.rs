//! The class that calls a function attempt. It extends `Wire.java`, and lies in the user's
//! package, since no other package can see a class that is not public.

use std::path::PathBuf;

use anyhow::Result;

use super::names::Names;
use super::outline::Outline;
use super::spelling::{self, TypeNames, member};
use super::starter::Starter;
use crate::calls::{Enum, Field, Method, Signature, Type, Variant};
use crate::language::driver::{Codec, DriverCode, DriverSyntax, Generator, Statements, Template};
use crate::language::entry::{TypeDefinitions, WantedEntry};
use crate::language::source::{Built, Source};

/// `Launcher.java` ends a stack trace at this name.
const CLASS: &str = "Whetstone$Driver";
/// The class to start. Its first argument is [`Driver::class`].
pub const RELOADER: &str = "whetstone.Reloader";

const ARRAY: Template = Template {
    read: "$type read$codec() throws java.lang.Throwable {
        $type items = new $item_type[readInt()];
        for (int index = 0; index < items.length; index++) items[index] = read$item_codec();
        return items;
    }",
    write: r#"void write$codec($type items) {
        requirePart(items, "$type");
        writeLong(items.length);
        for (var item : items) write$item_codec(item);
    }"#,
};

/// `new int[][length]` is not valid Java.
const ARRAY_OF_ARRAYS: Template = Template {
    read: "$type read$codec() throws java.lang.Throwable {
        $type items = java.util.Arrays.copyOf(new $type {}, readInt());
        for (int index = 0; index < items.length; index++) items[index] = read$item_codec();
        return items;
    }",
    ..ARRAY
};

const NULLABLE: Template = Template {
    read: "$type read$codec() throws java.lang.Throwable {
        if (!readBoolean()) return null;
        return read$item_codec();
    }",
    write: "void write$codec($type value) {
        writeBoolean(value != null);
        if (value != null) write$item_codec(value);
    }",
};

const RECORD: Template = Template {
    read: "$type read$codec() throws java.lang.Throwable { $fields return new $type($variables); }",
    write: r#"void write$codec($type value) { requirePart(value, "$type"); $fields }"#,
};

const ENUM: Template = Template {
    read: r#"$type read$codec() throws java.lang.Throwable {
        switch (readInt()) { $variants }
        throw new java.lang.IllegalStateException("no such variant");
    }"#,
    write: r#"void write$codec($type variant) {
        requirePart(variant, "$type");
        $variants
        throw invalidResult(variant + ", which is no $type of the problem");
    }"#,
};

const CONSTANT_VARIANT: Template = Template {
    read: "case $index: return $variant;",
    write: "if (variant == $variant) { writeLong($index); return; }",
};

const RECORD_VARIANT: Template = Template {
    read: "case $index: { $fields return new $variant($variables); }",
    write: "if (variant instanceof $variant value) { writeLong($index); $fields return; }",
};

const LINKED_LIST: Template = Template {
    read: "$type read$codec() { return WhetstoneLists.read(this); }",
    write: "void write$codec($type head) { WhetstoneLists.write(this, head); }",
};

const TREE: Template = Template {
    read: "$type read$codec() { return WhetstoneTrees.read(this); }",
    write: "void write$codec($type root) { WhetstoneTrees.write(this, root); }",
};

struct JavaSyntax<'a> {
    signature: &'a Signature,
    types: &'a TypeNames,
    /// The class or object that `solve` is called on. Unused if the entry is a class.
    receiver: &'a str,
}

impl DriverSyntax for JavaSyntax<'_> {
    const STATEMENTS: Statements = Statements {
        read_argument: "$type $variable = read$codec();",
        declare_repeatable: "$type $variable;",
        read_repeatable: "boolean $is_sent = readBoolean(); if ($is_sent) $variable = read$codec();",
        write: "write$codec($variable);",
        only_if: "if ($condition) { $body }",
        case: "case $index: { $body break; }",
        read_word: "readInt()",
        field: Template {
            read: "var $variable = read$codec();",
            write: "write$codec(value.$name());",
        },
        initializer: "",
    };

    fn codec(&self, ty: &Type) -> Codec {
        match ty {
            Type::Bool => Codec::Fixed("Boolean"),
            Type::Integer(integer) if integer.is_long => Codec::Fixed("Long"),
            Type::Integer(_) => Codec::Fixed("Int"),
            Type::Float => Codec::Fixed("Double"),
            Type::Char => Codec::Fixed("Char"),
            Type::Text => Codec::Fixed("String"),
            Type::List(_) | Type::Array(..) | Type::Grid(_) => {
                let is_nested = self.type_name(ty).ends_with("[][]");
                Codec::Generated(if is_nested { ARRAY_OF_ARRAYS } else { ARRAY })
            }
            Type::Option(_) => Codec::Generated(NULLABLE),
            Type::Record(_) => Codec::Generated(RECORD),
            Type::Enum(it) => {
                let variant = if it.is_plain() { CONSTANT_VARIANT } else { RECORD_VARIANT };
                Codec::ByVariant { whole: ENUM, variant }
            }
            Type::LinkedList => Codec::Generated(LINKED_LIST),
            Type::Tree => Codec::Generated(TREE),
        }
    }

    fn type_name(&self, ty: &Type) -> String {
        self.types.type_name(ty)
    }

    fn field_name(&self, field: &Field) -> String {
        member(&field.name)
    }

    fn variant_name(&self, owner: &Enum, variant: &Variant) -> String {
        format!("{}.{}", self.types.path(&owner.name), spelling::variant(owner, variant))
    }

    fn call(&self, method: &Method, arguments: &str) -> String {
        let callee = match (&self.signature.class, &method.receiver) {
            (None, _) => format!("{}.solve", self.receiver),
            (Some(class), None) => format!("object = new {}", self.types.path(class)),
            (Some(_), Some(_)) => format!("object.{}", member(&method.name)),
        };
        // With `var`, a `long` may stand for an `int`, and an `int` for a `double`.
        let call = format!("{callee}({arguments});");
        match &method.result {
            None => call,
            Some(Type::Option(_) | Type::LinkedList | Type::Tree) => format!("var result = {call}"),
            Some(ty) => format!("var result = {call} require(result, \"{}\");", self.type_name(ty)),
        }
    }
}

/// The sources that are compiled with a function attempt.
#[derive(Hash)]
pub struct Driver {
    /// Each file's path below the source root, and its text.
    pub files: Vec<(PathBuf, String)>,
    /// The full name of the generated class.
    pub class: String,
}

impl Driver {
    /// `members` go inside the generated class, and `classes` after it.
    fn new(names: &Names, members: &str, classes: &str) -> Driver {
        let package: Vec<_> = names.package.iter().map(|part| part.to_string_lossy()).collect();
        let (package_line, class) = match &package.join(".")[..] {
            "" => (String::new(), CLASS.to_string()),
            package => (format!("package {package};"), format!("{package}.{CLASS}")),
        };
        let text = format!(
            "{package_line}
            final class {CLASS} extends whetstone.Wire {{
                public static void main(java.lang.String[] paths) throws java.lang.Throwable {{
                    new {CLASS}().run(paths);
                }}
                {members}
            }}
            {classes}"
        );
        let files = vec![
            ("whetstone/Wire.java".into(), include_str!("runtime/Wire.java").into()),
            ("whetstone/Reloader.java".into(), include_str!("runtime/Reloader.java").into()),
            (names.package.join(format!("{CLASS}.java")), text),
        ];
        Driver { files, class }
    }
}

/// Builds a function attempt. `compile` builds the user's file together with one driver.
pub fn build(
    source: &Source,
    signature: &Signature,
    names: &Names,
    compile: impl Fn(&Driver) -> Result<Built>,
) -> Result<Built> {
    let outline = Outline::of(&String::from_utf8_lossy(&source.text));
    let types = TypeNames::of(signature, |name| outline.path_of(name).unwrap_or(name).to_string());
    let starter = Starter::of(signature);
    let is_declared = |name: &str| outline.path_of(name).is_some();
    let definitions = TypeDefinitions::new(signature, is_declared, |ty| starter.definition(ty));

    let receivers = match &signature.class {
        Some(_) => vec![String::new()],
        None => outline.receivers(&starter.parameters(&signature.methods[0])),
    };
    let classes = node_codecs(signature, &types) + &definitions.missing;
    let drivers = receivers.iter().map(|receiver| {
        let syntax = JavaSyntax { signature, types: &types, receiver };
        Driver::new(names, &members(&syntax), &classes)
    });
    let without_calls = Driver::new(names, "protected void call() {}", &definitions.missing);

    let headings = signature.methods.iter().map(|method| starter.heading(method) + "\n").collect();
    let wanted = WantedEntry { source, signature, headings, declared_types: &definitions.declared };
    wanted.build(drivers, without_calls, CLASS, compile)
}

/// The fields and methods of a driver that makes calls.
fn members(syntax: &JavaSyntax) -> String {
    let DriverCode { codecs, mut variables, method, cases } =
        Generator::new(syntax).generate(syntax.signature);
    if let Some(class) = &syntax.signature.class {
        variables += &format!("{} object;", syntax.types.path(class));
    }
    format!(
        "{variables}
        protected void call() throws java.lang.Throwable {{ switch ({method}) {{ {cases} }} }}
        {codecs}"
    )
}

/// The classes that read and write nodes. The user's node class may be nested in another class.
fn node_codecs(signature: &Signature, types: &TypeNames) -> String {
    let mut classes = String::new();
    for ty in signature.types() {
        let (class, node) = match ty {
            Type::LinkedList => (include_str!("runtime/WhetstoneLists.java"), "ListNode"),
            Type::Tree => (include_str!("runtime/WhetstoneTrees.java"), "TreeNode"),
            _ => continue,
        };
        classes += &class.replace(node, types.path(node));
    }
    classes
}
