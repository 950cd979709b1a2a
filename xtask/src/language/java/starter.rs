//! The file that a function attempt starts from.

use super::outline::JavaParameter;
use super::spelling::{self, SPELLING, TypeNames, member};
use crate::calls::{Constant, Enum, Field, Method, NodeKind, Signature, Type};
use crate::language::function::{prefixed, with_underscores};

const INDENT: &str = "    ";
const WIDTH: usize = 100;
const BODY: &str = "throw new UnsupportedOperationException(\"TODO\");";

const LIST_NODE: &str = include_str!("templates/ListNode.java");

const TREE_NODE: &str = include_str!("templates/TreeNode.java");

pub struct Starter<'a> {
    signature: &'a Signature,
    names: TypeNames,
}

impl<'a> Starter<'a> {
    pub fn of(signature: &'a Signature) -> Self {
        Starter { signature, names: TypeNames::of(signature, str::to_string) }
    }

    pub fn text(&self) -> String {
        let mut parts = vec!["import java.util.*;\n".to_string()];
        // A driver that supplies a definition has no imports, but the starter has.
        let types = self.signature.types();
        parts.extend(
            types.iter().filter_map(|ty| Some(self.definition(ty)?.replace("java.util.", ""))),
        );

        let mut members = Vec::new();
        for constant in &self.signature.constants {
            members.push(self.comment(&constant.doc, &[]) + &self.constant(constant));
        }
        for method in &self.signature.methods {
            let comment = self.comment(&method.doc, &[]);
            members.push(format!("{comment}{} {{\n{INDENT}{BODY}\n}}\n", self.heading(method)));
        }
        let comment = self.comment(&self.signature.doc, &[]);
        let members = prefixed(INDENT, &members.join("\n"));
        parts.push(format!("{comment}class {} {{\n{members}}}\n", self.class_name()));
        parts.join("\n")
    }

    fn class_name(&self) -> &str {
        match &self.signature.class {
            Some(class) => class,
            None if self.names.defines("Solution") => "Solver",
            None => "Solution",
        }
    }

    pub fn parameters(&self, method: &Method) -> Vec<JavaParameter> {
        let mut parameters = Vec::new();
        for parameter in &method.parameters {
            let (ty, name) = (self.names.type_name(&parameter.ty), member(&parameter.name));
            parameters.push(JavaParameter { ty, name });
        }
        parameters
    }

    /// A method's first line, without its brace.
    pub fn heading(&self, method: &Method) -> String {
        let parameters: Vec<String> =
            self.parameters(method).iter().map(|it| format!("{} {}", it.ty, it.name)).collect();
        let parameters = parameters.join(", ");
        if self.signature.class.is_some() && method.name == "new" {
            return format!("public {}({parameters})", self.class_name());
        }
        let result =
            method.result.as_ref().map_or("void".to_string(), |ty| self.names.type_name(ty));
        format!("public {result} {}({parameters})", spelling::method(self.signature, method))
    }

    /// Returns `None` for a type that Java has already.
    pub fn definition(&self, ty: &Type) -> Option<String> {
        match ty {
            Type::LinkedList | Type::Nodes(NodeKind::Cycle) => Some(LIST_NODE.to_string()),
            Type::Nodes(NodeKind::Graph) => Some(include_str!("templates/graph/Node.java").into()),
            Type::Nodes(NodeKind::Random) => {
                Some(include_str!("templates/random/Node.java").into())
            }
            Type::Tree => Some(TREE_NODE.to_string()),
            Type::Record(it) => Some(self.record(&it.name, &it.doc, &it.fields) + " {}\n"),
            Type::Enum(it) if it.is_plain() => Some(self.plain_enum(it)),
            Type::Enum(it) => Some(self.sealed_interface(it)),
            _ => None,
        }
    }

    fn record(&self, name: &str, doc: &str, fields: &[Field]) -> String {
        let (mut components, mut tags) = (Vec::new(), Vec::new());
        for field in fields {
            components.push(format!("{} {}", self.names.type_name(&field.ty), member(&field.name)));
            if !field.doc.is_empty() {
                tags.push(format!("@param {} {}", member(&field.name), field.doc.trim_end()));
            }
        }
        format!("{}record {name}({})", self.comment(doc, &tags), components.join(", "))
    }

    fn plain_enum(&self, it: &Enum) -> String {
        let comment = self.comment(&it.doc, &[]);
        let mut constants = String::new();
        for variant in &it.variants {
            constants += &self.comment(&variant.doc, &[]);
            constants += &format!("{},\n", spelling::variant(it, variant));
        }
        format!("{comment}enum {} {{\n{}}}\n", it.name, prefixed(INDENT, &constants))
    }

    fn sealed_interface(&self, it: &Enum) -> String {
        let mut records = Vec::new();
        for variant in &it.variants {
            let name = spelling::variant(it, variant);
            let record = self.record(&name, &variant.doc, &variant.fields);
            records.push(format!("{record} implements {} {{}}\n", it.name));
        }
        let (comment, records) = (self.comment(&it.doc, &[]), records.join("\n"));
        format!("{comment}sealed interface {} {{\n{}}}\n", it.name, prefixed(INDENT, &records))
    }

    fn constant(&self, Constant { name, ty, value, .. }: &Constant) -> String {
        if i64::try_from(*value).is_err() {
            let big = "java.math.BigInteger";
            return format!("static final {big} {name} = new {big}(\"{value}\");\n");
        }
        let literal = with_underscores(*value);
        if self.names.type_name(ty) == "long" || i32::try_from(*value).is_err() {
            return format!("static final long {name} = {literal}L;\n");
        }
        format!("static final int {name} = {literal};\n")
    }

    /// Formats Javadoc, with each of the `tags` on a line after the text.
    fn comment(&self, doc: &str, tags: &[String]) -> String {
        let text = format!("{}\n\n{}", doc.trim_end(), tags.join("\n"));
        let text = SPELLING.reword(text.trim(), self.signature);
        // javac reads `\u` as an escape even in a comment.
        let text = text.replace("*/", "*&#47;").replace("\\u", "&#92;u");
        match text.lines().count() {
            0 => String::new(),
            1 if text.len() + "    /**  */".len() <= WIDTH => format!("/** {text} */\n"),
            _ => format!("/**\n{} */\n", prefixed(" * ", &text)),
        }
    }
}
