//! Reads mistakes.toml: a problem's common bugs, each an edit of its reference.

use anyhow::{Result, ensure};
use serde::Deserialize;
use toml::Spanned;

use super::package::read_toml;
use super::problem::Problem;
use crate::support::files::{self, shown};

pub const FILE: &str = "mistakes.toml";
const MOST_MISTAKES: usize = 20;

pub struct CommonMistake {
    pub name: String,
    /// The file and the line of its entry.
    pub place: String,
    /// The reference's source with the mistake in it.
    pub code: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entries {
    #[serde(default)]
    mistake: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    find: Spanned<String>,
    replace: String,
}

impl Problem {
    pub fn mistakes(&self) -> Result<Vec<CommonMistake>> {
        let mut entries = files::entries(&self.dir)?.into_iter();
        let Some(path) = entries.find(|it| files::name(it).eq_ignore_ascii_case(FILE)) else {
            return Ok(Vec::new());
        };
        let (text, Entries { mistake: entries }) = (files::read_text(&path)?, read_toml(&path)?);
        ensure!(
            entries.len() <= MOST_MISTAKES,
            "{} has over {MOST_MISTAKES} mistakes; keep the common ones",
            shown(&path)
        );
        let source = &self.reference().source;
        let reference = files::read_text(source)?;
        let mut mistakes = Vec::new();
        for Entry { name, find, replace } in entries {
            let line = files::line_at(text.as_bytes(), find.span().start);
            let place = format!("{}:{line}", shown(&path));
            let matches = reference.matches(find.get_ref()).count();
            ensure!(
                matches == 1,
                "{place}: `find` occurs {matches} times in {}; give a text that occurs once",
                shown(source)
            );
            let code = reference.replace(find.get_ref(), &replace);
            mistakes.push(CommonMistake { name, place, code });
        }
        Ok(mistakes)
    }
}
