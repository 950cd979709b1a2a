//! A crate under `crates/`, and the roles of its binaries.
//!
//! This is read from the folder and not from `cargo metadata`, which would cost
//! as much again as the build that follows.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::support::files;
use crate::support::text::names::natural;

#[derive(Clone, Debug)]
pub struct Package {
    /// The name in Cargo.toml, which is usually the folder's name.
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
    /// Another solver, with the part of its name that follows the slug.
    Approach(String),
    Generator,
    Checker,
    /// A binary whose name does not start with the slug.
    Unknown,
}

#[derive(Deserialize)]
struct Manifest {
    package: ManifestEntry,
    #[serde(default)]
    bin: Vec<ManifestEntry>,
    #[serde(default)]
    dependencies: BTreeMap<String, DependencySource>,
}

#[derive(Deserialize)]
struct ManifestEntry {
    name: String,
    path: Option<PathBuf>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum DependencySource {
    Inherited { workspace: bool },
    Local { path: PathBuf },
    Outside(IgnoredAny),
}

/// The `[workspace]` table of the root's Cargo.toml: what a crate can inherit.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Inheritable {
    pub package: BTreeMap<String, IgnoredAny>,
    pub lints: Option<IgnoredAny>,
    dependencies: BTreeMap<String, DependencySource>,
}

impl Inheritable {
    pub fn load(root: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Root {
            workspace: Option<Inheritable>,
        }
        Ok(read_toml::<Root>(&root.join("Cargo.toml"))?.workspace.unwrap_or_default())
    }
}

/// Reads one of cargo's TOML files. An error names the line.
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

        let mut binaries = Vec::new();
        for (binary, source) in sources {
            let role = match binary.strip_prefix(&format!("{slug}-")) {
                _ if binary == slug || binary == name => Role::Reference,
                Some("gen") => Role::Generator,
                Some("check") => Role::Checker,
                Some(approach) => Role::Approach(approach.to_string()),
                None => Role::Unknown,
            };
            binaries.push(Binary { name: binary, source, role });
        }
        binaries.sort_by_cached_key(|it| (it.role != Role::Reference, natural(&it.name)));
        Ok(Package { name, dir: dir.to_path_buf(), binaries })
    }

    /// Returns the path of lib.rs, if the crate has one.
    pub fn library(&self) -> Option<PathBuf> {
        Some(self.dir.join("src/lib.rs")).filter(|path| path.is_file())
    }

    /// Maps each dependency's name to its folder, or to `None` if it is not a path dependency.
    pub fn dependencies(&self) -> Result<BTreeMap<String, Option<PathBuf>>> {
        let manifest: Manifest = read_toml(&self.dir.join("Cargo.toml"))?;
        let root = self.dir.join("../..");
        let mut folders = BTreeMap::new();
        for (name, dependency) in manifest.dependencies {
            let dir = match dependency {
                DependencySource::Local { path } => Some(self.dir.join(path)),
                DependencySource::Inherited { workspace: true } => {
                    match Inheritable::load(&root)?.dependencies.get(&name) {
                        Some(DependencySource::Local { path }) => Some(root.join(path)),
                        _ => None,
                    }
                }
                _ => None,
            };
            folders.insert(name, dir.map(|dir| dunce::canonicalize(&dir).unwrap_or(dir)));
        }
        Ok(folders)
    }

    /// Maps each dependency's name to its package's name. They differ if the dependency is renamed.
    pub fn dependency_packages(&self) -> Result<BTreeMap<String, String>> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Naming {
            Renamed { package: String },
            Plain(IgnoredAny),
        }
        #[derive(Deserialize)]
        struct Names {
            #[serde(default)]
            dependencies: BTreeMap<String, Naming>,
        }
        let mut packages = BTreeMap::new();
        for (name, naming) in read_toml::<Names>(&self.dir.join("Cargo.toml"))?.dependencies {
            match naming {
                Naming::Renamed { package } => packages.insert(name, package),
                Naming::Plain(_) => packages.insert(name.clone(), name),
            };
        }
        Ok(packages)
    }

    pub fn solvers(&self) -> impl Iterator<Item = &Binary> {
        self.binaries.iter().filter(|binary| binary.is_solver())
    }

    pub fn binary(&self, role: &Role) -> Option<&Binary> {
        self.binaries.iter().find(|binary| binary.role == *role)
    }
}
