//! Makes a crate from a signature, as interview sites show one.

mod generator;
mod read;
mod sources;
mod translate;
mod types;

use anyhow::{Result, ensure};

use crate::calls::{NodeKind, Passing};
use crate::catalogue::settings::{AnyOrder, Mode, Settings, is_identifier};
use types::RustType;

/// Sites accept a decimal number that is off by so much.
const TOLERANCE: f64 = 1e-5;

/// A signature without its bodies, comments and wrappers.
pub struct Outline {
    /// The class's name. `None` for a function.
    class: Option<String>,
    /// The name that the pasted function had. `None` for a class.
    site_name: Option<String>,
    /// Either `solve` alone, or `new` followed by the other methods.
    functions: Vec<Function>,
}

struct Function {
    /// The name, with `r#` in front if it is a keyword. The same holds for a parameter's name.
    name: String,
    parameters: Vec<RustParameter>,
    /// The result's type. `None` if the function returns nothing, and for `new`.
    result: Option<RustType>,
}

struct RustParameter {
    name: String,
    passing: Passing,
    /// The type, without a leading `&` or `&mut`.
    ty: RustType,
}

impl Outline {
    /// Sets the function's name, and how the answers are compared.
    pub fn configure(&self, settings: &mut Settings, any_order: Option<AnyOrder>) -> Result<()> {
        let outputs: Vec<&RustType> = self.functions.iter().flat_map(Function::outputs).collect();
        ensure!(
            any_order.is_none() || outputs.iter().any(|ty| ty.is_list()),
            "--any-order is for an answer that is a list, and this signature has none"
        );
        settings.function = self.site_name.clone().filter(|it| it != "solve" && is_identifier(it));
        settings.compare = Some(Mode::Values);
        settings.any_order = any_order;
        if outputs.iter().any(|ty| ty.has_part(&|part| part.is("f32") || part.is("f64"))) {
            settings.tolerance = Some(TOLERANCE);
        }
        Ok(())
    }

    /// The names of `kit`'s node types that the signature uses, sorted.
    pub fn node_names(&self) -> Vec<&'static str> {
        let mut nodes = vec![(RustType::LinkedList, "ListNode"), (RustType::Tree, "TreeNode")];
        nodes.extend(NodeKind::ALL.map(|kind| (RustType::Nodes(kind), kind.rust_name())));
        nodes.retain(|(node, _)| {
            self.functions.iter().any(|function| {
                let mut types = function.parameters.iter().map(|it| &it.ty).chain(&function.result);
                types.any(|ty| ty.has_part(&|part| part == node))
            })
        });
        let mut names: Vec<&str> = nodes.into_iter().map(|(_, name)| name).collect();
        names.sort_unstable();
        names
    }

    /// Returns the name that a call in the notation uses for this function.
    fn called<'a>(&'a self, function: &'a Function) -> &'a str {
        match &self.class {
            Some(class) if function.name == "new" => class,
            _ => plain(&function.name),
        }
    }
}

impl Function {
    fn changed(&self) -> impl Iterator<Item = &RustParameter> {
        self.parameters.iter().filter(|it| it.passing == Passing::Changed)
    }

    /// The argument that the result is a copy of, as in [`Method::original`](crate::calls::Method).
    fn original(&self) -> Option<&RustParameter> {
        let result = self.result.as_ref().filter(|ty| matches!(ty, RustType::Nodes(_)))?;
        self.parameters.iter().find(|it| it.ty == *result && it.passing == Passing::Borrowed)
    }

    /// Returns the types by which a call is judged.
    fn outputs(&self) -> impl Iterator<Item = &RustType> {
        self.result.iter().chain(self.changed().map(|parameter| &parameter.ty))
    }
}

/// Returns a name without its `r#` prefix.
fn plain(name: &str) -> &str {
    name.trim_start_matches("r#")
}
