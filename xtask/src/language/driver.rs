//! Generates the part of a driver that depends on the signature, in any compiled language.
//!
//! A driver reads calls from the [`wire`](crate::calls::wire), makes them, and writes their results.
//! This module decides what is read and written, and in which order. A language only spells it:
//! it implements [`DriverSyntax`], which is mostly a table of templates with `$placeholders`.
//!
//! A *codec* is the code that reads or writes one type. Templates refer to a codec by its name.

use crate::calls::{Enum, Field, Links, Method, Parameter, Passing, Signature, Type, Variant};

/// How one language spells a driver.
pub trait DriverSyntax {
    const STATEMENTS: Statements;

    /// Never called with a [`Type::Grid`], which is read and written as a list of lists.
    fn codec(&self, ty: &Type) -> Codec;

    fn type_name(&self, ty: &Type) -> String;

    fn field_name(&self, field: &Field) -> String;

    fn link_name(&self, name: &str) -> String {
        name.to_string()
    }

    fn variant_name(&self, owner: &Enum, variant: &Variant) -> String;

    /// The type of the `variable` that holds an argument.
    fn variable_type(&self, parameter: &Parameter, _variable: &str) -> String {
        self.type_name(&parameter.ty)
    }

    /// The expression that passes `variable` as an argument.
    fn argument(&self, _parameter: &Parameter, variable: &str) -> String {
        variable.to_string()
    }

    /// The function that converts what was read for this argument's variable or this field into the
    /// user's own type. Empty if there is nothing to convert.
    fn adapter(&self, _name: &str) -> String {
        String::new()
    }

    /// Statements that call the user's code, and store any return value in `result`.
    fn call(&self, method: &Method, arguments: &str) -> String;
}

/// A language's templates for single statements. Each comment lists the placeholders. Those that read
/// a value have `$adapter` too.
pub struct Statements {
    /// Reads an argument into a new variable: `$variable`, `$type`, `$codec`.
    pub read_argument: &'static str,
    /// Declares storage that outlives a call, for an argument that can repeat: `$variable`, `$type`.
    pub declare_repeatable: &'static str,
    /// Reads a marker word into the new boolean `$is_sent`, and then the argument if the marker is
    /// set: `$is_sent`, `$variable`, `$type`, `$codec`.
    pub read_repeatable: &'static str,
    /// Writes a variable: `$variable`, `$codec`.
    pub write: &'static str,
    /// Runs `$body` only if `$condition` holds.
    pub only_if: &'static str,
    /// One branch of a switch: `$index`, `$body`.
    pub case: &'static str,
    /// An expression that reads one word.
    pub read_word: &'static str,
    /// Reads a field into a new variable, or writes a field: `$name`, `$variable`, `$codec`.
    pub field: Template,
    /// Sets a field where a struct is built: `$name`, `$variable`.
    pub initializer: &'static str,
    /// Sets a link of `node` from the list `targets`, or adds the link to it: `$name`, `$index`.
    pub link: Template,
    /// The same for a field that holds all the links of a node: `$name`.
    pub link_list: Template,
    /// Refuses the result unless the nodes that were written last are all new, or all ones that
    /// were read: `$are_new`.
    pub require_nodes: &'static str,
}

/// The text that reads something, and the text that writes it.
#[derive(Clone, Copy)]
pub struct Template {
    pub read: &'static str,
    pub write: &'static str,
}

