//! Renames a problem: its crate, its binaries, its library in their code, and its folder.

use std::path::Path;

use anyhow::Result;
use regex_lite::{Captures, Regex};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::new::slug::Taken;
use super::remove::require_movable;
use crate::catalogue::package::Role;
use crate::catalogue::settings;
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::support::files;
use crate::support::syntax::{edited, tokens};

/// Holds a [`Rename`] from its commit until the practice folder has followed it.
pub const PENDING_FILE: &str = ".xtask-rename";

#[derive(Serialize, Deserialize)]
pub struct Rename {
    pub old: String,
    pub new: String,
}

impl Rename {
    /// The caller holds the workspace's lock.
    pub fn commit(&self, workspace: &Workspace) -> Result<()> {
        let Rename { old, new } = self;
        require_movable(workspace, old)?;
        let problem = workspace.problem(old)?;
        let taken = Taken::in_workspace(workspace)?;
        taken.check(new)?;

        let mut transaction = Transaction::new(&workspace.root);
        let mut edit = |path: &Path, change: &dyn Fn(&str) -> String| {
            // A file that is not UTF-8 is no source of cargo's.
            let Ok(text) = String::from_utf8(files::read(path)?) else { return Ok(()) };
            let changed = change(&text);
            if changed == text { Ok(()) } else { transaction.overwrite(path, changed.as_bytes()) }
        };
        edit(&problem.package.dir.join("Cargo.toml"), &|text| {
            self.in_toml(text, "name|path|default-run")
        })?;
        if problem.dir.join(settings::FILE).is_file() {
            edit(&problem.dir.join(settings::FILE), &|text| self.in_toml(text, "too_slow"))?;
        }
        for later in workspace.followers(old)? {
            let path = settings::path_in(&workspace.problem_dir(&later))?;
            edit(&path, &|text| self.in_toml(text, "follows"))?;
        }
        if problem.package.library().is_some() && problem.package.name == *old {
            let entries = WalkDir::new(&problem.package.dir)
                .into_iter()
                .filter_entry(|it| it.file_name() != "target");
            for entry in entries {
                let path = entry?.into_path();
                if files::extension(&path) == "rs" && !path.to_string_lossy().contains(files::STAGE)
                {
                    edit(&path, &|code| self.in_rust(code))?;
                }
            }
        }

        for binary in problem.package.binaries.iter().filter(|it| it.role != Role::Reference) {
            taken.check_free(&binary.name.replacen(old, new, 1))?;
        }
        for path in files::entries(&problem.package.dir.join("src/bin"))? {
            if let Some(rest) =
                files::name(&path).strip_prefix(old).filter(|it| it.starts_with(['-', '.']))
            {
                transaction.rename(&path, &path.with_file_name(format!("{new}{rest}")))?;
            }
        }
        transaction.rename(&problem.package.dir, &workspace.crate_dir(new))?;
        transaction.rename(&problem.dir, &workspace.problem_dir(new))?;
        transaction.create(&workspace.root.join(PENDING_FILE), &serde_json::to_vec(self)?)?;
        transaction.commit()
    }

    /// Renames the slug where it starts a name in a string, on the lines that set one of `keys`.
    fn in_toml(&self, text: &str, keys: &str) -> String {
        let regex = |pattern: String| Regex::new(&pattern).expect("a valid pattern");
        let setting = regex(format!(r"(?m)^\s*(?:{keys})\s*=\s*(?:\[[^\]]*\]|.*)"));
        let name = regex(format!(r#"(["']|bin/){}(["'.-])"#, regex_lite::escape(&self.old)));
        let renamed = |line: &Captures| {
            name.replace_all(&line[0], format!("${{1}}{}${{2}}", self.new)).into_owned()
        };
        setting.replace_all(text, renamed).into_owned()
    }

    /// Renames the problem's library where it starts a path. A variable or a method may have its name.
    pub fn in_rust(&self, code: &str) -> String {
        let [old, new] = [&self.old, &self.new].map(|slug| slug.replace('-', "_"));
        let tokens = tokens(code);
        let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
        let mut edits = Vec::new();
        for at in (0..tokens.len()).filter(|&at| text(at) == old) {
            let before = [3, 2, 1].map(|back| at.checked_sub(back).map_or("", text));
            let is_inside_path = match before {
                [owner, ":", ":"] => syn::parse_str::<syn::Path>(owner).is_ok(),
                [_, _, last] => last == ".",
            };
            let starts_path = [text(at + 1), text(at + 2)] == [":", ":"] && text(at + 3) != "<";
            if starts_path && !is_inside_path || ["use", "crate"].contains(&before[2]) {
                edits.push((tokens[at].range.clone(), new.clone()));
            }
        }
        edited(code, edits)
    }
}
