//! What `practice stats` says.

use super::line;
use super::style::{BOLD, bar, pad, paint, span, widest};
use crate::practice::stats::{Stats, Tally};
use crate::support::text::escape::visible;
use crate::support::text::names::count;

pub fn print(stats: &Stats) {
    let sum = |part: fn(&Tally) -> usize| stats.topics.values().map(part).sum::<usize>();
    let (solved, problems) = (sum(|tally| tally.solved), sum(|tally| tally.problems));
    line(paint(
        BOLD,
        format!("Solved {solved} of {problems}, in {}", count(stats.attempts, "attempt")),
    ));

    let topics: Vec<_> =
        stats.topics.iter().map(|(topic, tally)| (visible(topic), tally)).collect();
    let levels: Vec<_> =
        stats.levels.iter().map(|(level, tally)| (level.to_string(), tally)).collect();
    let width = widest(topics.iter().chain(&levels).map(|(name, _)| name));
    for group in [levels, topics] {
        line("");
        for (name, Tally { solved, problems, .. }) in group {
            line(format!(
                "  {}  {}  {solved}/{problems}",
                pad(&name, width),
                bar(*solved as f64 / *problems as f64, 20)
            ));
        }
    }

    let (first, submitted) = (stats.accepted_at_first_submit, stats.submitted);
    let split = stats.design_seconds.zip(stats.implementation_seconds);
    let list = |names: &[&str]| Some(visible(names.join(", "))).filter(|list| !list.is_empty());
    let facts = [
        ("median time", stats.total_seconds.map(span)),
        (
            "split",
            split.map(|(design, rest)| {
                format!("design {}, implementation {}", span(design), span(rest))
            }),
        ),
        (
            "first submit",
            (100 * first)
                .checked_div(submitted)
                .map(|rate| format!("{first} of {submitted} accepted ({rate}%)")),
        ),
        ("weak topics", list(&stats.weak_topics)),
        ("due now", list(&stats.due).or(Some("nothing".to_string()))),
        ("also on record", list(&stats.gone)),
    ];
    line("");
    for (label, fact) in facts {
        fact.into_iter().for_each(|fact| line(format!("  {label:14}  {fact}")));
    }
}
