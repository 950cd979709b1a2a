//! Reads the problem's own description from problem.yaml.

use anyhow::{Result, bail};
use yaml_rust2::Yaml;

use super::yaml::{self, YamlFile};
use super::{ContestPackage, DOMJUDGE_INI};
use crate::support::files::{self, shown};
use crate::support::text::names::nearest;

const VERSIONS: [&str; 6] =
    ["legacy", "legacy-icpc", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"];

/// The keys that are read, and the keys that cannot affect a verdict.
const KEYS: [&str; 22] = [
    "problem_format_version",
    "type",
    "name",
    "source",
    "source_url",
    "limits",
    "validation",
    "validator_flags",
    "constants",
    "grading",
    "scoring",
    "languages",
    "allow_file_writing",
    "uuid",
    "version",
    "author",
    "credits",
    "license",
    "rights_owner",
    "embargo_until",
    "embargo-until",
    "keywords",
];

/// Folders that affect judging in a contest, each with what happens here instead.
const UNSUPPORTED_FOLDERS: [(&str, &str); 3] = [
    ("include", "its files are not added to a solution"),
    ("graders", "no grader is run, and every case has to pass"),
    ("static_validator", "a solution's source is not validated"),
];

/// Returns the words of `validation`, which drafts of 2023-07 wrote as a map.
pub fn validation(metadata: &YamlFile) -> Result<Vec<String>> {
    let value = &metadata.root["validation"];
    if !value.is_hash() {
        return metadata.words("validation");
    }
    let mut words = yaml::keys(value);
    words.retain(|word| value[word.as_str()] != Yaml::Boolean(false));
    words.push("custom".to_string());
    Ok(words)
}

impl ContestPackage {
    /// Refuses a problem that is not one run of a program on each input.
    pub(super) fn read_kind(&mut self, metadata: &YamlFile) -> Result<()> {
        let mut is_scored = false;
        let type_words = metadata.words("type")?;
        for (key, words) in [("type", type_words), ("validation", validation(metadata)?)] {
            for word in words {
                match word.to_lowercase().as_str() {
                    "interactive" | "multi-pass" | "multipass" | "submit-answer" => {
                        let dir = shown(&self.dir);
                        bail!("the problem in {dir} is {word}, which is not supported")
                    }
                    "scoring" | "score" => is_scored = true,
                    "pass-fail" | "default" | "custom" => {}
                    _ if key == "type" => {
                        return Err(metadata.invalid_value(key, "`pass-fail` or `scoring`"));
                    }
                    _ => return Err(metadata.invalid_value(key, "`default` or `custom`")),
                }
            }
        }
        if self.ini("special_run")?.is_some() {
            let ini = shown(&self.dir.join(DOMJUDGE_INI));
            bail!(
                "{ini} has a `special_run`, as an interactive problem does, which is not supported"
            );
        }
        if is_scored || ["grading", "scoring"].iter().any(|key| metadata.root[*key].is_hash()) {
            self.notes.push("scoring is not supported: each case passes or fails".to_string());
        }
        Ok(())
    }

    pub(super) fn read_constants(&mut self, metadata: &YamlFile) -> Result<()> {
        let constants = &metadata.root["constants"];
        for name in yaml::keys(constants) {
            let constant = &constants[name.as_str()];
            // A map holds the `value`, and variants of it for other file types.
            for variant in yaml::keys(constant) {
                let value = yaml::text(&constant[variant.as_str()]).unwrap_or_default();
                self.constants.push((format!("{name}.{variant}"), value));
            }
            let Some(value) = yaml::text(constant).or_else(|| yaml::text(&constant["value"]))
            else {
                return Err(metadata.invalid_value(&name, "a number or a text"));
            };
            self.constants.push((name, value));
        }
        Ok(())
    }

    /// Reads the source and the title, in English if there is a choice.
    pub(super) fn read_names(&mut self, metadata: &YamlFile) -> Result<()> {
        let mut name = &metadata.root["name"];
        let languages = yaml::keys(name);
        if let Some(language) = languages.iter().find(|it| *it == "en").or(languages.first()) {
            name = &name[language.as_str()];
        }
        let title = yaml::text(name);
        if title.is_none() && yaml::is_given(name) {
            return Err(metadata.invalid_value("name", "a text, or a map from languages to texts"));
        }
        let title = title.or(self.ini("name")?).map(|title| title.trim().to_string());
        self.settings.title = title.filter(|title| !title.is_empty());

        let source = &metadata.root["source"];
        let entries = source.as_vec().map_or(std::slice::from_ref(source), Vec::as_slice);
        let mut sources = Vec::new();
        for entry in entries {
            let name = yaml::text(entry).or_else(|| yaml::text(&entry["name"]));
            let url = yaml::text(&entry["url"]).or(yaml::text(&metadata.root["source_url"]));
            match (name, url) {
                (Some(name), Some(url)) => sources.push(format!("{name}, {url}")),
                (Some(only), None) | (None, Some(only)) => sources.push(only),
                (None, None) => {}
            }
        }
        if !sources.is_empty() {
            self.settings.source = Some(sources.join("; "));
        }
        Ok(())
    }

    /// Reports what the package asks for and this tool does not support.
    pub(super) fn report_unsupported(&mut self, metadata: &YamlFile) -> Result<()> {
        let path = shown(&metadata.path);
        if let Some(version) = yaml::text(&metadata.root["problem_format_version"])
            && !VERSIONS.contains(&version.as_str())
        {
            self.notes.push(format!("the format `{version}` is unknown, and was read as 2023-07"));
        }
        for key in yaml::keys(&metadata.root) {
            if !KEYS.contains(&key.as_str()) {
                let hint = nearest(&key, KEYS);
                self.gaps.push(format!("{path} has the unknown key `{key}`{hint}"));
            }
        }
        if metadata.words("languages")?.iter().any(|language| language != "all") {
            self.notes.push("`languages` is not applied: any language is judged".to_string());
        }
        for (name, consequence) in UNSUPPORTED_FOLDERS {
            let folder = self.dir.join(name);
            if folder.is_dir() && !files::entries(&folder)?.is_empty() {
                self.gaps.push(format!("{} is not supported: {consequence}", shown(&folder)));
            }
        }
        if let Some(name) = self.ini("special_compare")? {
            self.gaps.push(format!("`special_compare` names `{name}`, which only its judge has"));
        }
        Ok(())
    }

    /// Returns the value of a line `key = 'value'` in DOMjudge's own file.
    pub(super) fn ini(&mut self, key: &str) -> Result<Option<String>> {
        let text = self.text_of(&self.dir.join(DOMJUDGE_INI))?.unwrap_or_default();
        for line in text.lines() {
            let Some((name, value)) = line.split_once('=') else { continue };
            let value = value.trim().trim_matches(['\'', '"']);
            if name.trim() == key && !value.is_empty() {
                return Ok(Some(value.to_string()));
            }
        }
        Ok(None)
    }
}