/// Where a language gets the codec of a type.
pub enum Codec {
    /// The language's fixed code has a codec of this name.
    Fixed(&'static str),
    /// The template defines the codec `$codec` for `$type`.
    ///
    /// A list or an option also has `$item_codec` and `$item_type`. A record has `$fields`, the
    /// statements for its fields, and two lists with commas: `$variables` and `$initializers`.
    /// Nodes have `$links`, the statements for their links.
    Generated(Template),
    /// The codec of an enum. `whole` has `$codec`, `$type`, `$variant_names` and `$variants`.
    /// The last is `variant` filled in once for each variant, with `$index`, `$variant` and the
    /// placeholders of a record.
    ByVariant { whole: Template, variant: Template },
}

/// The generated pieces, which a language puts inside its loop over the calls and around it.
#[derive(Default)]
pub struct DriverCode {
    /// Definitions, each after those that it uses.
    pub codecs: String,
    /// Declarations of the arguments that outlive a call.
    pub variables: String,
    /// An expression for the index of the next method to call.
    pub method: &'static str,
    /// The branches of a switch on that index. Each reads a call, makes it and writes its outputs.
    pub cases: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Read,
    Write,
}

type Placeholders = Vec<(&'static str, String)>;

/// Generates only the codecs that the calls need, so that a user may reshape a record in any way
/// that the calls do not touch.
pub struct Generator<'a, S> {
    syntax: &'a S,
    /// The codec at index 3 is named `Codec3`.
    generated: Vec<(Type, Direction)>,
    code: DriverCode,
}

impl<'a, S: DriverSyntax> Generator<'a, S> {
    pub fn new(syntax: &'a S) -> Self {
        Generator { syntax, generated: Vec::new(), code: DriverCode::default() }
    }

    /// Generates the reader and the writer of `ty`, whether or not the calls need both.
    pub fn add_codecs(&mut self, ty: &Type) {
        self.codec(ty, Direction::Read);
        self.codec(ty, Direction::Write);
    }

    pub fn generate(mut self, signature: &Signature) -> DriverCode {
        for (index, method) in signature.methods.iter().enumerate() {
            let values = [("index", index.to_string()), ("body", self.call(index, method))];
            self.code.cases += &fill_line(S::STATEMENTS.case, &values);
        }
        self.code.method = if signature.class.is_some() { S::STATEMENTS.read_word } else { "0" };
        self.code
    }

    /// The statements that read one call of `method`, make it, and write its outputs.
    fn call(&mut self, index: usize, method: &Method) -> String {
        let (mut reads, mut arguments) = (String::new(), Vec::new());
        let (mut changed, mut read_only) = (String::new(), String::new());
        for (position, parameter) in method.parameters.iter().enumerate() {
            let variable = argument_variable(index, position);
            let is_sent = format!("{variable}_is_sent");
            let values = [
                ("variable", variable.clone()),
                ("is_sent", is_sent.clone()),
                ("adapter", self.syntax.adapter(&variable)),
                ("type", self.syntax.variable_type(parameter, &variable)),
                ("codec", self.codec(&parameter.ty, Direction::Read)),
            ];
            if parameter.can_repeat() {
                self.code.variables += &fill_line(S::STATEMENTS.declare_repeatable, &values);
                reads += &fill_line(S::STATEMENTS.read_repeatable, &values);
            } else {
                reads += &fill_line(S::STATEMENTS.read_argument, &values);
            }
            arguments.push(self.syntax.argument(parameter, &variable));

            if parameter.passing == Passing::Changed {
                changed += &self.write(&parameter.ty, &variable);
            }
            if parameter.is_read_only {
                let mut body = self.write(&parameter.ty, &variable);
                if method.is_original(parameter) {
                    body += &Self::require_nodes(false);
                }
                let values = [("condition", is_sent), ("body", body)];
                read_only += &fill_line(S::STATEMENTS.only_if, &values);
            }
        }
        let call = self.syntax.call(method, &arguments.join(", "));
        let mut result =
            method.result.as_ref().map(|ty| self.write(ty, "result")).unwrap_or_default();
        if method.original().is_some() {
            result += &Self::require_nodes(true);
        }
        format!("{reads}{call}\n{result}{changed}{read_only}")
    }

    fn require_nodes(are_new: bool) -> String {
        fill_line(S::STATEMENTS.require_nodes, &[("are_new", are_new.to_string())])
    }

    fn write(&mut self, ty: &Type, variable: &str) -> String {
        let codec = self.codec(ty, Direction::Write);
        fill_line(S::STATEMENTS.write, &[("variable", variable.to_string()), ("codec", codec)])
    }

