//! The types that a signature may use: those that `kit` can read and every language can spell.

use std::fmt;

use anyhow::{Result, anyhow};
use syn::spanned::Spanned;
use syn::{Expr, GenericArgument, Lit, PathArguments};

use crate::calls::Integer;

const SUPPORTED: &str = "a signature may have numbers of up to 64 bits, bool, char, String, Vec, \
    arrays, tuples, Option, Option<Box<ListNode>> and Option<Rc<RefCell<TreeNode>>>";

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
}

impl RustType {
    /// The type behind a `&`, which may also be a slice or `str`.
    pub fn borrowed(written: &syn::Type) -> Result<RustType> {
        match written {
            syn::Type::Slice(slice) => Ok(RustType::Slice(Box::new(RustType::owned(&slice.elem)?))),
            _ if name_of(written) == "str" => Ok(RustType::Plain("str".to_string())),
            _ => RustType::owned(written),
        }
    }

    pub fn owned(written: &syn::Type) -> Result<RustType> {
        let unsupported = || {
            let text = written.span().source_text().unwrap_or_default();
            anyhow!("the type `{text}` is not supported; {SUPPORTED}")
        };
        if let syn::Type::Array(array) = written
            && let Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) = &array.len
        {
            let item = RustType::owned(&array.elem)?;
            return Ok(RustType::Array(Box::new(item), length.base10_parse()?));
        }
        if let syn::Type::Tuple(tuple) = written
            && (2..=6).contains(&tuple.elems.len())
        {
            let fields: Result<_> = tuple.elems.iter().map(RustType::owned).collect();
            return Ok(RustType::Tuple(fields?));
        }
        let name = name_of(written);
        match (name.as_str(), inside(written)) {
            ("bool" | "char" | "f32" | "f64" | "String", None) => Ok(RustType::Plain(name)),
            (_, None) if Integer::named(&name).is_some() => Ok(RustType::Plain(name)),
            ("Vec", Some(item)) => Ok(RustType::Vec(Box::new(RustType::owned(item)?))),
            ("Option", Some(item)) if nest_of(item) == ["Box", "ListNode"] => {
                Ok(RustType::LinkedList)
            }
            ("Option", Some(item)) if nest_of(item) == ["Rc", "RefCell", "TreeNode"] => {
                Ok(RustType::Tree)
            }
            // Two nulls could not be told apart.
            ("Option", Some(item)) if name_of(item) != "Option" => {
                Ok(RustType::Option(Box::new(RustType::owned(item)?)))
            }
            _ => Err(unsupported()),
        }
    }

    /// The type of a variable that can hold it.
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

    /// Bytes are none: they stand for text.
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

    pub fn has_floats(&self) -> bool {
        self.to_string().contains("f32") || self.to_string().contains("f64")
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
        }
    }
}

fn last_segment(written: &syn::Type) -> Option<&syn::PathSegment> {
    let syn::Type::Path(path) = written else { return None };
    path.path.segments.last()
}

/// `Vec`, of `std::vec::Vec<i32>`. Empty if the type has no name.
fn name_of(written: &syn::Type) -> String {
    last_segment(written).map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// The `T` of `Name<T>`.
fn inside(written: &syn::Type) -> Option<&syn::Type> {
    let PathArguments::AngleBracketed(inside) = &last_segment(written)?.arguments else {
        return None;
    };
    match inside.args.first()? {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    }
}

/// The names in `A<B<C>>`.
fn nest_of(written: &syn::Type) -> Vec<String> {
    std::iter::successors(Some(written), |outer| inside(outer)).map(name_of).collect()
}
