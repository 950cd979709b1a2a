//! A package's own output validator, and the checker that it becomes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use walkdir::WalkDir;

use super::yaml::YamlFile;
use super::{ContestPackage, metadata};
use crate::catalogue::checker;
use crate::language::Language;
use crate::language::source::Source;
use crate::support::files::{self, shown};

pub struct Validator {
    /// The validator's file or folder in the package.
    pub path: PathBuf,
    /// The contents of its files by their paths in a problem's folder, with the constants filled
    /// in.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    pub uses_constants: bool,
}

impl ContestPackage {
    /// Returns whether the package has its own validator, even one that cannot be built here.
    pub(super) fn read_validator(&mut self, metadata: &YamlFile) -> Result<bool> {
        let validation = metadata::validation(metadata)?;
        let says = |word: &str| validation.iter().any(|it| it.eq_ignore_ascii_case(word));
        let is_legacy =
            metadata.root["problem_format_version"].as_str().is_none_or(|it| it.starts_with("leg"));

        let mut programs = self.validators()?;
        // In the legacy format, the folder is not enough: `validation` must be `custom` too.
        let needs_custom_key = is_legacy && !self.dir.join("output_validator").is_dir();
        if !says("custom") && (programs.is_empty() || needs_custom_key || says("default")) {
            for path in programs {
                let path = shown(&path);
                self.notes.push(format!("{path} is not used, as `validation` is not `custom`"));
            }
            return Ok(false);
        }

        let names: Vec<String> = programs.iter().map(|path| shown(path)).collect();
        let reason = match programs.pop() {
            None => "`validation` is `custom`, and there is no output validator".to_string(),
            Some(_) if names.len() > 1 => {
                format!("only one output validator can be run, and not {}", names.join(" and "))
            }
            Some(path) => match self.validator_at(&path) {
                Ok(validator) => {
                    self.validator = Some(validator);
                    self.used.push(path);
                    return Ok(true);
                }
                Err(error) => format!("{error:#}"),
            },
        };
        self.gaps.push(format!("{reason}; a checker has to be supplied by hand"));
        Ok(true)
    }

    /// Lists the validators, each a file or a folder.
    fn validators(&self) -> Result<Vec<PathBuf>> {
        let single = self.dir.join("output_validator");
        let mut programs = files::entries(&single)?;
        if programs.is_empty() {
            programs = files::entries(&self.dir.join("output_validators"))?;
        } else if !programs.iter().all(|path| path.is_dir()) {
            return Ok(vec![single]);
        }
        // A header or a page may lie beside a validator that is one file.
        let is_page = |path: &Path| ["md", "txt"].contains(&files::extension(path).as_str());
        programs.retain(|path| !checker::is_header(path) && !is_page(path));
        programs.sort();
        Ok(programs)
    }

    /// Reads the validator at `path`. An error explains why it cannot be built here.
    fn validator_at(&self, path: &Path) -> Result<Validator> {
        let mut others = Vec::new();
        let main = if path.is_dir() {
            for script in ["build", "run"].map(|name| path.join(name)) {
                ensure!(!script.is_file(), "the script {} is not run", shown(&script));
            }
            let entries = WalkDir::new(path).follow_links(true).into_iter();
            for entry in entries.filter_entry(|it| !files::is_ignored(&files::name(it.path()))) {
                others.push(entry?.into_path());
            }
            Source::of_folder(path)?.path
        } else {
            others = files::entries(&path.with_file_name(""))?;
            others.retain(|other| checker::is_header(other));
            path.to_path_buf()
        };
        others.retain(|other| other.is_file() && *other != main);
        if Language::of(&main).is_none() {
            bail!("{} is in no language that can be built here", shown(&main));
        }

        // One source file and its headers can go beside the cases. Other files might be mistaken
        // for cases.
        let mut folder = PathBuf::from(checker::NAME);
        let mut main_place = folder.join(files::name(&main));
        if others.iter().all(|other| checker::is_header(other)) {
            main_place = folder.with_extension(files::extension(&main));
            folder.clear();
        }
        let mut places = vec![(main_place, &main)];
        for other in &others {
            places.push((folder.join(other.strip_prefix(main.with_file_name(""))?), other));
        }

        let (mut contents, mut uses_constants) = (BTreeMap::new(), false);
        for (place, original) in places {
            let mut bytes = files::read(original)?;
            let text = String::from_utf8_lossy(&bytes);
            let filled = self.with_constants(&text);
            if filled != text {
                (bytes, uses_constants) = (filled.into_bytes(), true);
            }
            contents.insert(place, bytes);
        }
        Ok(Validator { path: path.to_path_buf(), files: contents, uses_constants })
    }
}
