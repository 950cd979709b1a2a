//! A problem in the ICPC package format, legacy or 2023-07 (which became 2025-09).

mod flags;
mod limits;
mod metadata;
mod statement;
mod store;
mod validator;
mod yaml;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::catalogue::cases::Case;
use crate::catalogue::settings::{Protocol, Settings};
use crate::support::files::{self, shown};
use validator::Validator;
use yaml::YamlFile;

const METADATA: &str = "problem.yaml";
const DOMJUDGE_INI: &str = "domjudge-problem.ini";

#[derive(Default)]
pub struct ContestPackage {
    dir: PathBuf,
    pub settings: Settings,
    validator: Option<Validator>,
    /// The statement, in Markdown.
    statement: Option<String>,
    /// The value of each `{{name}}` in the package's other files.
    constants: Vec<(String, String)>,
    /// Unsupported features that may make a verdict differ from the one its authors meant.
    pub gaps: Vec<String>,
    /// Other differences from a contest.
    pub notes: Vec<String>,
    /// The files and folders that were read.
    used: Vec<PathBuf>,
}

impl ContestPackage {
    /// Reads the package that `dir` is, or whose `data` folder contains `dir`. `cases` are the
    /// cases in `dir`. Returns an error if the package cannot be judged here at all.
    pub fn around(dir: &Path, cases: &[Case]) -> Result<Option<Self>> {
        let Some(dir) = root_of(&std::path::absolute(dir)?) else { return Ok(None) };
        let mut package = ContestPackage { dir, ..ContestPackage::default() };
        let metadata = package.document(&package.dir.join(METADATA))?;
        package.read_kind(&metadata)?;
        package.read_constants(&metadata)?;
        package.read_names(&metadata)?;
        package.read_limits(&metadata)?;
        package.read_statement()?;
        package.report_unsupported(&metadata)?;

        let flags = package.read_flags(&metadata, cases)?;
        if package.read_validator(&metadata)? {
            // This is set even if the validator cannot be built, so that nothing is judged without
            // one.
            package.settings.checker = Some(Protocol::Icpc);
            package.settings.checker_args = flags;
        } else {
            package.set_comparison(&flags)?;
        }
        Ok(Some(package))
    }

    pub fn has_used(&self, path: &Path) -> bool {
        self.used.iter().any(|used| path.starts_with(used))
    }

    /// Returns the settings for judging the cases without importing them. Anything that prevents
    /// that is added to the gaps.
    pub fn settings_in_place(&mut self) -> Settings {
        let mut settings = self.settings.clone();
        if let Some(validator) = &self.validator {
            settings.checker_path = Some(validator.path.clone());
            if validator.uses_constants {
                let path = shown(&validator.path);
                self.gaps.push(format!("{path} uses constants, which only `import` fills in"));
            }
        }
        settings
    }

    /// Reads a YAML file. A missing file gives an empty document.
    fn document(&mut self, path: &Path) -> Result<YamlFile> {
        let text = self.text_of(path)?.unwrap_or_default();
        YamlFile::parse(path, self.with_constants(&text))
    }

    fn text_of(&mut self, path: &Path) -> Result<Option<String>> {
        let text = files::read_text_if_present(path)?;
        if text.is_some() {
            self.used.push(path.to_path_buf());
        }
        Ok(text)
    }

    fn with_constants(&self, text: &str) -> String {
        let mut text = text.to_string();
        for (name, value) in &self.constants {
            text = text.replace(&["{{", name, "}}"].concat(), value);
        }
        text
    }
}

fn root_of(dir: &Path) -> Option<PathBuf> {
    let is_root = |dir: &Path| dir.join(METADATA).is_file() || dir.join(DOMJUDGE_INI).is_file();
    if is_root(dir) {
        return Some(dir.to_path_buf());
    }
    let data = dir.ancestors().find(|folder| folder.ends_with("data"))?;
    data.parent().filter(|root| is_root(root)).map(Path::to_path_buf)
}
