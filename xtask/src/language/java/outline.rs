//! The classes that a file declares or imports, and which of them have a `solve`.

use super::names::{dotted_name, is_in_word};

pub struct Outline {
    pub classes: Vec<Class>,
    /// Each name that is imported by itself, in full.
    pub imports: Vec<String>,
}

pub struct Class {
    pub name: String,
    /// With the classes around it, as in `Solution.Point`.
    pub path: String,
    pub has_solve: bool,
    /// Whether some `solve` of it is not static.
    pub needs_instance: bool,
}

impl Outline {
    pub fn of(tokens: &[&str]) -> Outline {
        let mut classes: Vec<Class> = Vec::new();
        let mut imports = Vec::new();
        // For each brace that is open, the index of the class whose body it starts.
        let mut open: Vec<Option<usize>> = Vec::new();
        let mut declared = None;
        let mut statement_start = 0;
        for at in 0..tokens.len() {
            let around = open.last().copied().flatten();
            let before = &tokens[statement_start..at];
            match tokens[at..] {
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => _ = open.pop(),
                ["import", ..] => imports.push(dotted_name(&tokens[at + 1..]).join(".")),
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if name.starts_with(is_in_word) && before.last() != Some(&".") =>
                {
                    let path = match around {
                        Some(outer) => format!("{}.{name}", classes[outer].path),
                        None => name.to_string(),
                    };
                    declared = Some(classes.len());
                    let name = name.to_string();
                    classes.push(Class { name, path, has_solve: false, needs_instance: false });
                }
                // Directly in a class, only a field's value could be a call.
                ["solve", "(", ..] if !before.contains(&"=") => {
                    if let Some(index) = around {
                        classes[index].has_solve = true;
                        classes[index].needs_instance |= !before.contains(&"static");
                    }
                }
                _ => {}
            }
            if matches!(tokens[at], "{" | "}" | ";") {
                statement_start = at + 1;
            }
        }
        // The outermost of a name is the one that is meant.
        classes.sort_by_key(|class| class.path.matches('.').count());
        Outline { classes, imports }
    }

    /// The class whose `solve` is the attempt.
    pub fn solver(&self) -> Option<&Class> {
        let solvers = self.classes.iter().filter(|class| class.has_solve);
        solvers.min_by_key(|class| class.name != "Solution")
    }

    pub fn class(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name == name)
    }

    /// How another file of the package refers to what this one calls `name`.
    pub fn path_of(&self, name: &str) -> Option<&str> {
        if let Some(class) = self.class(name) {
            return Some(&class.path);
        }
        let import = self.imports.iter().find(|path| path.ends_with(&format!(".{name}")))?;
        Some(import.trim_start_matches("static."))
    }
}
