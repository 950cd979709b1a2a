//! The class that calls a function attempt. It extends `Wire.java`, and lies in the user's
//! package, since no other package can see a class that is not public.

use std::path::PathBuf;

use anyhow::Result;

use super::completion;
use super::lists::ListValue;
use super::names::Names;
use super::outline::{Callee, JavaParameter, Outline};
use super::spelling::{self, TypeNames, member};
use super::starter::Starter;
use crate::calls::{Enum, Field, Method, Parameter, Signature, Type, Variant};
use crate::language::definitions::{Definitions, tokens};
use crate::language::driver::{
    Codec, DriverCode, DriverSyntax, Generator, Statements, Template, argument_variable,
};
use crate::language::entry::{TypeDefinitions, WantedEntry};
use crate::language::source::{Built, Source};

/// `Launcher.java` ends a stack trace at this name.
const CLASS: &str = "Whetstone$Driver";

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
    }
    void write$codec(java.util.List<?> items) { write$codec(whetstone.Lists.toArray(items, $type.class)); }
    void write$codec(java.util.List<?>[] items) { write$codec(whetstone.Lists.toArray(items, $type.class)); }"#,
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

const NULLABLE_ARRAY: Template = Template {
    write: "void write$codec($type value) {
        writeBoolean(value != null);
        if (value != null) write$item_codec(value);
    }
    void write$codec(java.util.List<?> items) { write$codec(whetstone.Lists.toArray(items, $type.class)); }
    void write$codec(java.util.List<?>[] items) { write$codec(whetstone.Lists.toArray(items, $type.class)); }",
    ..NULLABLE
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

const NODES: Template = Template {
    read: "$type read$codec() {
        return WhetstoneNodes.read(this, val -> new $type(val), (node, targets) -> { $links });
    }",
    write: "void write$codec($type first) {
        WhetstoneNodes.write(this, first, (node, targets) -> { $links return node.val; });
    }",
};

struct JavaSyntax<'a> {
    signature: &'a Signature,
    types: &'a TypeNames,
    /// For each method, the expression that calls it without its arguments.
    callees: Vec<String>,
    lists: Vec<ListValue>,
}

impl<'a> JavaSyntax<'a> {
    fn new(
        signature: &'a Signature,
        types: &'a TypeNames,
        file: &Outline,
        callees: Vec<Callee>,
    ) -> Self {
        let mut lists = Vec::new();
        for (index, (method, callee)) in signature.methods.iter().zip(&callees).enumerate() {
            for (position, (wanted, own)) in
                method.parameters.iter().zip(&callee.parameters).enumerate()
            {
                lists.extend(ListValue::of(
                    argument_variable(index, position),
                    &own.ty,
                    &wanted.ty,
                    types,
                ));
            }
        }
        for field in signature.types().iter().flat_map(Type::fields) {
            let mut same_name = file.components.iter().filter(|it| it.name == member(&field.name));
            if lists.iter().all(|it| it.name != field.name) {
                lists.extend(same_name.find_map(|JavaParameter { ty, .. }| {
                    ListValue::of(field.name.clone(), ty, &field.ty, types)
                }));
            }
        }
        let callees = callees.into_iter().map(|it| it.expression).collect();
        JavaSyntax { signature, types, callees, lists }
    }

    fn list(&self, name: &str) -> Option<&ListValue> {
        self.lists.iter().find(|it| it.name == name)
    }
}

impl DriverSyntax for JavaSyntax<'_> {
    const STATEMENTS: Statements = Statements {
        read_argument: "$type $variable = $adapter(read$codec());",
        declare_repeatable: "$type $variable;",
        read_repeatable: "boolean $is_sent = readBoolean();
            if ($is_sent) $variable = $adapter(read$codec());",
        write: "write$codec($variable);",
        only_if: "if ($condition) { $body }",
        case: "case $index: { $body break; }",
        read_word: "readInt()",
        field: Template {
            read: "var $variable = $adapter(read$codec());",
            write: "write$codec(value.$name());",
        },
        initializer: "",
        link: Template {
            read: "node.$name = targets.get($index);",
            write: "targets.add(node.$name);",
        },
        link_list: Template {
            read: "node.$name = targets;",
            write: r#"requirePart(node.$name, "List"); targets.addAll(node.$name);"#,
        },
        require_nodes: "WhetstoneNodes.require($are_new);",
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
            Type::Option(_) if self.type_name(ty).ends_with("[]") => {
                Codec::Generated(NULLABLE_ARRAY)
            }
            Type::Option(_) => Codec::Generated(NULLABLE),
            Type::Record(_) => Codec::Generated(RECORD),
            Type::Enum(it) => {
                let variant = if it.is_plain() { CONSTANT_VARIANT } else { RECORD_VARIANT };
                Codec::ByVariant { whole: ENUM, variant }
            }
            Type::LinkedList => Codec::Generated(LINKED_LIST),
            Type::Tree => Codec::Generated(TREE),
            Type::Nodes(_) => Codec::Generated(NODES),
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

    fn variable_type(&self, parameter: &Parameter, variable: &str) -> String {
        self.list(variable).map_or_else(|| self.type_name(&parameter.ty), |it| it.type_name.clone())
    }

    fn adapter(&self, name: &str) -> String {
        self.list(name).map(ListValue::adapter).unwrap_or_default()
    }

    fn call(&self, method: &Method, arguments: &str) -> String {
        let index = self.signature.methods.iter().position(|it| it.name == method.name);
        let callee = &self.callees[index.expect("a method of the signature")];
        // With `var`, a `long` may stand for an `int`, and an `int` for a `double`.
        let call = format!("{callee}({arguments});");
        match &method.result {
            None => call,
            Some(ty) if ty.is_node() || matches!(ty, Type::Option(_)) => {
                format!("var result = {call}")
            }
            Some(ty) => format!("var result = {call} require(result, \"{}\");", self.type_name(ty)),
        }
    }
}

