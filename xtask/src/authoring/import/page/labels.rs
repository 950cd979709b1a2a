//! Recognises the label that starts a line of a page.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::sites::{any, regex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Input,
    Output,
    Example,
    Table,
    Story,
    Constraints,
    FollowUp,
    Aside,
}

/// A label in any markup, such as `**Input:** x = 1` or `### Sample Output 2`.
pub struct Found<'a> {
    pub label: Label,
    /// The label as the page has it, without markup.
    pub name: &'a str,
    /// The label says "sample", so it heads no description of the format.
    pub is_sample: bool,
    /// The number after the label. Without a colon, it may be a value: `Output 3`.
    pub number: Option<&'a str>,
    pub has_colon: bool,
    /// What follows the label on its line.
    pub rest: &'a str,
}

const GROUPS: [(&str, Label); 10] = [
    ("sample_input", Label::Input),
    ("sample_output", Label::Output),
    ("aside", Label::Aside),
    ("example", Label::Example),
    ("table", Label::Table),
    ("input", Label::Input),
    ("output", Label::Output),
    ("story", Label::Story),
    ("constraints", Label::Constraints),
    ("follow_up", Label::FollowUp),
];

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        any(|it| it.sample_input),
        any(|it| it.sample_output),
        any(|it| it.aside),
        any(|it| it.example),
        any(|it| it.table),
        any(|it| it.input),
        any(|it| it.output),
        any(|it| it.story),
        any(|it| it.constraints),
        any(|it| it.follow_up),
    ];
    let groups =
        GROUPS.iter().zip(patterns).map(|((name, _), pattern)| format!("(?<{name}>{pattern})"));
    let (names, copy) = (groups.collect::<Vec<_>>().join("|"), any(|it| it.copy));
    // Without a colon, only a value may follow on the line, and not the rest of a sentence.
    let value = r#"\s+(?<value>[-\d\[("'`].*|\w+\s*=.*|true|false|null|none)"#;
    regex(&format!(
        r"(?i)^[\s#>-]*(?<bold>[*_]*)\s*(?:{names})(?: ?#?(?<number>\d+))?[*_.]*(?:\s*{copy})*(?:\s*$| ?(?<colon>[:：])|{value}$)"
    ))
});

pub fn label_of(line: &str) -> Option<Found<'_>> {
    let found = LABEL.captures(line)?;
    let (group, label) = GROUPS.into_iter().find(|(group, _)| found.name(group).is_some())?;
    let name = found.name(group)?;
    let mut rest = &line[found[0].len()..];
    if found.name("value").is_some() {
        if !matches!(label, Label::Input | Label::Output) {
            return None;
        }
        let start =
            if group.starts_with("sample") { found.name("value")?.start() } else { name.end() };
        rest = line[start..].trim_start_matches(['*', '_']);
    } else if !line[name.end()..found[0].len()].contains(&found["bold"]) {
        // The markup closes after the colon.
        rest = rest.strip_prefix(&found["bold"]).unwrap_or(rest);
    }
    Some(Found {
        label,
        name: name.as_str(),
        is_sample: group.starts_with("sample"),
        number: found
            .name("number")
            .filter(|_| found.name("value").is_none())
            .map(|it| it.as_str()),
        has_colon: found.name("colon").is_some(),
        rest: rest.trim_start(),
    })
}

/// Finds a second label on a line, as in `Input: n = 1 Output: 2`.
pub fn later_label(text: &str) -> Option<usize> {
    static LATER: LazyLock<Regex> =
        LazyLock::new(|| regex(r"\s[*_]*(Output|Explanation|输出|解释)[*_]*[:：]"));
    if !text.contains([':', '：']) {
        return None;
    }
    Some(LATER.find(&outside_quotes(text))?.start())
}

pub fn is_copy_button(line: &str) -> bool {
    static COPY: LazyLock<Regex> =
        LazyLock::new(|| regex(&format!(r"(?i)^\s*{}\s*$", any(|it| it.copy))));
    COPY.is_match(line)
}

/// Replaces each byte between two quotes with a dot.
pub fn outside_quotes(line: &str) -> String {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| regex(r#""(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#));
    if !line.contains(['"', '\'']) {
        return line.to_string();
    }
    QUOTED.replace_all(line, |found: &regex_lite::Captures| ".".repeat(found[0].len())).into_owned()
}
