//! The methods of a driver that read and write the types of one signature.

use super::spelling::{self, TypeNames, member};
use crate::calls::{Enum, Field, Type};

// In these four, `NODE` stands for the node's class.
const READ_LINKED_LIST: &str = "
    NODE before = new NODE(0), last = before;
    for (int count = readInt(); count > 0; count--) {
        last.next = new NODE(readInt());
        last = last.next;
    }
    return before.next;";

const WRITE_LINKED_LIST: &str = r#"
    int count = 0;
    NODE behind = value;
    for (NODE node = value; node != null; node = node.next) {
        if (++count % 2 == 0) behind = behind.next;
        if (node.next == behind) throw unfit("a list with a cycle");
    }
    writeLong(count);
    for (NODE node = value; node != null; node = node.next) writeLong(node.val);"#;

const READ_TREE: &str = "
    NODE[] nodes = new NODE[readInt()];
    if (nodes.length == 0) return null;
    nodes[0] = new NODE(0);
    int made = 1;
    for (NODE node : nodes) {
        node.val = readInt();
        int children = readInt();
        if ((children & 1) != 0) node.left = nodes[made++] = new NODE(0);
        if ((children & 2) != 0) node.right = nodes[made++] = new NODE(0);
    }
    return nodes[0];";

const WRITE_TREE: &str = r#"
    var nodes = new java.util.ArrayList<NODE>();
    var seen = new java.util.IdentityHashMap<NODE, NODE>();
    if (value != null) nodes.add(value);
    for (int index = 0; index < nodes.size(); index++) {
        NODE node = nodes.get(index);
        if (seen.put(node, node) != null) throw unfit("a tree that reaches a node twice");
        if (node.left != null) nodes.add(node.left);
        if (node.right != null) nodes.add(node.right);
    }
    writeLong(nodes.size());
    for (NODE node : nodes) {
        writeLong(node.val);
        writeLong((node.left != null ? 1 : 0) + (node.right != null ? 2 : 0));
    }"#;

/// It makes only the methods that are asked for, so that a user may reshape a record in any way
/// that the calls do not touch.
pub struct Codec<'a> {
    pub names: &'a TypeNames,
    /// The method `read3` reads the type at index 3, and `write3` likewise.
    read: Vec<Type>,
    written: Vec<Type>,
    methods: String,
}

impl<'a> Codec<'a> {
    pub fn new(names: &'a TypeNames) -> Self {
        Codec { names, read: Vec::new(), written: Vec::new(), methods: String::new() }
    }

    pub fn methods(&self) -> &str {
        &self.methods
    }

    /// An expression that reads a value.
    pub fn read(&mut self, ty: &Type) -> String {
        let body = match ty {
            Type::Bool => return "readBoolean()".to_string(),
            Type::Integer(integer) if integer.is_long => return "readLong()".to_string(),
            Type::Integer(_) => return "readInt()".to_string(),
            Type::Float => return "readDouble()".to_string(),
            Type::Char => return "readChar()".to_string(),
            Type::Text => return "readString()".to_string(),
            Type::Grid(item) => return self.read(&rows_of(item)),
            Type::List(item) | Type::Array(item, _) => self.read_array(ty, item),
            Type::Option(item) => {
                format!("if (!readBoolean()) return null;\nreturn {};", self.read(item))
            }
            Type::Record(record) => {
                format!("return {};", self.construct(&self.names.spell(ty), &record.fields))
            }
            Type::Enum(it) => self.read_enum(&self.names.spell(ty), it),
            Type::LinkedList => READ_LINKED_LIST.replace("NODE", &self.names.spell(ty)),
            Type::Tree => READ_TREE.replace("NODE", &self.names.spell(ty)),
        };
        if let Some(index) = self.read.iter().position(|known| known == ty) {
            return format!("read{index}()");
        }
        let name = format!("read{}", self.read.len());
        self.read.push(ty.clone());
        let spelt = self.names.spell(ty);
        self.methods += &format!("{spelt} {name}() throws java.lang.Throwable {{\n{body}\n}}\n");
        name + "()"
    }

