//! The names that `javac` and `java` need for a file, whose class may have any name.

use std::path::{Path, PathBuf};

use crate::language::definitions::{is_in_word, tokens};

pub struct Names {
    /// The file stem that `javac` requires: the name of the public class, if there is one.
    pub file: String,
    /// The class that holds `main`, with its package.
    pub main: String,
    /// The file's package, as a relative path.
    pub package: PathBuf,
    /// The packages that the file imports with `*`, as relative paths.
    pub imported: Vec<PathBuf>,
}

impl Names {
    pub fn in_source(source: &str, path: &Path) -> Names {
        let (mut package, mut imported) = (Vec::new(), Vec::new());
        let (mut class, mut depth, mut is_public) = ("", 0, false);
        let (mut public, mut main) = (None, None);
        // Since Java 25 `main` may stand outside any class. The file then names the class.
        let mut is_compact = false;
        let tokens = tokens(source);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["{", ..] => (depth, is_public) = (depth + 1, false),
                ["}", ..] => depth -= 1,
                ["package", ..] => package = dotted_name(&tokens[at + 1..]),
                ["import", ..] => {
                    if let [parts @ .., "*"] = &dotted_name(&tokens[at + 1..])[..] {
                        imported.push(PathBuf::from_iter(parts));
                    }
                }
                ["public", ..] if depth == 0 => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if depth == 0 => {
                    class = name;
                    if is_public {
                        public = Some(name);
                    }
                }
                ["void", "main", ..] if depth == 0 => is_compact = true,
                ["void", "main", ..] if main.is_none() || public == Some(class) => {
                    main = Some(class)
                }
                _ => {}
            }
        }
        if is_compact {
            (public, main) = (Some("Main"), Some("Main"));
        }
        // A class may inherit its `main`. If it has none at all, the launcher reports that.
        if main.is_none() && !class.is_empty() {
            main = public.or(Some(class));
        }
        let stem = path.file_stem().and_then(|stem| stem.to_str());
        let plain_stem = stem.filter(|stem| stem.chars().all(is_in_word));
        let file = public.or(plain_stem).or(main).unwrap_or("Main");
        Names {
            file: file.to_string(),
            main: [&package[..], &[main.unwrap_or(file)]].concat().join("."),
            package: PathBuf::from_iter(package),
            imported,
        }
    }
}

/// The parts of the `a.b.c;` that `tokens` starts with.
pub fn dotted_name<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let name = tokens.iter().copied().take_while(|&token| token != ";");
    name.filter(|&token| token == "*" || token.starts_with(is_in_word)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn main_need_not_be_in_the_public_class() {
        let names = super::Names::in_source(
            "package a.b; // public class Decoy {}\n public final class Lib { class In { char c = '}'; } }\n\
             class Go { public static void main(String[] args) {} }",
            "sum.java".as_ref(),
        );
        assert_eq!((&*names.file, &*names.main), ("Lib", "a.b.Go"));
    }
}
