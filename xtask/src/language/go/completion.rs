//! Completes a function attempt as interview sites do: with a package clause, and with the standard
//! packages that the compiler finds missing. No line number changes.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use regex_lite::Regex;

use super::outline::Outline;
use super::starter::declarations_in;
use crate::language::CompileError;
use crate::language::source::{Built, Source};
use crate::support::files;

/// `compile` gets the completed source, and more code for its driver.
pub fn build(source: &Source, compile: impl Fn(&Source, &str) -> Result<Built>) -> Result<Built> {
    let Ok(text) = str::from_utf8(&source.text) else { return compile(source, "") };
    let undefined = Regex::new(r"(?m): undefined: (\w+)$").expect("a valid pattern");
    let file = Outline::of(text);
    let (mut imports, mut built_ins) = (BTreeSet::new(), BTreeSet::new());
    // The compiler stops after ten errors, so one round may not name all that is missing.
    loop {
        let completed =
            Source { text: with_imports(text, &file, &imports).into(), ..source.clone() };
        let mut built = compile(&completed, &definitions(&built_ins))?;
        let Err(CompileError::Compiler(errors)) = &mut built.program else { return Ok(built) };
        let names: BTreeSet<String> =
            undefined.captures_iter(errors).map(|it| it[1].into()).collect();
        let supplied = imports.len() + built_ins.len();
        let mut packages: Vec<&String> = names.iter().collect();
        packages.retain(|name| {
            file.tokens.windows(2).any(|it| it[0].text == *name && it[1].text == ".")
        });
        if !packages.is_empty() {
            let library = super::build::standard_library(source)?;
            imports.extend(packages.iter().filter_map(|name| standard_package(&library, name)));
        }
        built_ins.extend(["min", "max"].into_iter().filter(|name| names.contains(*name)));
        if imports.len() + built_ins.len() == supplied {
            if let Some(name) =
                packages.iter().find(|it| ["cmp", "maps", "slices"].contains(&it.as_str()))
            {
                *errors += &format!("The package `{name}` needs Go 1.21 or later.\n");
            }
            return Ok(built);
        }
    }
}

fn with_imports(text: &str, file: &Outline, imports: &BTreeSet<String>) -> String {
    let imports: String = imports.iter().map(|path| format!("; import \"{path}\"")).collect();
    let mut tokens = file.tokens.iter().filter(|token| token.text != "\n");
    match (tokens.next(), tokens.next()) {
        (Some(keyword), Some(name)) if keyword.text == "package" => {
            let (clause, rest) = text.split_at(name.start + name.text.len());
            [clause, &imports, rest].concat()
        }
        // The comment makes the columns of the first line count from the user's text.
        _ => format!("package main{imports}; /*line :1:1*/{text}"),
    }
}

/// Finds the import path of the package `name`. Of `math/rand` and `crypto/rand`, the shorter wins.
fn standard_package(library: &Path, name: &str) -> Option<String> {
    let groups = files::entries(library).ok()?.into_iter().map(|group| files::name(&group));
    let groups = groups.filter(|group| !["cmd", "internal", "vendor"].contains(&group.as_str()));
    let paths = groups.map(|group| format!("{group}/{name}")).chain([name.to_string()]);
    paths.filter(|path| library.join(path).is_dir()).min_by_key(|path| (path.len(), path.clone()))
}

/// Defines these of `min` and `max`.
fn definitions(built_ins: &BTreeSet<&str>) -> String {
    if built_ins.is_empty() {
        return String::new();
    }
    let mut code = declarations_in(include_str!("runtime/min_max.go")).to_string();
    for (name, stand_in) in [("min", "whetstoneMin"), ("max", "whetstoneMax")] {
        if built_ins.contains(name) {
            code = code.replace(stand_in, name);
        }
    }
    code
}
