//! A crate made from a Rust signature, as interview sites show one.

mod generator;
mod read;
mod sources;
mod types;

use anyhow::{Result, ensure};

use crate::calls::Passing;
use crate::catalogue::settings::{AnyOrder, Mode, Settings};
use types::RustType;

/// Sites accept a decimal number that is off by so much.
const TOLERANCE: f64 = 1e-5;

/// What is left of a signature once its bodies, comments and wrappers are gone.
pub struct Outline {
    /// None for a function.
    class: Option<String>,
    /// `solve` alone, or else `new` and then the other methods.
    functions: Vec<Function>,
}

struct Function {
    /// Like a parameter's, it has `r#` in front if it is a keyword.
    name: String,
    parameters: Vec<Parameter>,
    /// None if it returns nothing, and for `new`.
    result: Option<RustType>,
}

struct Parameter {
    name: String,
    passing: Passing,
    /// Less any `&` or `&mut` in front.
    ty: RustType,
}

impl Outline {
    /// Sets how the answers are compared.
    pub fn configure(&self, settings: &mut Settings, any_order: Option<AnyOrder>) -> Result<()> {
        let outputs: Vec<&RustType> = self.functions.iter().flat_map(Function::outputs).collect();
        ensure!(
            any_order.is_none() || outputs.iter().any(|ty| ty.is_list()),
            "--any-order is for an answer that is a list, and this signature has none"
        );
        settings.compare = Some(Mode::Values);
        settings.any_order = any_order;
        if outputs.iter().any(|ty| ty.has_part(&|part| part.is("f32") || part.is("f64"))) {
            settings.tolerance = Some(TOLERANCE);
        }
        Ok(())
    }

    /// The name by which a call in writing asks for this function.
    fn called<'a>(&'a self, function: &'a Function) -> &'a str {
        match &self.class {
            Some(class) if function.name == "new" => class,
            _ => plain(&function.name),
        }
    }
}

impl Function {
    fn changed(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|it| it.passing == Passing::Changed)
    }

    /// What it is judged by.
    fn outputs(&self) -> impl Iterator<Item = &RustType> {
        self.result.iter().chain(self.changed().map(|parameter| &parameter.ty))
    }
}

/// A name less any `r#`.
fn plain(name: &str) -> &str {
    name.trim_start_matches("r#")
}