/// The source that is compiled with a function attempt.
#[derive(Hash)]
pub struct Driver {
    /// The file's path below the source root.
    pub path: PathBuf,
    pub text: String,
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
        Driver { path: names.package.join(format!("{CLASS}.java")), text, class }
    }
}

/// Builds a function attempt. `compile` builds the user's file together with one driver.
pub fn build(
    source: &Source,
    signature: &Signature,
    names: &Names,
    compile: impl Fn(&Driver) -> Result<Built>,
) -> Result<Built> {
    let text = String::from_utf8_lossy(&source.text);
    let tokens = tokens(&text);
    let outline = Outline::of(&tokens);
    let types = TypeNames::of(signature, |name| outline.path_of(name).unwrap_or(name).to_string());
    let starter = Starter::of(signature);
    let is_declared = |name: &str| outline.path_of(name).is_some();
    let mut definitions = TypeDefinitions::new(signature, is_declared, |ty| starter.definition(ty));
    let has_own_pair = is_declared("Pair")
        || types.defines("Pair")
        || source.dir().join("Pair.java").exists()
        || completion::may_clash_with_imports(&text);
    if !has_own_pair && tokens.windows(2).any(|it| it == ["Pair", "<"]) {
        definitions.missing += include_str!("templates/Pair.java");
    }

    let classes = node_codecs(signature, &types) + &definitions.missing;
    let choices = callees(signature, &types, &outline, &Definitions::in_tokens(&tokens, signature));
    let drivers = choices.into_iter().map(|callees| {
        let syntax = JavaSyntax::new(signature, &types, &outline, callees);
        Driver::new(names, &members(&syntax), &classes)
    });
    let without_calls = Driver::new(names, "protected void call() {}", &definitions.missing);

    let headings = signature.methods.iter().map(|method| starter.heading(method) + "\n").collect();
    let wanted = WantedEntry { source, signature, headings, declared_types: &definitions.declared };
    wanted.build(drivers, without_calls, CLASS, compile)
}

/// The ways to call the file, the likeliest first. Each has a callee for every method.
fn callees(
    signature: &Signature,
    types: &TypeNames,
    file: &Outline,
    defined: &Definitions,
) -> Vec<Vec<Callee>> {
    let starter = Starter::of(signature);
    let Some(class) = &signature.class else {
        let wanted = starter.parameters(&signature.methods[0]);
        let callees =
            defined.entry_names(signature).into_iter().flat_map(|it| file.callees(it, &wanted));
        return callees.map(|callee| vec![callee]).collect();
    };
    let callee = |method: &Method| {
        let name = defined.method_name(spelling::method(signature, method));
        let expression = match method.receiver {
            Some(_) => format!("object.{name}"),
            None => format!("object = new {}", types.path(class)),
        };
        Callee {
            expression,
            parameters: file.parameters_of(class, &name, &starter.parameters(method)),
        }
    };
    vec![signature.methods.iter().map(callee).collect()]
}

/// The fields and methods of a driver that makes calls.
fn members(syntax: &JavaSyntax) -> String {
    let DriverCode { codecs, mut variables, method, cases } =
        Generator::new(syntax).generate(syntax.signature);
    if let Some(class) = &syntax.signature.class {
        variables += &format!("{} object;", syntax.types.path(class));
    }
    let adapters: String = syntax.lists.iter().map(ListValue::definition).collect();
    format!(
        "{variables}{adapters}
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
    if signature.has_nodes() {
        classes += include_str!("runtime/WhetstoneNodes.java");
    }
    classes
}
