//! Converts Rust types to the [`Type`]s that every language supports.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};
use syn::{Expr, Fields, Item, Lit, Visibility};

use crate::calls::{Enum, Field, Integer, MAX_TYPE_DEPTH, NodeKind, Record, Type, Variant};
use crate::catalogue::package::Package;
use crate::support::files;
use crate::support::syntax::{RustFile, doc, plain_name, type_argument, type_names};

const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

/// The types that a problem's library defines, or imports from other crates of the workspace.
pub struct Scope {
    /// Each definition by its name, with the name of its crate.
    items: HashMap<String, (String, Item)>,
    /// The records made for tuples and ranges, each with the name that was requested for it.
    unnamed: Vec<(String, Arc<Record>)>,
    depth: usize,
}

impl Scope {
    pub fn of(package: &Package) -> Result<Self> {
        let mut crates: Vec<_> = package.dependencies()?.into_iter().collect();
        // The problem's own crate comes last, so that its names win.
        crates.push((package.name.clone(), Some(package.dir.clone())));
        let mut items = HashMap::new();
        for (name, dir) in crates {
            let Some(dir) = dir.filter(|_| name != "testgen") else { continue };
            let mut sources = files::entries(&dir.join("src"))?;
            sources.retain(|path| files::extension(path) == "rs" && !path.ends_with("main.rs"));
            sources.sort();
            for path in sources {
                for item in RustFile::read(&path)?.items {
                    let ident = match &item {
                        Item::Struct(it) => &it.ident,
                        Item::Enum(it) => &it.ident,
                        Item::Type(it) => &it.ident,
                        _ => continue,
                    };
                    items.insert(ident.to_string(), (name.replace('-', "_"), item));
                }
            }
        }
        Ok(Scope { items, unnamed: Vec::new(), depth: 0 })
    }

