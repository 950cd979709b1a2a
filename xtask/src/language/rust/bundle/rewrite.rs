//! Edits to Rust source that leave its comments and literals alone.

use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::support::files::{self, shown};
use crate::support::text::code::{Dialect, item_end, items, mask, words};

/// Deeper than this, a link makes the folders loop.
const MAX_MODULE_DEPTH: usize = 16;

pub struct Code {
    pub text: String,
    pub masked: String,
}

impl Code {
    fn new(text: String) -> Self {
        Code { masked: mask(&text, Dialect::Rust), text }
    }

    /// A crate's root file, with its modules written out in place and its tests left out.
    pub fn read_crate(root: &Path) -> Result<Self> {
        Self::read_module(root, root.parent().unwrap_or(root), 0)
    }

    fn read_module(path: &Path, dir: &Path, depth: usize) -> Result<Self> {
        ensure!(depth < MAX_MODULE_DEPTH, "{}: modules nest too deeply", shown(path));
        let code = Code::new(files::read_text(path)?);
        let is_test = |item: &Range<usize>| code.masked[item.clone()].starts_with("#[cfg(test)]");
        // Blanked and not cut, so that what follows keeps its line numbers.
        let lines_of = |item: &Range<usize>| code.text[item.clone()].matches('\n').count();
        let mut edits = Vec::new();
        for item in items(&code.masked) {
            let text = &code.masked[item.clone()];
            if is_test(&item) {
                edits.push((item.clone(), "\n".repeat(lines_of(&item))));
            } else if let [.., (_, "mod"), (_, name)] = words(text).collect::<Vec<_>>()[..]
                && text.ends_with(';')
                && let Some(file) = [format!("{name}.rs"), format!("{name}/mod.rs")]
                    .iter()
                    .map(|file| dir.join(file))
                    .find(|file| file.is_file())
            {
                let body = Self::read_module(&file, &dir.join(name), depth + 1)?.indented();
                edits.push((item.end - 1..item.end, format!(" {{\n{body}}}\n")));
            }
        }
        Ok(code.edited(edits))
    }

    /// `edits` are in order, and do not overlap.
    fn edited(&self, edits: Vec<(Range<usize>, String)>) -> Self {
        let mut text = self.text.clone();
        for (range, replacement) in edits.into_iter().rev() {
            text.replace_range(range, &replacement);
        }
        Code::new(text)
    }

    /// Less these items, and the documentation above each.
    pub fn without(&self, items: impl Iterator<Item = Range<usize>>) -> Self {
        let cut = |item: Range<usize>| {
            let above = self.text[..item.start].split_inclusive('\n').rev();
            let documentation: usize =
                above.take_while(|line| line.starts_with("///")).map(str::len).sum();
            let line_end = usize::from(self.text[item.end..].starts_with('\n'));
            (item.start - documentation..item.end + line_end, String::new())
        };
        self.edited(items.map(cut).collect())
    }

    /// Where `name` starts a path, and what follows its `::`.
    fn paths_from<'a>(&'a self, name: &str) -> impl Iterator<Item = (usize, &'a str)> {
        let code = &self.masked;
        let starts =
            words(code).filter(move |&(at, word)| word == name && !code[..at].ends_with("::"));
        starts.filter_map(|(at, word)| Some((at, code[at + word.len()..].strip_prefix("::")?)))
    }

    /// The names that are taken from `library`; `*` if it could be any.
    pub fn uses_of(&self, library: &str) -> Vec<&str> {
        let mut names = Vec::new();
        for (_, rest) in self.paths_from(library) {
            let group = if rest.starts_with('{') { &rest[..item_end(rest, 0)] } else { "" };
            match words(rest).next() {
                _ if rest.starts_with('*') || group.contains('*') => names.push("*"),
                Some((0, name)) => names.push(name),
                _ => names.extend(words(group).map(|(_, name)| name)),
            }
        }
        let all: Vec<&str> = words(&self.masked).map(|(_, word)| word).collect();
        names.extend(all.windows(3).any(|run| run == ["use", library, "as"]).then_some("*"));
        names
    }

    fn module_names(&self) -> impl Iterator<Item = &str> {
        let pairs = words(&self.masked).zip(words(&self.masked).skip(1));
        pairs.filter(|((_, first), _)| *first == "mod").map(|(_, (_, name))| name)
    }

    pub fn declares_module(&self, name: &str) -> bool {
        self.module_names().any(|module| module == name)
    }

    pub fn has_modules(&self) -> bool {
        self.module_names().next().is_some()
    }

    pub fn words_outside_modules(&self) -> impl Iterator<Item = &str> {
        let items = items(&self.masked).into_iter().map(|item| &self.masked[item]);
        let outside =
            items.filter(|item| !item.starts_with("mod ") && !item.starts_with("pub mod "));
        outside.flat_map(|item| words(item).map(|(_, word)| word))
    }

    /// As it has to read once the `libraries` are modules of one crate, and it is `own` of them.
    pub fn with_paths_from_root(&self, own: Option<&str>, libraries: &[String]) -> Self {
        let mut edits = Vec::new();
        for library in libraries {
            edits.extend(self.paths_from(library).map(|(at, _)| (at..at, "crate::".to_string())));
        }
        if let Some(own) = own {
            let after = |(at, _)| at + "crate::".len();
            edits
                .extend(self.paths_from("crate").map(after).map(|at| (at..at, format!("{own}::"))));
        }
        edits.sort_by_key(|(range, _)| range.start);
        self.edited(edits)
    }

    /// One level deeper, with no two blank lines in a row. The inside of a literal stays as it is.
    pub fn indented(&self) -> String {
        let (mut indented, mut start) = (String::new(), 0);
        for line in self.masked.split_inclusive('\n') {
            match self.text[start..start + line.len()].trim_end() {
                "" if indented.is_empty() || indented.ends_with("\n\n") => {}
                "" => indented.push('\n'),
                text => indented += &format!("    {text}\n"),
            }
            start += line.len();
        }
        indented.trim_end().to_string() + "\n"
    }
}
