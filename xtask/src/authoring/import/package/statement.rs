//! A package's statement: the text if it is Markdown, and the title if it is LaTeX.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regex_lite::Regex;

use super::ContestPackage;
use crate::support::files;
use crate::support::text::encoding::clean;

impl ContestPackage {
    pub(super) fn read_statement(&mut self) -> Result<()> {
        let mut paths = Vec::new();
        for folder in ["statement", "problem_statement"] {
            paths.extend(files::entries(&self.dir.join(folder))?);
        }
        paths.retain(|path| path.is_file() && files::name(path).starts_with("problem."));
        paths.sort_by_key(|path| (!is_english(path), path.clone()));

        if let Some(path) = first_with(&paths, "md") {
            let text = read_leniently(path)?;
            // Samples are always shown after the statement, so their placeholders are removed.
            let text = text.replace("{{nextsample}}", "").replace("{{remainingsamples}}", "");
            self.statement = Some(self.with_constants(&text));
            self.used.push(path.to_path_buf());
        }
        if self.settings.title.is_none()
            && let Some(path) = first_with(&paths, "tex")
        {
            self.settings.title = problem_name(&read_leniently(path)?);
        }
        Ok(())
    }
}

/// Reads text lossily: a character in an old encoding is no reason to refuse the cases.
fn read_leniently(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&clean(&files::read(path)?)).into_owned())
}

fn first_with<'a>(paths: &'a [PathBuf], extension: &str) -> Option<&'a Path> {
    paths.iter().find(|path| files::extension(path) == extension).map(PathBuf::as_path)
}

/// A statement with no language in its name is in English.
fn is_english(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem == "problem" || stem == "problem.en")
}

fn problem_name(latex: &str) -> Option<String> {
    let plain = r"(?m)^%%\s*plainproblemname:(.*)$";
    let typeset = r"(?m)^[^%\n]*\\problemname\s*\{((?:[^{}]|\{[^{}]*\})*)\}";
    for pattern in [plain, typeset] {
        if let Some(found) = Regex::new(pattern).expect("the pattern is valid").captures(latex) {
            let mut name = found[1].split_whitespace().collect::<Vec<_>>().join(" ");
            for sign in ["&", "%", "#", "_", "$"] {
                name = name.replace(&format!("\\{sign}"), sign);
            }
            if !name.is_empty() {
                return Some(name);
            }
        }
    }
    None
}