    fn read_array(&mut self, ty: &Type, item: &Type) -> String {
        let spelt = self.names.spell(ty);
        format!(
            "{spelt} items = new {};
             for (int index = 0; index < items.length; index++) items[index] = {};
             return items;",
            spelt.replacen("[]", "[readInt()]", 1),
            self.read(item)
        )
    }

    fn read_enum(&mut self, spelt: &str, it: &Enum) -> String {
        let mut body = "switch (readInt()) {\n".to_string();
        for (index, variant) in it.variants.iter().enumerate() {
            let mut value = format!("{spelt}.{}", spelling::variant(it, variant));
            if !it.is_plain() {
                value = self.construct(&value, &variant.fields);
            }
            body += &format!("case {index}: return {value};\n");
        }
        body + "default: throw new java.lang.IllegalStateException(\"no such variant\");\n}"
    }

    fn construct(&mut self, class: &str, fields: &[Field]) -> String {
        let values: Vec<String> = fields.iter().map(|field| self.read(&field.ty)).collect();
        format!("new {class}({})", values.join(", "))
    }

    /// A statement that writes `value`.
    pub fn write(&mut self, ty: &Type, value: &str) -> String {
        format!("{}({value});\n", self.writer(ty))
    }

    fn writer(&mut self, ty: &Type) -> String {
        let spelt = self.names.spell(ty);
        let not_null = format!("requirePart(value, \"{spelt}\");\n");
        let body = match ty {
            Type::Bool => return "writeBoolean".to_string(),
            Type::Integer(_) => return "writeLong".to_string(),
            Type::Float => return "writeDouble".to_string(),
            Type::Char => return "writeChar".to_string(),
            Type::Text => return "writeString".to_string(),
            Type::Grid(item) => return self.writer(&rows_of(item)),
            Type::List(item) | Type::Array(item, _) => format!(
                "{not_null}writeLong(value.length);\nfor (var item : value) {}",
                self.write(item, "item")
            ),
            Type::Option(item) => format!(
                "writeBoolean(value != null);\nif (value != null) {}",
                self.write(item, "value")
            ),
            Type::Record(record) => not_null + &self.write_fields("value", &record.fields),
            Type::Enum(it) => not_null + &self.write_enum(&spelt, it),
            Type::LinkedList => WRITE_LINKED_LIST.replace("NODE", &spelt),
            Type::Tree => WRITE_TREE.replace("NODE", &spelt),
        };
        if let Some(index) = self.written.iter().position(|known| known == ty) {
            return format!("write{index}");
        }
        let name = format!("write{}", self.written.len());
        self.written.push(ty.clone());
        self.methods += &format!("void {name}({spelt} value) {{\n{body}\n}}\n");
        name
    }

    fn write_enum(&mut self, spelt: &str, it: &Enum) -> String {
        let mut body = String::new();
        for (index, variant) in it.variants.iter().enumerate() {
            let name = format!("{spelt}.{}", spelling::variant(it, variant));
            let test = if it.is_plain() {
                format!("value == {name}")
            } else {
                format!("value instanceof {name}")
            };
            let fields = self.write_fields(&format!("(({name}) value)"), &variant.fields);
            body += &format!("if ({test}) {{\nwriteLong({index});\n{fields}return;\n}}\n");
        }
        body + &format!("throw unfit(value + \", which is no {} of the problem\");", it.name)
    }

    fn write_fields(&mut self, record: &str, fields: &[Field]) -> String {
        let mut statements = String::new();
        for field in fields {
            statements += &self.write(&field.ty, &format!("{record}.{}()", member(&field.name)));
        }
        statements
    }
}

fn rows_of(item: &Type) -> Type {
    Type::List(Box::new(Type::List(Box::new(item.clone()))))
}
