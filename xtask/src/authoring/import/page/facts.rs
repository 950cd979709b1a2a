//! What a page says of its problem: the title, the number and the limits.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::sites::{SITES, Site, any, regex};
use crate::authoring::import::limits::StatedLimits;

#[derive(Default)]
pub struct Facts {
    pub title: Option<String>,
    pub number: Option<String>,
    pub source: Option<String>,
    pub limits: StatedLimits,
    /// The site whose heading the page has.
    pub site: Option<&'static Site>,
    /// The number of lines up to the end of that heading.
    pub heading_lines: usize,
}

impl Facts {
    /// `head` is the page up to its first sample.
    pub fn read(head: &str, page: &str) -> Facts {
        let mut facts = Facts::default();
        for site in &SITES {
            let Some(found) = regex(&format!("(?m){}", site.title)).captures(head) else {
                continue;
            };
            let end =
                found.name("end").unwrap_or_else(|| found.get(0).expect("the whole match")).end();
            facts.heading_lines = head[..end].trim_end().lines().count();
            facts.title = Some(found["title"].trim().to_string());
            facts.number = found.name("number").map(|it| it.as_str().to_string());
            let number = facts.number.as_ref().filter(|_| !site.url_of_number.is_empty());
            facts.source = number.map(|number| format!("{}{number}", site.url_of_number));
            facts.site = Some(site);
            break;
        }
        let seconds = [("ms|milliseconds?", 1.0), ("초|sec|seconds?|s", 1000.0)];
        let megabytes = [
            ("Mi?B|megabytes?", 1.0),
            ("Gi?B|gigabytes?", 1024.0),
            ("Ki?B|kilobytes?", 1.0 / 1024.0),
        ];
        facts.limits = StatedLimits {
            time_ms: amount(page, &any(|it| it.time_limit), &seconds),
            memory_mb: amount(page, &any(|it| it.memory_limit), &megabytes),
        };
        facts
    }
}

/// Whether a line only states a limit, which belongs in problem.toml.
pub fn is_limit(line: &str) -> bool {
    static LIMIT: LazyLock<Regex> = LazyLock::new(|| {
        let (time, memory) = (any(|it| it.time_limit), any(|it| it.memory_limit));
        regex(&format!(r"(?i)^\s*(?:{time}|{memory})\s*[:：]?\s*[\d.]+\s*\S+\s*(?:$|/)"))
    });
    LIMIT.is_match(line)
}

/// Finds the first amount in one of the `units` after a label, on its line or on the next.
fn amount(page: &str, label: &str, units: &[(&str, f64)]) -> Option<f64> {
    let label = regex(&format!(r"(?im)(?:^|\t|/|  |제한)[ *]*{label}(.*\n?.*)"));
    let after = label.captures(page)?.get(1)?.as_str().replace(',', "");
    let amounts = units.iter().filter_map(|(unit, factor)| {
        let found =
            regex(&format!(r"(?i)(\d+(?:\.\d+)?) ?(?:{unit})(?:[^a-z]|$)")).captures(&after)?;
        Some((found.get(0)?.start(), found[1].parse::<f64>().ok()? * factor))
    });
    amounts.min_by_key(|(at, _)| *at).map(|(_, amount)| amount)
}
