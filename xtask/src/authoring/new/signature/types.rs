//! The types that a signature may use: those that `kit` can parse and every language supports.

use std::fmt;

use anyhow::{Result, anyhow, ensure};
use syn::spanned::Spanned;
use syn::{Expr, Lit};

use crate::calls::{Integer, MAX_TYPE_DEPTH, NodeKind};
use crate::support::syntax::{type_argument, type_name, type_names};

const SUPPORTED: &str = "a signature may have numbers of up to 64 bits, bool, char, String, Vec, \
    arrays, tuples, Option, Option<Box<ListNode>> and Option<Rc<RefCell<TreeNode>>>, \
    also with GraphNode, RandomNode or CycleNode in place of TreeNode";

#[derive(Clone, PartialEq)]
pub enum RustType {
    /// A number, `bool`, `char`, `String` or `str`.
    Plain(String),
    Vec(Box<RustType>),
    Slice(Box<RustType>),
    Array(Box<RustType>, usize),
    Tuple(Vec<RustType>),
    Option(Box<RustType>),
    LinkedList,
    Tree,
    Nodes(NodeKind),
}

impl RustType {
    /// Converts the type behind a `&`, which may also be a slice or `str`.
    pub fn borrowed(written: &syn::Type) -> Result<RustType> {
        match written {
            syn::Type::Slice(slice) => {
                Ok(RustType::Slice(Box::new(RustType::at_level(&slice.elem, 2)?)))
            }
            _ if type_name(written) == "str" => Ok(RustType::Plain("str".to_string())),
            _ => RustType::owned(written),
        }
    }

    pub fn owned(written: &syn::Type) -> Result<RustType> {
        RustType::at_level(written, 1)
    }

    fn at_level(written: &syn::Type, level: usize) -> Result<RustType> {
        ensure!(
            level <= MAX_TYPE_DEPTH,
            "line {} of the signature: a type is nested more than {MAX_TYPE_DEPTH} levels deep; use a flatter type",
            written.span().start().line
        );
        let inner = |written| RustType::at_level(written, level + 1);
        let unsupported = || {
            let text = written.span().source_text().unwrap_or_default();
            anyhow!("the type `{text}` is not supported; {SUPPORTED}")
        };
        if let syn::Type::Array(array) = written
            && let Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) = &array.len
        {
            let item = inner(&array.elem)?;
            return Ok(RustType::Array(Box::new(item), length.base10_parse()?));
        }
        if let syn::Type::Tuple(tuple) = written
            && (2..=6).contains(&tuple.elems.len())
        {
            let fields: Result<_> = tuple.elems.iter().map(inner).collect();
            return Ok(RustType::Tuple(fields?));
        }
        if let [outer @ .., last] = &type_names(written)[..]
            && outer == ["Option", "Rc", "RefCell"]
            && let Some(kind) = NodeKind::from_rust_name(last)
        {
            return Ok(RustType::Nodes(kind));
        }
        let name = type_name(written);
        match (name.as_str(), type_argument(written)) {
            ("bool" | "char" | "f32" | "f64" | "String", None) => Ok(RustType::Plain(name)),
            (_, None) if Integer::named(&name).is_some() => Ok(RustType::Plain(name)),
            ("Vec", Some(item)) => Ok(RustType::Vec(Box::new(inner(item)?))),
            ("Option", Some(item)) if type_names(item) == ["Box", "ListNode"] => {
                Ok(RustType::LinkedList)
            }
            ("Option", Some(item)) if type_names(item) == ["Rc", "RefCell", "TreeNode"] => {
                Ok(RustType::Tree)
            }
            // In an option of an option, the two nulls could not be told apart.
            ("Option", Some(item)) if type_name(item) != "Option" => {
                Ok(RustType::Option(Box::new(inner(item)?)))
            }
            _ => Err(unsupported()),
        }
    }

    /// Returns the owned type that can hold a value of this type.
    pub fn to_variable(&self) -> RustType {
        match self {
            RustType::Slice(item) => RustType::Vec(item.clone()),
            _ if self.is("str") => RustType::Plain("String".to_string()),
            _ => self.clone(),
        }
    }

    pub fn is(&self, name: &str) -> bool {
        matches!(self, RustType::Plain(own) if own == name)
    }

    /// Whether this is a list. A list of bytes is treated as a string.
    pub fn is_list(&self) -> bool {
        match self {
            RustType::Vec(item) | RustType::Slice(item) => !item.is("u8"),
            RustType::Option(item) => item.is_list(),
            RustType::Array(..) => true,
            _ => false,
        }
    }

    pub fn can_change_in_place(&self) -> bool {
        match self {
            RustType::Option(_) => false,
            RustType::LinkedList | RustType::Tree => true,
            _ => self.is_list(),
        }
    }

    /// Whether `test` holds for this type, or for any type inside it.
    pub fn has_part(&self, test: &impl Fn(&RustType) -> bool) -> bool {
        test(self)
            || match self {
                RustType::Vec(item)
                | RustType::Slice(item)
                | RustType::Array(item, _)
                | RustType::Option(item) => item.has_part(test),
                RustType::Tuple(fields) => fields.iter().any(|field| field.has_part(test)),
                RustType::Plain(_) | RustType::LinkedList | RustType::Tree | RustType::Nodes(_) => {
                    false
                }
            }
    }
}

impl fmt::Display for RustType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RustType::Plain(name) => write!(f, "{name}"),
            RustType::Vec(item) => write!(f, "Vec<{item}>"),
            RustType::Slice(item) => write!(f, "[{item}]"),
            RustType::Array(item, length) => write!(f, "[{item}; {length}]"),
            RustType::Tuple(fields) => {
                let fields: Vec<String> = fields.iter().map(RustType::to_string).collect();
                write!(f, "({})", fields.join(", "))
            }
            RustType::Option(item) => write!(f, "Option<{item}>"),
            RustType::LinkedList => write!(f, "Option<Box<ListNode>>"),
            RustType::Tree => write!(f, "Option<Rc<RefCell<TreeNode>>>"),
            RustType::Nodes(kind) => write!(f, "Option<Rc<RefCell<{}>>>", kind.rust_name()),
        }
    }
}
