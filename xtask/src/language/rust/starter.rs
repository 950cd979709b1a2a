//! The file that an attempt starts from. In Rust it is derived from the reference, not stored.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;

use crate::catalogue::problem::Problem;
use crate::support::files;
use crate::support::text::code::{Dialect, items, mask, words};

/// An item of Rust source.
struct Item {
    /// From its keyword, less attributes; comments inside it are kept.
    text: String,
    masked: String,
    /// Its doc comment, and what it derives.
    documentation: String,
}

impl Item {
    fn all_in_file(path: &Path) -> Result<Vec<Item>> {
        Ok(Item::all_in(&files::read_text(path)?))
    }

    fn all_in(source: &str) -> Vec<Item> {
        let masked = mask(source, Dialect::Rust);
        let item = |Range { start, end }| {
            let above =
                source[..start].lines().rev().map(str::trim).skip_while(|line| line.is_empty());
            let mut documentation: Vec<&str> =
                above.take_while(|line| line.starts_with("///")).collect();
            documentation.reverse();
            let mut code: &str = &masked[start..end];
            while let Some((_, rest)) = code.split_once(']').filter(|_| code.starts_with('#')) {
                code = rest.trim_start();
            }
            let attributes = source[start..end - code.len()].lines();
            documentation.extend(attributes.filter(|line| line.starts_with("#[derive")));
            Item {
                text: source[end - code.len()..end].to_string(),
                masked: code.to_string(),
                documentation: documentation.iter().map(|line| format!("{line}\n")).collect(),
            }
        };
        items(&masked).into_iter().map(item).collect()
    }

    /// What stands before its braces.
    fn head(&self) -> &str {
        self.text[..self.masked.find('{').unwrap_or(self.text.len())].trim_end()
    }

    /// The items within its braces.
    fn members(&self) -> Vec<Item> {
        let inside =
            self.masked.find('{').and_then(|open| self.text.get(open + 1..self.text.len() - 1));
        Item::all_in(inside.unwrap_or_default())
    }

    fn opens_with(&self, start: &[&str]) -> bool {
        words(&self.masked).map(|(_, word)| word).take(start.len()).eq(start.iter().copied())
    }

    /// A function's signature, with nothing done. Which arguments change would be a hint.
    fn emptied(&self, indent: &str) -> String {
        let head = self.head().replace("(mut ", "(").replace(" mut ", " ");
        format!("{indent}{head} {{\n{indent}    todo!()\n{indent}}}\n")
    }
}

fn mentions(code: &str, name: &str) -> bool {
    words(code).any(|(_, word)| word == name)
}

/// None unless the reference hands a `solve`, or a type that it implements, to its library.
pub fn typed(problem: &Problem) -> Result<Option<String>> {
    let Some(library) = problem.package.library() else { return Ok(None) };
    let library_name = problem.package.name.replace('-', "_");
    let (library, reference) =
        (Item::all_in_file(&library)?, Item::all_in_file(&problem.reference().source)?);
    let find = |start: &[&str]| reference.iter().find(|item| item.opens_with(start));
    let Some(main) = find(&["fn", "main"]).filter(|main| mentions(&main.masked, &library_name))
    else {
        return Ok(None);
    };

    let handed_over = |item: &'_ Item| {
        let (_, name) = item.head().strip_prefix("impl ")?.split_once(" for ")?;
        mentions(&main.masked, name).then(|| name.to_string())
    };
    let task = if let Some(solve) = find(&["fn", "solve"]) {
        solve.emptied("")
    } else if let Some((design, name)) =
        reference.iter().find_map(|item| Some((item, handed_over(item)?)))
    {
        let methods: Vec<String> =
            design.members().iter().map(|method| method.emptied("    ")).collect();
        let (head, methods) = (design.head(), methods.join("\n"));
        format!(
            "struct {name} {{\n    // Your fields. What the methods do is told below.\n}}\n\n{head} {{\n{methods}}}\n"
        )
    } else {
        return Ok(None);
    };

    let mut given = outline(&library, |_| true);
    let mut imports = imports(&reference, &library_name, &task);
    if !given.is_empty() {
        imports.push(format!("use {library_name}::*;\n"));
    }
    imports.sort_by_key(|line| (!line.starts_with("use std"), line.clone()));
    let context = mask(&format!("{task} {}", given.concat()), Dialect::Rust);
    for dir in problem.package.dependencies()?.into_iter().filter_map(|(_, dir)| dir) {
        let mut sources = files::entries(&dir.join("src"))?;
        sources.sort();
        for path in sources.iter().filter(|path| files::extension(path) == "rs") {
            given.extend(outline(&Item::all_in_file(path)?, |name| mentions(&context, name)));
        }
    }
    let run = library.iter().find(|item| item.opens_with(&["pub", "fn", "run"]));
    let brief = run.map_or("", |run| &run.documentation);
    let mut text = format!("{}\n{brief}{task}\n{}\n", imports.concat(), main.text);
    if !given.is_empty() {
        text += "\n// What you are given:\n";
        text.extend(
            given.iter().flat_map(|part| [""].into_iter().chain(part.lines())).map(commented),
        );
    }
    Ok(Some(text.trim_start().to_string()))
}

fn commented(line: &str) -> String {
    format!("// {line}").trim_end().to_string() + "\n"
}

/// Those of the reference's imports that `task` needs. The others would tell how it is solved.
fn imports(reference: &[Item], library: &str, task: &str) -> Vec<String> {
    let uses = reference
        .iter()
        .filter(|item| item.opens_with(&["use"]) && !item.opens_with(&["use", library]));
    let needed = |item: &Item| {
        let (path, names) = item.masked.rsplit_once("::")?;
        let names: Vec<&str> =
            words(names).map(|(_, name)| name).filter(|name| mentions(task, name)).collect();
        match &names[..] {
            _ if path.contains('{') || item.masked.contains(['*']) => {
                Some(format!("{}\n", item.text))
            }
            [] => None,
            [name] => Some(format!("{path}::{name};\n")),
            _ => Some(format!("{path}::{{{}}};\n", names.join(", "))),
        }
    };
    uses.filter_map(needed).collect()
}

/// The public types and constants with a `wanted` name, and the signatures of their methods.
fn outline(items: &[Item], wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let part = |item: &Item| match words(item.head()).map(|(_, word)| word).collect::<Vec<_>>()[..]
    {
        ["pub", "struct", name, ..] if wanted(name) && !item.masked[3..].contains("pub ") => {
            Some(format!("{}{}", item.documentation, item.head()))
        }
        ["pub", "struct" | "enum" | "const" | "type" | "trait", name, ..] if wanted(name) => {
            Some(format!("{}{}", item.documentation, item.text))
        }
        // With `impl<T> Grid<T>`, the words are `impl T Grid T`.
        ["impl", name] | ["impl", _, name, _] if name != "for" && wanted(name) => {
            let methods =
                item.members().into_iter().filter(|method| method.opens_with(&["pub", "fn"]));
            let methods: String =
                methods.map(|method| format!("    {};\n", method.head())).collect();
            (!methods.is_empty()).then(|| format!("{} {{\n{methods}}}", item.head()))
        }
        _ => None,
    };
    items.iter().filter_map(part).collect()
}
