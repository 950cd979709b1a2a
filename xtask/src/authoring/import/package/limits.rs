//! A package's limits on time and memory.

use anyhow::{Result, bail};

use super::yaml::{self, YamlFile};
use super::{ContestPackage, DOMJUDGE_INI};
use crate::catalogue::settings::{MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS};
use crate::support::files::shown;

/// The memory limit that the format specifies for a package that names none.
const USUAL_MEMORY_MB: u64 = 2048;
const SECONDS: &str = "a number of seconds above 0 and up to 3600, such as 2.5";

impl ContestPackage {
    pub(super) fn read_limits(&mut self, metadata: &YamlFile) -> Result<()> {
        let limits = &metadata.root["limits"];
        if yaml::is_given(limits) && !limits.is_hash() {
            return Err(metadata.invalid_value("limits", "a map, with lines such as `memory: 512`"));
        }

        let mut memory = USUAL_MEMORY_MB;
        if yaml::is_given(&limits["memory"]) {
            let wanted = format!("a number of MiB from 1 to {MAX_MEMORY_LIMIT_MB}, such as 512");
            let text = yaml::text(&limits["memory"]).unwrap_or_default();
            memory = scaled(&text, 1.0, MAX_MEMORY_LIMIT_MB)
                .ok_or_else(|| metadata.invalid_value("memory", &wanted))?;
        }
        self.settings.memory_limit_mb = Some(memory);

        self.settings.time_limit_ms = self.time_limit_ms(metadata)?;
        if self.settings.time_limit_ms.is_none() {
            let note = "the package gives no time limit, and none is worked out from its \
                        submissions; the default is 2000 ms";
            self.notes.push(note.to_string());
        }

        let mut others = yaml::keys(limits);
        others.retain(|key| key != "memory" && key != "time_limit");
        if !others.is_empty() {
            self.notes.push(format!("these limits are not applied: {}", others.join(", ")));
        }
        Ok(())
    }

    /// The legacy format has no key for the time limit, so judges keep it in files of their own.
    fn time_limit_ms(&mut self, metadata: &YamlFile) -> Result<Option<u64>> {
        let value = &metadata.root["limits"]["time_limit"];
        if yaml::is_given(value) {
            let ms = scaled(&yaml::text(value).unwrap_or_default(), 1000.0, MAX_TIME_LIMIT_MS);
            return ms.map(Some).ok_or_else(|| metadata.invalid_value("time_limit", SECONDS));
        }
        let in_own_file = self.text_of(&self.dir.join(".timelimit"))?;
        for (file, text) in [(".timelimit", in_own_file), (DOMJUDGE_INI, self.ini("timelimit")?)] {
            let Some(text) = text else { continue };
            let Some(ms) = scaled(&text, 1000.0, MAX_TIME_LIMIT_MS) else {
                bail!("{}: the time limit must be {SECONDS}", shown(&self.dir.join(file)));
            };
            return Ok(Some(ms));
        }
        Ok(None)
    }
}

/// Returns the number in `text` times `factor`, if the product is from 1 to `max`.
fn scaled(text: &str, factor: f64, max: u64) -> Option<u64> {
    let number: f64 = text.trim().parse().ok()?;
    let scaled = (number * factor).round() as u64;
    if (1..=max).contains(&scaled) { Some(scaled) } else { None }
}
