//! The types that every language supports.

use std::sync::Arc;

use super::NodeKind;

/// The most levels that a type may have. `Vec<Vec<i32>>` has three.
pub const MAX_TYPE_DEPTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Bool,
    Integer(Integer),
    Float,
    Char,
    /// A string, or bytes that hold one.
    Text,
    List(Box<Type>),
    /// A list of a fixed length.
    Array(Box<Type>, usize),
    /// A list of rows, all equally long.
    Grid(Box<Type>),
    /// The item is never an option or a node, since those have their own null.
    Option(Box<Type>),
    /// A struct, a tuple or a range.
    Record(Arc<Record>),
    Enum(Arc<Enum>),
    /// The head of a list of `ListNode`, or none.
    LinkedList,
    /// The root of a tree of `TreeNode`, or none.
    Tree,
    /// The first of some nodes that may point anywhere, or none.
    Nodes(NodeKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Integer {
    pub least: i128,
    pub most: i128,
    /// Whether the type takes 64 bits, and not 32, in languages that have only those two sizes.
    pub is_long: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field>,
    /// The struct's full Rust path. `None` for a tuple or a range.
    pub path: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub name: String,
    pub doc: String,
    pub ty: Type,
    /// How Rust code accesses the field: by its name, or by its index.
    pub member: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enum {
    pub name: String,
    pub doc: String,
    pub variants: Vec<Variant>,
    /// The enum's full Rust path.
    pub path: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub name: String,
    pub doc: String,
    pub fields: Vec<Field>,
}

impl Integer {
    /// Returns the integer type with this Rust name, such as `u32`.
    pub fn named(name: &str) -> Option<Self> {
        let (least, most): (i128, i128) = match name {
            "i8" => (i8::MIN.into(), i8::MAX.into()),
            "u8" => (0, u8::MAX.into()),
            "i16" => (i16::MIN.into(), i16::MAX.into()),
            "u16" => (0, u16::MAX.into()),
            "i32" => (i32::MIN.into(), i32::MAX.into()),
            "u32" => (0, u32::MAX.into()),
            "i64" | "isize" => (i64::MIN.into(), i64::MAX.into()),
            "u64" => (0, u64::MAX.into()),
            // No count or index is larger, and a negative number must not be mistaken for one.
            "usize" => (0, i64::MAX.into()),
            _ => return None,
        };
        Some(Integer { least, most, is_long: name.ends_with("64") })
    }
}

impl Enum {
    /// Whether no variant has fields.
    pub fn is_plain(&self) -> bool {
        self.variants.iter().all(|variant| variant.fields.is_empty())
    }
}

impl Type {
    /// The type of a node's `val`.
    pub fn node_value() -> Type {
        Type::Integer(Integer::named("i32").expect("i32 is an integer type"))
    }

    /// Whether a value of this type is a single number, character or name.
    pub fn is_scalar(&self) -> bool {
        match self {
            Type::Bool | Type::Integer(_) | Type::Float | Type::Char => true,
            Type::Enum(it) => it.is_plain(),
            _ => false,
        }
    }

    /// Returns the name under which a starter has to define this type, if it has to.
    pub fn defined_name(&self) -> Option<&str> {
        match self {
            Type::Record(record) => Some(&record.name),
            Type::Enum(it) => Some(&it.name),
            Type::LinkedList => Some("ListNode"),
            Type::Tree => Some("TreeNode"),
            Type::Nodes(kind) => Some(kind.name()),
            _ => None,
        }
    }

    /// Like [`defined_name`](Self::defined_name), in Rust.
    pub fn rust_name(&self) -> Option<&str> {
        match self {
            Type::Nodes(kind) => Some(kind.rust_name()),
            _ => self.defined_name(),
        }
    }

    /// Whether a value of this type is a pointer to a node, or null.
    pub fn is_node(&self) -> bool {
        matches!(self, Type::LinkedList | Type::Tree | Type::Nodes(_))
    }

    /// The names of a node's fields. Any other type has none.
    pub fn node_fields(&self) -> Vec<&'static str> {
        match self {
            Type::LinkedList => vec!["val", "next"],
            Type::Tree => vec!["val", "left", "right"],
            Type::Nodes(kind) => [vec!["val"], kind.links().names()].concat(),
            _ => Vec::new(),
        }
    }

    /// The fields of a record, or of all the variants of an enum.
    pub fn fields(&self) -> Vec<&Field> {
        match self {
            Type::Record(record) => record.fields.iter().collect(),
            Type::Enum(it) => it.variants.iter().flat_map(|variant| &variant.fields).collect(),
            _ => Vec::new(),
        }
    }

    /// Adds this type and the types that it contains to `all`: each once, and after its own parts.
    pub fn add_with_parts(&self, all: &mut Vec<Type>) {
        match self {
            Type::List(item) | Type::Array(item, _) | Type::Grid(item) | Type::Option(item) => {
                item.add_with_parts(all)
            }
            _ => self.fields().iter().for_each(|field| field.ty.add_with_parts(all)),
        }
        if !all.contains(self) {
            all.push(self.clone());
        }
    }
}
