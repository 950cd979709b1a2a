//! What a candidate has to write: one function, or a class.

use std::collections::BTreeMap;

use super::{Type, Value};
use crate::support::text::names::is_same_name;

#[derive(Clone, Debug, Default, Hash)]
pub struct Signature {
    /// The name of the class to design, which in Rust is a trait. `None` for a function.
    pub class: Option<String>,
    /// The name that an interview site has for the function. An attempt may use it or `solve`.
    pub site_name: Option<String>,
    /// The class's doc comment.
    pub doc: String,
    /// Either `solve` alone, or `new` followed by the other methods.
    pub methods: Vec<Method>,
    pub constants: Vec<Constant>,
    /// The name of the problem's library in Rust code.
    pub library: String,
    /// The full Rust paths of `Grid` and of the node types, if the library can use them.
    pub paths: BTreeMap<&'static str, String>,
    /// The problem's cases are calls and answers in the [`notation`](super::notation), and not in a
    /// format of the problem's own.
    pub uses_notation: bool,
}

#[derive(Clone, Debug, Default, Hash)]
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
    /// The function must not change the argument: it is named by `read_only` in problem.toml, or is
    /// the original of a copy. Set only on a parameter that [`can_repeat`](Self::can_repeat).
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

    /// The names of the node types, in every language but Rust.
    pub fn node_names(&self) -> Vec<String> {
        let types = self.types().into_iter().filter(Type::is_node);
        types.filter_map(|ty| ty.defined_name().map(String::from)).collect()
    }

    /// Whether the signature has nodes that may point anywhere.
    pub fn has_nodes(&self) -> bool {
        self.types().iter().any(|ty| matches!(ty, Type::Nodes(_)))
    }

    pub fn has_read_only(&self) -> bool {
        self.methods.iter().flat_map(|method| &method.parameters).any(|it| it.is_read_only)
    }

    /// The name of the class or the function, before any language has spelt it.
    pub fn entry_name(&self) -> &str {
        self.class.as_deref().or(self.site_name.as_deref()).unwrap_or("solve")
    }

    /// The name that users know a method by: a constructor has its class's.
    pub fn name_of<'a>(&'a self, method: &'a Method) -> &'a str {
        if self.class.is_none() || method.name == "new" { self.entry_name() } else { &method.name }
    }

    /// Whether an attempt may have `word` as the name of its function or class.
    pub fn is_entry_name(&self, word: &str) -> bool {
        match &self.class {
            // A name that is a keyword gets an underscore.
            Some(class) => word.trim_end_matches('_') == class,
            None => word == "solve" || self.is_site_name(word),
        }
    }

    /// Whether `word` is the site's name for the function, in any naming style.
    pub fn is_site_name(&self, word: &str) -> bool {
        word != "Solution" && self.site_name.as_ref().is_some_and(|name| is_same_name(name, word))
    }

    /// Whether the problem was copied from an interview site, so that starters take its form.
    pub fn is_from_site(&self) -> bool {
        self.site_name.is_some() || self.class.is_some() && self.uses_notation
    }

    /// Whether the site has the function in a class `Solution`. The sites that call every function
    /// `solution` have no such class, except in Java.
    pub fn has_solution_class(&self) -> bool {
        self.site_name.as_ref().is_some_and(|name| name != "solution")
    }
}

impl Method {
    /// Returns the types by which a call is judged: its result, then each argument that it changes.
    pub fn outputs(&self) -> Vec<&Type> {
        let changed = self.parameters.iter().filter(|it| it.passing == Passing::Changed);
        self.result.iter().chain(changed.map(|parameter| &parameter.ty)).collect()
    }

    /// The position of the argument that the result is a copy of. A method that borrows nodes and
    /// returns their kind has to make new ones.
    pub fn original(&self) -> Option<usize> {
        let result = self.result.as_ref().filter(|ty| matches!(ty, Type::Nodes(_)))?;
        self.parameters.iter().position(|it| it.ty == *result && it.passing == Passing::Borrowed)
    }

    pub fn is_original(&self, parameter: &Parameter) -> bool {
        self.original().is_some_and(|position| self.parameters[position].name == parameter.name)
    }
}

impl Parameter {
    /// Whether several calls may share one value of this parameter. See [`wire`](super::wire).
    pub fn can_repeat(&self) -> bool {
        self.passing == Passing::Borrowed && !self.ty.is_scalar()
    }
}
