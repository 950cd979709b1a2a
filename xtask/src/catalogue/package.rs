//! A crate under `crates/`, and the roles of its binaries.
//!
//! This is read from the folder and not from `cargo metadata`, which would cost
//! as much again as the build that follows.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::support::files;
use crate::support::text::names::natural;

#[derive(Clone, Debug)]
pub struct Package {
    /// What cargo calls it; usually the folder's name.
    pub name: String,
    pub dir: PathBuf,
    /// The reference first, then the others by name.
    pub binaries: Vec<Binary>,
}

#[derive(Clone, Debug)]
pub struct Binary {
    pub name: String,
    pub source: PathBuf,
    pub role: Role,
}

impl Binary {
    pub fn is_solver(&self) -> bool {
        matches!(self.role, Role::Reference | Role::Approach(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Reference,
    /// Another solver, and what follows the slug in its name.
    Approach(String),
    Generator,
    Checker,
    /// The name does not start with the slug.
    Unknown,
}

#[derive(Deserialize)]
struct Manifest {
    package: Target,
    #[serde(default)]
    bin: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    path: Option<PathBuf>,
}

/// Reads a TOML file of cargo's.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = files::read_text(path)?;
    toml::from_str(&text).map_err(|error| {
        let line = files::line_at(text.as_bytes(), error.span().map_or(0, |span| span.start));
        anyhow!("{}:{line}: {}", files::shown(path), error.message().trim_end())
    })
}

impl Package {
    pub fn load(dir: &Path) -> Result<Self> {
        let manifest: Manifest = read_toml(&dir.join("Cargo.toml"))?;
        let (slug, name) = (files::name(dir), manifest.package.name);

        let mut sources = BTreeMap::from([(name.clone(), dir.join("src/main.rs"))]);
        for path in files::entries(&dir.join("src/bin"))? {
            match files::name(&path).strip_suffix(".rs") {
                Some(stem) => sources.insert(stem.to_string(), path),
                None => sources.insert(files::name(&path), path.join("main.rs")),
            };
        }
        sources.retain(|_, source| source.is_file());
        for target in manifest.bin {
            if let Some(path) = target.path.map(|path| dir.join(path)) {
                sources.retain(|_, source| *source != path);
                sources.insert(target.name, path);
            }
        }

        let role =
            |binary: &str| match binary.strip_prefix(&slug).and_then(|rest| rest.strip_prefix('-'))
            {
                _ if binary == slug || binary == name => Role::Reference,
                Some("gen") => Role::Generator,
                Some("check") => Role::Checker,
                Some(approach) => Role::Approach(approach.to_string()),
                None => Role::Unknown,
            };
        let binary = |(name, source): (String, _)| Binary { role: role(&name), name, source };
        let mut binaries: Vec<Binary> = sources.into_iter().map(binary).collect();
        binaries
            .sort_by_cached_key(|binary| (binary.role != Role::Reference, natural(&binary.name)));
        Ok(Package { name, dir: dir.to_path_buf(), binaries })
    }

    /// Its lib.rs, if it has one.
    pub fn library(&self) -> Option<PathBuf> {
        Some(self.dir.join("src/lib.rs")).filter(|path| path.is_file())
    }

    /// Each dependency's name, and its folder unless it comes from outside.
    pub fn dependencies(&self) -> Result<Vec<(String, Option<PathBuf>)>> {
        let manifest: Value = read_toml(&self.dir.join("Cargo.toml"))?;
        let mut dependencies = Vec::new();
        for (name, entry) in manifest["dependencies"].as_object().into_iter().flatten() {
            let mut dir = entry["path"].as_str().map(|path| self.dir.join(path));
            if entry["workspace"] == true {
                let root = self.dir.join("../..");
                let shared: Value = read_toml(&root.join("Cargo.toml"))?;
                let path = shared["workspace"]["dependencies"][name]["path"].as_str();
                dir = path.map(|path| root.join(path));
            }
            dependencies.push((name.clone(), dir.map(|dir| dir.canonicalize().unwrap_or(dir))));
        }
        Ok(dependencies)
    }

    pub fn solvers(&self) -> impl Iterator<Item = &Binary> {
        self.binaries.iter().filter(|binary| binary.is_solver())
    }

    pub fn binary(&self, role: &Role) -> Option<&Binary> {
        self.binaries.iter().find(|binary| binary.role == *role)
    }
}