    /// Returns the type, and its Rust source with full paths.
    pub fn resolve(&mut self, written: &syn::Type) -> Result<(Type, String)> {
        self.depth += 1;
        ensure!(
            self.depth <= MAX_TYPE_DEPTH,
            "the type `{}` holds itself, or is nested more than {MAX_TYPE_DEPTH} levels deep",
            text(written)
        );
        let resolved = match written {
            syn::Type::Reference(it) if it.mutability.is_none() => {
                let (ty, rust) = self.resolve(&it.elem)?;
                // A driver can only build these references with a long enough lifetime.
                let is_slice = matches!(*it.elem, syn::Type::Slice(_)) || rust == "str";
                (is_slice || matches!(ty, Type::Array(..))).then(|| (ty, format!("&{rust}")))
            }
            syn::Type::Slice(it) => {
                let (item, rust) = self.resolve(&it.elem)?;
                Some((list_of(item, &rust), format!("[{rust}]")))
            }
            syn::Type::Array(it) => match &it.len {
                Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) => {
                    let ((item, rust), length) = (self.resolve(&it.elem)?, length.base10_parse()?);
                    Some((Type::Array(Box::new(item), length), format!("[{rust}; {length}]")))
                }
                _ => None,
            },
            syn::Type::Tuple(it) => self.tuple(it, None)?,
            syn::Type::Path(_) => self.named(written)?,
            _ => None,
        };
        self.depth -= 1;
        resolved.ok_or_else(|| {
            anyhow!("the type `{}` is not one that every language has", text(written))
        })
    }

    fn named(&mut self, written: &syn::Type) -> Result<Option<(Type, String)>> {
        let names = type_names(written);
        let name = &names[0];
        let Some(inner) = type_argument(written) else { return self.plain(name) };
        if names == ["Option", "Box", "ListNode"]
            && let Some(node) = self.path_of("ListNode")
        {
            return Ok(Some((Type::LinkedList, format!("Option<Box<{node}>>"))));
        }
        if let [outer @ .., last] = &names[..]
            && outer == ["Option", "Rc", "RefCell"]
            && let Some(node) = self.path_of(last)
        {
            let kind = NodeKind::from_rust_name(last).filter(|_| node.starts_with("::kit::"));
            let ty = kind.map(Type::Nodes).or((last == "TreeNode").then_some(Type::Tree));
            return Ok(
                ty.map(|ty| (ty, format!("Option<std::rc::Rc<std::cell::RefCell<{node}>>>")))
            );
        }
        if !["Vec", "Option", "Grid", "Range"].contains(&name.as_str()) {
            return Ok(None);
        }
        let (item, rust) = self.resolve(inner)?;
        Ok(match (name.as_str(), item) {
            ("Vec", item) => Some((list_of(item, &rust), format!("Vec<{rust}>"))),
            ("Option", item) if item.is_node() || matches!(item, Type::Option(_)) => None,
            ("Option", item) => Some((Type::Option(Box::new(item)), format!("Option<{rust}>"))),
            ("Grid", item) => self
                .path_of("Grid")
                .map(|grid| (Type::Grid(Box::new(item)), format!("{grid}<{rust}>"))),
            (_, item) => {
                let field = |name: &str| Field {
                    name: name.into(),
                    doc: String::new(),
                    ty: item.clone(),
                    member: name.into(),
                };
                let doc = "From `start` up to, but not including, `end`.";
                Some((
                    self.unnamed("Range", doc, vec![field("start"), field("end")]),
                    format!("std::ops::Range<{rust}>"),
                ))
            }
        })
    }

    /// Resolves a name that has no type argument.
    fn plain(&mut self, name: &str) -> Result<Option<(Type, String)>> {
        let ty = match name {
            "bool" => Some(Type::Bool),
            "char" => Some(Type::Char),
            "f32" | "f64" => Some(Type::Float),
            "str" | "String" => Some(Type::Text),
            _ => Integer::named(name).map(Type::Integer),
        };
        if let Some(ty) = ty {
            return Ok(Some((ty, name.to_string())));
        }
        let (Some((_, item)), Some(path)) = (self.items.get(name).cloned(), self.path_of(name))
        else {
            return Ok(None);
        };
        let name = name.to_string();
        let ty = match item {
            Item::Type(alias) => {
                return match &*alias.ty {
                    syn::Type::Tuple(tuple) => self.tuple(tuple, Some(&alias)),
                    other => self.resolve(other).map(Some),
                };
            }
            Item::Struct(it) if it.generics.params.is_empty() && !it.fields.is_empty() => {
                if it.fields.iter().any(|field| !matches!(field.vis, Visibility::Public(_))) {
                    bail!("the struct `{name}` has a private field");
                }
                let fields = self.fields(&it.fields)?;
                Type::Record(Arc::new(Record {
                    name,
                    doc: doc(&it.attrs),
                    fields,
                    path: Some(path.clone()),
                }))
            }
            Item::Enum(it) if it.generics.params.is_empty() => {
                let mut variants = Vec::new();
                for variant in &it.variants {
                    let fields = self.fields(&variant.fields)?;
                    variants.push(Variant {
                        name: variant.ident.to_string(),
                        doc: doc(&variant.attrs),
                        fields,
                    });
                }
                Type::Enum(Arc::new(Enum {
                    name,
                    doc: doc(&it.attrs),
                    variants,
                    path: path.clone(),
                }))
            }
            _ => return Ok(None),
        };
        Ok(Some((ty, path)))
    }

    fn fields(&mut self, written: &Fields) -> Result<Vec<Field>> {
        let mut fields = Vec::new();
        for (index, field) in written.iter().enumerate() {
            let (name, member) = match &field.ident {
                Some(ident) => (plain_name(ident), ident.to_string()),
                None if written.len() == 1 => ("value".to_string(), "0".to_string()),
                None => (ordinal_name(index), index.to_string()),
            };
            fields.push(Field {
                name,
                doc: doc(&field.attrs),
                ty: self.resolve(&field.ty)?.0,
                member,
            });
        }
        Ok(fields)
    }

    /// An alias names the tuple, and a doc comment such as "`(row, column)`" names its fields.
    fn tuple(
        &mut self,
        tuple: &syn::TypeTuple,
        alias: Option<&syn::ItemType>,
    ) -> Result<Option<(Type, String)>> {
        let length = tuple.elems.len();
        if !(2..=ORDINALS.len()).contains(&length) {
            return Ok(None);
        }
        let doc = alias.map(|alias| doc(&alias.attrs)).unwrap_or_default();
        let documented = doc.split_once("`(").and_then(|(_, rest)| rest.split_once(")`"));
        let documented: Vec<&str> =
            documented.map_or(Vec::new(), |(names, _)| names.split(", ").collect());
        let is_documented = documented.len() == length
            && documented.iter().all(|name| syn::parse_str::<syn::Ident>(name).is_ok());

        let (mut fields, mut rust_types) = (Vec::new(), Vec::new());
        for (index, written) in tuple.elems.iter().enumerate() {
            let (ty, rust) = self.resolve(written)?;
            let name =
                if is_documented { documented[index].to_string() } else { ordinal_name(index) };
            fields.push(Field { name, doc: String::new(), ty, member: index.to_string() });
            rust_types.push(rust);
        }
        let name = match (alias, length) {
            (Some(alias), _) => alias.ident.to_string(),
            (None, 2) => "Pair".to_string(),
            (None, 3) => "Triple".to_string(),
            (None, _) => "Values".to_string(),
        };
        Ok(Some((self.unnamed(&name, &doc, fields), format!("({})", rust_types.join(", ")))))
    }

    /// Makes a record called `name`, with a number appended if that name is taken.
    fn unnamed(&mut self, name: &str, doc: &str, fields: Vec<Field>) -> Type {
        if let Some((_, known)) =
            self.unnamed.iter().find(|(wanted, it)| wanted == name && it.fields == fields)
        {
            return Type::Record(known.clone());
        }
        let is_taken = |name: &str| {
            self.unnamed.iter().any(|(_, record)| record.name == name)
                || matches!(self.items.get(name), Some((_, Item::Struct(_) | Item::Enum(_))))
        };
        let (mut free, mut number) = (name.to_string(), 1);
        while is_taken(&free) {
            number += 1;
            free = format!("{name}{number}");
        }
        let record = Arc::new(Record { name: free, doc: doc.to_string(), fields, path: None });
        self.unnamed.push((name.to_string(), record.clone()));
        Type::Record(record)
    }

    pub fn path_of(&self, name: &str) -> Option<String> {
        self.items.get(name).map(|(crate_name, _)| format!("::{crate_name}::{name}"))
    }
}

/// A list of bytes is treated as a string.
fn list_of(item: Type, rust: &str) -> Type {
    if rust == "u8" { Type::Text } else { Type::List(Box::new(item)) }
}

fn ordinal_name(index: usize) -> String {
    ORDINALS.get(index).map_or(format!("field{}", index + 1), |name| name.to_string())
}

fn text(written: &syn::Type) -> String {
    use syn::spanned::Spanned;
    written.span().source_text().unwrap_or_default()
}
