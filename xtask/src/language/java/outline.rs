//! The names that a driver needs in order to refer to a file's classes.
//!
//! The scan only proposes names. javac decides whether a call of them compiles.

use super::names::dotted_name;
use crate::language::definitions::{group, is_in_word};

pub struct Outline {
    /// Each class with the classes around it, as in `Solution.Point`. Outer classes come first.
    classes: Vec<String>,
    /// The full name in each import.
    imports: Vec<String>,
    methods: Vec<JavaMethod>,
    /// The components of all records.
    pub components: Vec<JavaParameter>,
}

/// The declaration of a method or a constructor.
struct JavaMethod {
    name: String,
    class: String,
    is_static: bool,
    parameters: Vec<JavaParameter>,
}

/// A method that a driver may call.
#[derive(PartialEq)]
pub struct Callee {
    /// Such as `new Solution().solve`.
    pub expression: String,
    pub parameters: Vec<JavaParameter>,
}

#[derive(Clone, PartialEq)]
pub struct JavaParameter {
    pub ty: String,
    pub name: String,
}

impl Outline {
    pub fn of(tokens: &[&str]) -> Outline {
        let mut components = Vec::new();
        let (mut classes, mut imports, mut methods) = (Vec::new(), Vec::new(), Vec::new());
        // For each open brace, the class whose body it starts, if any.
        let mut open_braces: Vec<Option<String>> = Vec::new();
        let mut next_class = None;
        let mut statement_start = 0;
        for at in 0..tokens.len() {
            let enclosing = open_braces.last().cloned().flatten();
            let before = &tokens[statement_start..at];
            match tokens[at..] {
                ["{", ..] => open_braces.push(next_class.take()),
                ["}", ..] => _ = open_braces.pop(),
                ["import", ..] => imports.push(dotted_name(&tokens[at + 1..]).join(".")),
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if name.starts_with(is_in_word) && before.last() != Some(&".") =>
                {
                    let path = match enclosing {
                        Some(outer) => format!("{outer}.{name}"),
                        None => name.to_string(),
                    };
                    if tokens[at] == "record" {
                        components.extend(parameters(&tokens[at + 2..]));
                    }
                    next_class = Some(path.clone());
                    classes.push(path);
                }
                // Directly inside a class, only a field's initializer can call a method.
                [name, "(", ..] if !before.contains(&"=") => {
                    if let Some(class) = enclosing {
                        let (name, is_static) = (name.to_string(), before.contains(&"static"));
                        let parameters = parameters(&tokens[at + 1..]);
                        methods.push(JavaMethod { name, class, is_static, parameters });
                    }
                }
                _ => {}
            }
            if matches!(tokens[at], "{" | "}" | ";") {
                statement_start = at + 1;
            }
        }
        classes.sort_by_key(|path| depth(path));
        Outline { classes, imports, methods, components }
    }

    /// The methods that may be the function `name`. The one whose parameters are most like the
    /// `wanted` ones comes first, so one build is usually enough.
    pub fn callees(&self, name: &str, wanted: &[JavaParameter]) -> Vec<Callee> {
        // Each call gets a new object, so that no field carries over.
        let on_object = |class: &str| format!("new {class}().{name}");
        let mut callees = Vec::new();
        for JavaMethod { class, is_static, parameters, .. } in self.methods_like(name, wanted) {
            let expression = if *is_static { format!("{class}.{name}") } else { on_object(class) };
            callees.push(Callee { expression, parameters: parameters.clone() });
        }
        // `Solution` may inherit the method.
        if let Some(expression) = self.path_of("Solution").map(on_object)
            && callees.iter().all(|it| it.expression != expression)
        {
            callees.push(Callee { expression, parameters: Vec::new() });
        }
        callees
    }

    /// The parameters that a method or the constructor of `class` declares.
    pub fn parameters_of(
        &self,
        class: &str,
        name: &str,
        wanted: &[JavaParameter],
    ) -> Vec<JavaParameter> {
        let mut methods = self.methods_like(name, wanted).into_iter();
        methods
            .find(|it| simple_name(&it.class) == class)
            .map_or(Vec::new(), |it| it.parameters.clone())
    }

    fn methods_like(&self, name: &str, wanted: &[JavaParameter]) -> Vec<&JavaMethod> {
        let mut methods: Vec<&JavaMethod> =
            self.methods.iter().filter(|it| it.name == name).collect();
        methods.sort_by_key(|JavaMethod { class, parameters, .. }| {
            let has_other_types =
                parameters.iter().map(|it| &it.ty).ne(wanted.iter().map(|it| &it.ty));
            let has_other_names =
                parameters.iter().map(|it| &it.name).ne(wanted.iter().map(|it| &it.name));
            let has_other_count = parameters.len() != wanted.len();
            let is_elsewhere = simple_name(class) != "Solution";
            (has_other_count, has_other_types, has_other_names, is_elsewhere, depth(class))
        });
        methods
    }

    /// How another file of the package refers to the class that this file calls `name`.
    /// Returns `None` if the file neither declares nor imports such a class.
    pub fn path_of(&self, name: &str) -> Option<&str> {
        let path = self.classes.iter().chain(&self.imports).find(|it| simple_name(it) == name)?;
        Some(path.trim_start_matches("static."))
    }
}

/// Parses a parameter list, from its opening parenthesis.
fn parameters(tokens: &[&str]) -> Vec<JavaParameter> {
    let ["(", list @ .., ")"] = group(tokens, ["(", ")"]) else { return Vec::new() };
    let (mut parameters, mut depth) = (Vec::new(), 0);
    let is_separator = |token: &&str| {
        depth += i32::from(*token == "<") - i32::from(*token == ">");
        *token == "," && depth == 0
    };
    for parameter in list.split(is_separator) {
        if let ["final", ty @ .., name] | [ty @ .., name] = parameter {
            parameters.push(JavaParameter { ty: ty.concat(), name: name.to_string() });
        }
    }
    parameters
}

fn simple_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

fn depth(path: &str) -> usize {
    path.matches('.').count()
}
