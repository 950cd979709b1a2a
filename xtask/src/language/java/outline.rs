//! The names that a driver needs in order to refer to a file's classes.
//!
//! The scan only proposes names. javac decides whether a call of them compiles.

use super::names::{dotted_name, is_in_word, tokens};

pub struct Outline {
    /// Each class with the classes around it, as in `Solution.Point`. Outer classes come first.
    classes: Vec<String>,
    /// The full name in each import.
    imports: Vec<String>,
    solve_methods: Vec<SolveMethod>,
}

/// The declaration of a method named `solve`.
struct SolveMethod {
    class: String,
    is_static: bool,
    parameters: Vec<JavaParameter>,
}

pub struct JavaParameter {
    pub ty: String,
    pub name: String,
}

impl Outline {
    pub fn of(source: &str) -> Outline {
        let tokens = tokens(source);
        let (mut classes, mut imports, mut solve_methods) = (Vec::new(), Vec::new(), Vec::new());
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
                    next_class = Some(path.clone());
                    classes.push(path);
                }
                // Directly inside a class, only a field's initializer can call `solve`.
                ["solve", "(", ..] if !before.contains(&"=") => {
                    if let Some(class) = enclosing {
                        let is_static = before.contains(&"static");
                        let parameters = parameters(&tokens[at + 2..]);
                        solve_methods.push(SolveMethod { class, is_static, parameters });
                    }
                }
                _ => {}
            }
            if matches!(tokens[at], "{" | "}" | ";") {
                statement_start = at + 1;
            }
        }
        classes.sort_by_key(|path| depth(path));
        Outline { classes, imports, solve_methods }
    }

    /// The expressions that `solve` might be called on, such as `new Solution()`. The method whose
    /// parameters are most like the `wanted` ones comes first, so one build is usually enough.
    pub fn receivers(&self, wanted: &[JavaParameter]) -> Vec<String> {
        let mut methods: Vec<&SolveMethod> = self.solve_methods.iter().collect();
        methods.sort_by_key(|SolveMethod { class, parameters, .. }| {
            let has_other_types =
                parameters.iter().map(|it| &it.ty).ne(wanted.iter().map(|it| &it.ty));
            let has_other_names =
                parameters.iter().map(|it| &it.name).ne(wanted.iter().map(|it| &it.name));
            (has_other_types, has_other_names, simple_name(class) != "Solution", depth(class))
        });
        // Each call gets a new object, so that no field carries over.
        let on_object = |class: &str| format!("new {class}()");
        let declared = methods.iter().map(|method| {
            if method.is_static { method.class.clone() } else { on_object(&method.class) }
        });
        let inherited = self.path_of("Solution").map(on_object);

        let mut receivers = Vec::new();
        for receiver in declared.chain(inherited) {
            if !receivers.contains(&receiver) {
                receivers.push(receiver);
            }
        }
        receivers
    }

    /// How another file of the package refers to the class that this file calls `name`.
    /// Returns `None` if the file neither declares nor imports such a class.
    pub fn path_of(&self, name: &str) -> Option<&str> {
        let path = self.classes.iter().chain(&self.imports).find(|it| simple_name(it) == name)?;
        Some(path.trim_start_matches("static."))
    }
}

/// Parses a parameter list, from the token after its opening parenthesis.
fn parameters(tokens: &[&str]) -> Vec<JavaParameter> {
    let list = tokens.split(|token| *token == ")").next().unwrap_or_default();
    let mut parameters = Vec::new();
    for parameter in list.split(|token| *token == ",") {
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
