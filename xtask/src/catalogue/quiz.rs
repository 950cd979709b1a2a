//! The choices of the questions about a problem: its technique, its time and its space.

use std::collections::HashSet;

use serde::Deserialize;

use super::problem::Problem;
use super::settings::Settings;

pub const CHOICES: usize = 4;

/// The `[quiz]` table of problem.toml. Exactly one choice of each list is right.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quiz {
    /// What the letters in the complexities stand for.
    pub sizes: Option<String>,
    pub techniques: Vec<String>,
    pub times: Vec<String>,
    pub spaces: Vec<String>,
}

/// A problem with no `[quiz]` gets its wrong choices from these.
const USUAL_TECHNIQUES: [&str; 8] =
    ["binary-search", "heap", "trie", "backtracking", "stack", "graph", "dp", "two-pointers"];
const USUAL_COSTS: [&str; 5] = ["O(n)", "O(n²)", "O(n log n)", "O(1)", "O(log n)"];

impl Problem {
    /// Whether practice asks for the complexity. A task in parts is about design, and not speed.
    pub fn has_complexity_question(&self) -> bool {
        self.settings.time.is_some() && !self.is_part()
    }

    /// Whether the problem says enough about itself for a short review.
    pub fn can_be_recalled(&self) -> bool {
        !self.settings.topics.is_empty() && self.has_complexity_question()
    }
}

impl Settings {
    /// The most specific technique among the topics.
    pub fn technique(&self) -> Option<&str> {
        let mut asked = self.quiz.iter().flat_map(|quiz| &quiz.techniques);
        let right = asked.find(|it| self.topics.contains(it));
        right.or(self.topics.get(1)).or(self.topics.first()).map(String::as_str)
    }

    /// Returns the `[quiz]` table, or else usual choices. The `notes` may name other techniques
    /// that work, which are then no wrong choices.
    pub fn choices(&self, notes: &str) -> Quiz {
        if let Some(quiz) = &self.quiz {
            return quiz.clone();
        }
        let notes = notes.to_lowercase().replace(' ', "-");
        let mut wrong = USUAL_TECHNIQUES.to_vec();
        wrong.retain(|it| !self.has_topic(it));
        wrong.sort_by_key(|it| notes.contains(it));
        let techniques = self.topics.first().map(String::as_str).into_iter().chain(wrong);
        let costs = |right: &Option<String>| {
            let is_wrong = |it: &&str| !right.as_ref().is_some_and(|right| is_same_cost(right, it));
            let all = right.as_deref().into_iter().chain(USUAL_COSTS.into_iter().filter(is_wrong));
            all.take(CHOICES).map(String::from).collect()
        };
        Quiz {
            sizes: None,
            techniques: techniques.take(CHOICES).map(String::from).collect(),
            times: costs(&self.time),
            spaces: costs(&self.space),
        }
    }

    /// Compares in any letter case, with a blank for a hyphen.
    pub fn has_topic(&self, name: &str) -> bool {
        let bare = |text: &str| text.trim().to_lowercase().replace([' ', '_'], "-");
        self.topics.iter().any(|topic| bare(topic) == bare(name))
    }

    /// Says what is wrong with the `[quiz]` table, if anything is.
    pub(super) fn quiz_fault(&self) -> Option<String> {
        let Quiz { techniques, times, spaces, .. } = self.quiz.as_ref()?;
        let lists = [
            ("techniques", techniques, "among the `topics`", &self.topics[..]),
            ("times", times, "the `time`", self.time.as_slice()),
            ("spaces", spaces, "the `space`", self.space.as_slice()),
        ];
        lists.into_iter().find_map(|(key, choices, what, right)| {
            let distinct: HashSet<&String> = choices.iter().collect();
            let is_sound = choices.len() == CHOICES
                && distinct.len() == CHOICES
                && choices.iter().filter(|it| right.contains(it)).count() == 1;
            let rule = format!("needs {CHOICES} different `{key}`, of which exactly one is {what}");
            (!is_sound).then_some(rule)
        })
    }
}

/// Compares complexities as people type them, so that `nlog(n)` is `O(n log n)`, `n^2` is `O(n²)`
/// and `m*n` is `O(n·m)`.
pub fn is_same_cost(one: &str, other: &str) -> bool {
    normal_form(one) == normal_form(other)
}

fn normal_form(cost: &str) -> Vec<String> {
    let mut text = cost.to_lowercase().replace("**", "^").replace('√', "sqrt");
    for word in ["amortised", "amortized", "expected", "on average", "average"] {
        text = text.replace(word, "");
    }
    text.retain(|c| !" *·×".contains(c));
    for (raised, plain) in "²³⁴ⁿᵐᵏ".chars().zip("234nmk".chars()) {
        text = text.replace(raised, &format!("^{plain}"));
    }
    let text = text.strip_prefix("o(").and_then(|it| it.strip_suffix(')')).unwrap_or(&text);
    let brackets = regex_lite::Regex::new(r"\((\w)\)").expect("the pattern is valid");
    let text = brackets.replace_all(text, "$1");
    // The order of terms and of factors is free, unless brackets bind them.
    if text.contains('(') {
        return vec![text.into_owned()];
    }
    let factor = regex_lite::Regex::new(r"(log|sqrt)*(\d+|.)(\^.)?").expect("it is valid");
    let sorted = |term: &str| {
        let mut factors: Vec<&str> = factor.find_iter(term).map(|it| it.as_str()).collect();
        factors.sort_unstable();
        factors.join(" ")
    };
    let mut terms: Vec<String> = text.split('+').map(sorted).collect();
    terms.sort_unstable();
    terms
}

#[cfg(test)]
mod tests {
    use super::is_same_cost;

    #[test]
    fn a_cost_is_read_as_people_type_it() {
        for (typed, stored) in [
            ("nlog(n)", "O(n log n)"),
            ("o(N^2)", "O(n²)"),
            ("m*n", "O(n·m)"),
            ("E + V", "O(V + E)"),
            ("1", "O(1) amortised"),
            ("2^n * n", "O(n·2ⁿ)"),
        ] {
            assert!(is_same_cost(typed, stored), "{typed}");
        }
        for (typed, stored) in
            [("n", "O(n²)"), ("2^n", "O(n²)"), ("k log n", "O(n log k)"), ("n+m", "O(n·m)")]
        {
            assert!(!is_same_cost(typed, stored), "{typed}");
        }
    }
}
