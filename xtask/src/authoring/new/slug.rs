//! The rules for a problem's name.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use serde::Deserialize;

use crate::catalogue::package::{Package, read_toml};
use crate::catalogue::workspace::Workspace;
use crate::support::files::{self, shown};

const MAX_LENGTH: usize = 64;
/// A slug made from a title is cut to this length, to stay easy to type.
const TYPED_LENGTH: usize = 40;

/// Rust's keywords and own crates, cargo's folders, Windows's devices, and this workspace's names.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield  alloc core proc-macro std test  build deps examples incremental target \
    aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 \
    lpt7 lpt8 lpt9  crates problems kit testgen xtask";

fn is_reserved(slug: &str) -> bool {
    RESERVED.split_whitespace().any(|word| word == slug)
}

pub fn is_well_formed(slug: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    slug.len() <= MAX_LENGTH
        && slug.starts_with(|c: char| c.is_ascii_lowercase())
        && slug.split('-').all(is_word)
}

/// Makes a slug that is well formed and not reserved, from any title.
pub fn from_title(title: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(title, " ").to_lowercase().replace('\'', "");
    let mut slug = String::new();
    for word in ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if !slug.is_empty() && slug.len() + word.len() > TYPED_LENGTH {
            break;
        }
        slug += &format!("{}-", &word[..word.len().min(TYPED_LENGTH)]);
    }
    match slug.trim_end_matches('-') {
        "" => "problem".to_string(),
        slug if is_well_formed(slug) && !is_reserved(slug) => slug.to_string(),
        slug => format!("p-{slug}"),
    }
}

/// The names that are in use in a workspace, each with a description of its owner.
pub struct Taken(BTreeMap<String, String>);

#[derive(Deserialize)]
struct Lockfile {
    #[serde(default)]
    package: Vec<Locked>,
}

#[derive(Deserialize)]
struct Locked {
    name: String,
    /// `None` for a crate of the workspace, which may have been removed since.
    source: Option<String>,
}

impl Taken {
    pub fn in_workspace(workspace: &Workspace) -> Result<Self> {
        let mut owners = BTreeMap::new();
        // Cargo ignores the difference between `_` and `-`, and some file systems ignore case.
        let mut claim =
            |name: &str, owner| owners.insert(name.to_lowercase().replace('_', "-"), owner);
        let lockfile = workspace.root.join("Cargo.lock");
        if lockfile.is_file() {
            let packages = read_toml::<Lockfile>(&lockfile)?.package;
            for locked in packages.iter().filter(|it| it.source.is_some()) {
                claim(&locked.name, format!("a package in {}", shown(&lockfile)));
            }
        }
        for dir in files::entries(&workspace.root.join("crates"))? {
            if let Ok(package) = Package::load(&dir) {
                for binary in &package.binaries {
                    claim(&binary.name, format!("the binary {}", shown(&binary.source)));
                }
                claim(&package.name, format!("the crate {}", shown(&dir)));
            }
            claim(&files::name(&dir), format!("the crate {}", shown(&dir)));
        }
        Ok(Taken(owners))
    }

    pub fn check_free(&self, name: &str) -> Result<()> {
        let Some(owner) = self.0.get(name) else { return Ok(()) };
        bail!("`{name}` is taken by {owner}; choose another name")
    }

    /// Refuses a slug that cannot be a new crate's.
    pub fn check(&self, slug: &str) -> Result<()> {
        ensure!(
            is_well_formed(slug),
            "`{slug}` is no slug: use up to {MAX_LENGTH} lower-case letters, digits and single \
             dashes, with a letter first, such as `{}`",
            from_title(slug)
        );
        self.check_free(slug)?;
        ensure!(
            !is_reserved(slug),
            "`{slug}` is reserved by Rust, cargo or this tool; try `{}`",
            from_title(slug)
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_become_slugs_that_can_be_typed() {
        for (title, slug) in [
            ("G. Castle Defense", "g-castle-defense"),
            ("Bob's Café", "bobs-cafe"),
            ("2048", "p-2048"),
            ("Match", "p-match"),
            ("Задача", "zadacha"),
            ("?!", "problem"),
        ] {
            assert_eq!(from_title(title), slug);
        }
    }

    #[test]
    fn any_title_gives_a_slug_that_new_takes() {
        let mut random = fastrand::Rng::with_seed(1);
        let reserved: Vec<&str> = RESERVED.split_whitespace().collect();
        for _ in 0..5000 {
            let pieces = (0..random.usize(..12)).map(|_| match random.u8(..5) {
                0 => reserved[random.usize(..reserved.len())].to_string(),
                1 => random.alphanumeric().to_string().repeat(random.usize(..80)),
                2 => random.char(..'\u{d7a4}').to_string(),
                3 => random.char(..).to_string(),
                _ => random.char(..'\x7f').to_string(),
            });
            let title: String = pieces.collect();
            let slug = from_title(&title);
            assert!(Taken(BTreeMap::new()).check(&slug).is_ok(), "{title:?} gave {slug:?}");
            assert!(slug.len() <= TYPED_LENGTH + "p-".len(), "{title:?} gave {slug:?}");
        }
    }
}
