//! What `practice stats` says.

use super::style::{BOLD, bar, pad, paint, span, widest};
use super::{item, line, verbatim};
use crate::practice::stats::{Stats, Tally};
use crate::support::text::escape::visible;
use crate::support::text::names::count;

pub fn print(stats: &Stats) {
    let solved: usize = stats.topics.values().map(|tally| tally.solved).sum();
    let problems: usize = stats.topics.values().map(|tally| tally.problems).sum();
    let attempts = count(stats.attempts, "attempt");
    line(paint(BOLD, format!("Solved {solved} of {problems}, in {attempts}")));

    let topics: Vec<_> = stats.topics.iter().map(|(topic, it)| (visible(topic), it)).collect();
    let levels: Vec<_> = stats.levels.iter().map(|(level, it)| (level.to_string(), it)).collect();
    let width = widest(topics.iter().chain(&levels).map(|(name, _)| name));
    for group in [levels, topics] {
        line("");
        for (name, Tally { solved, problems, .. }) in group {
            let bar = bar(*solved as f64 / *problems as f64, 20);
            verbatim(format!("  {}  {bar}  {solved}/{problems}", pad(&name, width)));
        }
    }

    line("");
    if let Some(seconds) = stats.total_seconds {
        fact("median time", &span(seconds));
    }
    if let (Some(design), Some(rest)) = (stats.design_seconds, stats.implementation_seconds) {
        fact("split", &format!("design {}, implementation {}", span(design), span(rest)));
    }
    let (first, submitted) = (stats.accepted_at_first_submit, stats.submitted);
    if let Some(rate) = (100 * first).checked_div(submitted) {
        fact("first submit", &format!("{first} of {submitted} accepted ({rate}%)"));
    }
    fact("weak topics", &stats.weak_topics.join(", "));
    let due = stats.due.join(", ");
    fact("due now", if due.is_empty() { "nothing" } else { &due });
    fact("also on record", &stats.gone.join(", "));
}

fn fact(label: &str, text: &str) {
    if !text.is_empty() {
        item(&format!("  {label:14}  "), visible(text));
    }
}