    /// Returns the name of the codec of `ty`, and generates that codec on first use.
    fn codec(&mut self, ty: &Type, direction: Direction) -> String {
        if let Type::Grid(item) = ty {
            let row = Type::List(item.clone());
            return self.codec(&Type::List(Box::new(row)), direction);
        }
        let key = (ty.clone(), direction);
        if let Some(index) = self.generated.iter().position(|known| *known == key) {
            return format!("Codec{index}");
        }
        let (template, mut values) = match (self.syntax.codec(ty), ty) {
            (Codec::Fixed(name), _) => return name.to_string(),
            (Codec::Generated(template), _) => (template, self.parts(ty, direction)),
            (Codec::ByVariant { whole, variant }, Type::Enum(it)) => {
                (whole, self.variants(it, variant, direction))
            }
            (Codec::ByVariant { .. }, _) => unreachable!("only an enum has variants"),
        };
        let name = format!("Codec{}", self.generated.len());
        self.generated.push(key);
        values.extend([("codec", name.clone()), ("type", self.syntax.type_name(ty))]);
        self.code.codecs += &fill_line(template.text(direction), &values);
        name
    }

    fn parts(&mut self, ty: &Type, direction: Direction) -> Placeholders {
        match ty {
            Type::List(item) | Type::Array(item, _) | Type::Option(item) => vec![
                ("item_codec", self.codec(item, direction)),
                ("item_type", self.syntax.type_name(item)),
            ],
            Type::Record(record) => self.fields(&record.fields, direction),
            Type::Nodes(kind) => vec![("links", self.links(kind.links(), direction))],
            _ => Vec::new(),
        }
    }

    fn links(&self, links: Links, direction: Direction) -> String {
        let template = match links {
            Links::List(_) => S::STATEMENTS.link_list,
            Links::Single(_) => S::STATEMENTS.link,
        };
        let statement = |(index, name): (usize, &str)| {
            let values = [("name", self.syntax.link_name(name)), ("index", index.to_string())];
            fill_line(template.text(direction), &values)
        };
        links.names().into_iter().enumerate().map(statement).collect()
    }

    fn variants(&mut self, owner: &Enum, template: Template, direction: Direction) -> Placeholders {
        let (mut code, mut names) = (String::new(), Vec::new());
        for (index, variant) in owner.variants.iter().enumerate() {
            let name = self.syntax.variant_name(owner, variant);
            let mut values = self.fields(&variant.fields, direction);
            values.extend([("index", index.to_string()), ("variant", name.clone())]);
            code += &fill_line(template.text(direction), &values);
            names.push(name);
        }
        vec![("variants", code), ("variant_names", names.join(", "))]
    }

    fn fields(&mut self, fields: &[Field], direction: Direction) -> Placeholders {
        let (mut code, mut variables, mut initializers) = (String::new(), Vec::new(), Vec::new());
        for (index, field) in fields.iter().enumerate() {
            let variable = format!("field{index}");
            let values = [
                ("name", self.syntax.field_name(field)),
                ("adapter", self.syntax.adapter(&field.name)),
                ("variable", variable.clone()),
                ("codec", self.codec(&field.ty, direction)),
            ];
            code += &fill_line(S::STATEMENTS.field.text(direction), &values);
            initializers.push(fill(S::STATEMENTS.initializer, &values));
            variables.push(variable);
        }
        vec![
            ("fields", code),
            ("variables", variables.join(", ")),
            ("initializers", initializers.join(", ")),
        ]
    }
}

impl Template {
    fn text(self, direction: Direction) -> &'static str {
        match direction {
            Direction::Read => self.read,
            Direction::Write => self.write,
        }
    }
}

/// The name of the variable that holds the argument at `position` of the method at `index`.
pub fn argument_variable(index: usize, position: usize) -> String {
    format!("argument{index}_{position}")
}

/// Replaces each `$name` in `template`. A `$` in a value stays as it is: Java names may have one.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split('$');
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '_');
        let name = &piece[..piece.len() - rest.len()];
        let Some((_, value)) = values.iter().find(|(known, _)| *known == name) else {
            panic!("a template has the unknown placeholder ${name}: {template}");
        };
        text += value;
        text += rest;
    }
    text
}

fn fill_line(template: &str, values: &[(&str, String)]) -> String {
    fill(template, values) + "\n"
}
