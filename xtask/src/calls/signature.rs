//! What a candidate has to write: one function, or a class.

use std::collections::BTreeMap;

use super::{Type, Value};

#[derive(Clone, Debug, Hash)]
pub struct Signature {
    /// The name of the class to design, which in Rust is a trait. `None` for a function.
    pub class: Option<String>,
    /// The class's doc comment.
    pub doc: String,
    /// Either `solve` alone, or `new` followed by the other methods.
    pub methods: Vec<Method>,
    pub constants: Vec<Constant>,
    /// The name of the problem's library in Rust code.
    pub library: String,
    /// The full Rust paths of `Grid`, `ListNode` and `TreeNode`, if the library can use them.
    pub paths: BTreeMap<&'static str, String>,
    /// The problem's cases are calls and answers in the [`notation`](super::notation), and not in a
    /// format of the problem's own.
    pub uses_notation: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Method {
    pub name: String,
    pub doc: String,
    /// `&self` or `&mut self`, as in the trait. `None` for `solve` and `new`.
    pub receiver: Option<String>,
    pub parameters: Vec<Parameter>,
    /// The result's type. `None` if the method returns nothing, and for `new`.
    pub result: Option<Type>,
    /// The result's type in Rust, with full paths.
    pub rust_result: String,
}

#[derive(Clone, Debug, Hash)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    pub passing: Passing,
    /// Every call gets the same value, so the function must not change it. Set by `read_only` in
    /// problem.toml, and only on a parameter that [`can_repeat`](Self::can_repeat).
    pub is_read_only: bool,
    /// The parameter's Rust type, with full paths and without a leading `&` or `&mut`.
    pub rust: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Passing {
    Owned,
    Borrowed,
    /// The function changes the argument in place, and the changed value is judged.
    Changed,
}

/// A public integer constant of the problem's library.
#[derive(Clone, Debug, Hash)]
pub struct Constant {
    pub name: String,
    pub doc: String,
    pub ty: Type,
    pub value: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    /// An index into [`Signature::methods`].
    pub method: usize,
    pub arguments: Vec<Value>,
}

impl Signature {
    /// Returns every type in the signature once, each after the types that it contains.
    pub fn types(&self) -> Vec<Type> {
        let mut all = Vec::new();
        for method in &self.methods {
            for ty in method.parameters.iter().map(|parameter| &parameter.ty).chain(&method.result)
            {
                ty.add_with_parts(&mut all);
            }
        }
        all
    }

    pub fn has_read_only(&self) -> bool {
        self.methods.iter().flat_map(|method| &method.parameters).any(|it| it.is_read_only)
    }

    /// The name that an attempt has to define.
    pub fn entry_name(&self) -> &str {
        self.class.as_deref().unwrap_or("solve")
    }

    /// Returns all the signature's doc comments as one text, for searching.
    pub fn all_docs(&self) -> String {
        let mut docs = vec![self.doc.as_str()];
        docs.extend(self.methods.iter().map(|method| method.doc.as_str()));
        let types = self.types();
        for ty in &types {
            if let Type::Record(record) = ty {
                docs.push(&record.doc);
                docs.extend(record.fields.iter().map(|field| field.doc.as_str()));
            }
        }
        docs.join("\n")
    }
}

impl Method {
    /// Returns the types by which a call is judged: its result, then each argument that it changes.
    pub fn outputs(&self) -> Vec<&Type> {
        let changed = self.parameters.iter().filter(|it| it.passing == Passing::Changed);
        self.result.iter().chain(changed.map(|parameter| &parameter.ty)).collect()
    }
}

impl Parameter {
    /// Whether several calls may share one value of this parameter. See [`wire`](super::wire).
    pub fn can_repeat(&self) -> bool {
        self.passing == Passing::Borrowed && !self.ty.is_scalar()
    }
}
