//! The output validator's flags, and what they mean to the format's default validator.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::ContestPackage;
use super::yaml::{self, YamlFile};
use crate::catalogue::cases::Case;
use crate::catalogue::settings::{Mode, is_tolerance};
use crate::support::files::shown;
use crate::support::text::names::count;

const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const FLAG_KEYS: [&str; 2] = ["output_validator_args", "output_validator_flags"];

impl ContestPackage {
    /// Returns the flags that most cases have, since a problem here has only one set of flags.
    pub(super) fn read_flags(
        &mut self,
        metadata: &YamlFile,
        cases: &[Case],
    ) -> Result<Vec<String>> {
        let shared = metadata.words("validator_flags")?;
        let mut flags_by_file = BTreeMap::new();
        let mut cases_by_flags = BTreeMap::<Vec<String>, Vec<&str>>::new();
        for case in cases {
            let Some(input) = case.input.path() else { continue };
            let mut own = None;
            for path in self.files_that_configure(input) {
                if !flags_by_file.contains_key(&path) {
                    flags_by_file.insert(path.clone(), self.read_group(&path)?);
                }
                own = own.or(flags_by_file[&path].clone());
            }
            let flags = [shared.clone(), own.unwrap_or_default()].concat();
            cases_by_flags.entry(flags).or_default().push(&case.name);

            let attached = input.with_extension("files");
            if attached.is_dir() {
                self.gaps
                    .push(format!("a solution is not given the files in {}", shown(&attached)));
            }
        }

        // In a tie the later name wins, and so `secret` wins over `sample`.
        let most = cases_by_flags.iter().max_by_key(|(_, names)| (names.len(), names[0]));
        let chosen = most.map_or(shared, |(flags, _)| flags.clone());
        for (flags, names) in &cases_by_flags {
            if *flags != chosen {
                self.gaps.push(format!(
                    "validator flags differ by group: {} (first {}) with {} would be judged with {}",
                    count(names.len(), "case"),
                    names[0],
                    format_flags(flags),
                    format_flags(&chosen)
                ));
            }
        }
        Ok(chosen)
    }

    /// Returns the case's own YAML file, then those of its groups, from the inside out.
    fn files_that_configure(&self, input: &Path) -> Vec<PathBuf> {
        let mut paths = vec![input.with_extension("yaml")];
        for group in input.ancestors().skip(1).take_while(|group| group.starts_with(&self.dir)) {
            paths.extend(GROUP_FILES.map(|name| group.join(name)));
        }
        paths
    }

    /// Returns the flags that this file sets, if it sets any.
    fn read_group(&mut self, path: &Path) -> Result<Option<Vec<String>>> {
        let group = self.document(path)?;
        if !group.words("args")?.is_empty() {
            self.gaps.push(format!("a solution is not given the `args` in {}", shown(path)));
        }
        if group.root["grading"].as_str() == Some("custom") {
            self.gaps.push(format!("the custom grading in {} is not supported", shown(path)));
        }
        if !group.words("grader_flags")?.is_empty() {
            self.notes.push(format!("the `grader_flags` in {} are not applied", shown(path)));
        }
        for key in FLAG_KEYS {
            let value = &group.root[key];
            if yaml::is_given(&value["flags"]) {
                let flags = yaml::words(&value["flags"]);
                return flags.map(Some).ok_or_else(|| group.invalid_value("flags", "a text"));
            }
            if !value.is_badvalue() {
                return Ok(Some(group.words(key)?));
            }
        }
        Ok(None)
    }

    /// The default validator compares tokens without regard to case, unless flags say otherwise.
    pub(super) fn set_comparison(&mut self, flags: &[String]) -> Result<()> {
        let settings = &mut self.settings;
        (settings.compare, settings.ignore_case) = (Some(Mode::Tokens), true);
        let (mut absolute, mut relative, mut space_counts) = (None, None, false);
        let mut words = flags.iter();
        while let Some(flag) = words.next() {
            let mut tolerance = || match words.next().map(|word| word.parse()) {
                Some(Ok(number)) if is_tolerance(number) => Ok(Some(number)),
                _ => bail!(
                    "the validator flags of {} are {}; write a number such as 1e-6 after `{flag}`",
                    shown(&self.dir),
                    format_flags(flags)
                ),
            };
            match flag.as_str() {
                "case_sensitive" => settings.ignore_case = false,
                "space_change_sensitive" => space_counts = true,
                "float_absolute_tolerance" => absolute = tolerance()?,
                "float_relative_tolerance" => relative = tolerance()?,
                "float_tolerance" => {
                    absolute = tolerance()?;
                    relative = absolute;
                }
                _ => self.gaps.push(format!("the validator flag `{flag}` is unknown")),
            }
        }
        if absolute == relative {
            settings.tolerance = absolute;
        } else {
            (settings.absolute_tolerance, settings.relative_tolerance) = (absolute, relative);
        }

        if space_counts && (absolute.is_some() || relative.is_some()) {
            let gap = "`space_change_sensitive` cannot go with a tolerance: any spacing passes";
            self.gaps.push(gap.to_string());
        } else if space_counts {
            if settings.ignore_case {
                let gap = "`space_change_sensitive` needs an exact comparison, so case counts too";
                self.gaps.push(gap.to_string());
            }
            (settings.compare, settings.ignore_case) = (Some(Mode::Exact), false);
        }
        Ok(())
    }
}

fn format_flags(flags: &[String]) -> String {
    if flags.is_empty() { "no flags".to_string() } else { format!("`{}`", flags.join(" ")) }
}
