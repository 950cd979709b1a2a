//! The output of `practice stats`.

use super::format::duration;
use super::layout::{bar, pad, table, widest};
use super::text::{BOLD, DIM, GOOD, paint, text};
use super::writer::Writer;
use crate::practice::readiness::{FADE_DAYS, READY_PER_CENT, SOLVES_FOR_READY};
use crate::practice::stats::{Stats, Tally};
use crate::support::text::escape::visible;
use crate::support::text::names::{count, first_few};

const BAR_WIDTH: usize = 20;
const MOCKS_SHOWN: usize = 5;

pub fn print(out: &mut Writer, stats: &Stats) {
    let solved: usize = stats.topics.values().map(|tally| tally.solved).sum();
    let problems: usize = stats.topics.values().map(|tally| tally.problems).sum();
    let attempts = count(stats.attempts, "attempt");
    out.line(paint(BOLD, format!("Solved {solved} of {problems}, in {attempts}")));
    levels(out, stats);
    readiness(out, stats);
    weeks(out, stats);
    mocks(out, stats);
    facts(out, stats);
}

fn levels(out: &mut Writer, stats: &Stats) {
    if !stats.levels.is_empty() {
        out.line("");
    }
    for (level, Tally { solved, problems, .. }) in &stats.levels {
        let bar = bar(*solved as f64 / *problems as f64, BAR_WIDTH);
        out.line(text![
            "  ",
            pad(level.to_string(), 6),
            "  ",
            bar,
            format!("  {solved}/{problems}")
        ]);
    }
}

fn readiness(out: &mut Writer, stats: &Stats) {
    let ready = stats.readiness.values().filter(|&&share| share >= READY_PER_CENT).count();
    let topics = count(stats.readiness.len(), "topic");
    out.line(paint(BOLD, format!("\nReady in {ready} of {topics}\n")));
    let width = widest(stats.readiness.keys().map(visible));
    for (topic, &share) in &stats.readiness {
        let Tally { solved, problems, .. } = stats.topics[topic];
        let (name, bar) = (pad(visible(topic), width), bar(share as f64 / 100.0, BAR_WIDTH));
        let word = if share >= READY_PER_CENT { paint(GOOD, "ready") } else { pad("", 5) };
        let (share, solved) = (format!("{share:3}%"), format!("{solved}/{problems} solved"));
        out.line(text!["  ", name, "  ", bar, "  ", share, " ", word, "  ", solved]);
    }
    let mut targets = Vec::new();
    for (level, minutes) in &stats.target_minutes {
        targets.push(format!("{level} {minutes} min"));
    }
    let rule = format!(
        "A rule of thumb: 100% is {SOLVES_FOR_READY} problems solved cleanly within the target \
         time ({}). A solve fades over the {FADE_DAYS} days after its review is due.",
        targets.join(", ")
    );
    out.line("");
    out.item("  ", paint(DIM, rule));
}

fn weeks(out: &mut Writer, stats: &Stats) {
    if stats.weeks.is_empty() {
        return;
    }
    let heading = ["week from", "solved", "clean", "in target", "practice"];
    let mut rows = vec![heading.map(String::from).to_vec()];
    for week in &stats.weeks {
        rows.push(vec![
            week.from.to_string(),
            week.solved.to_string(),
            week.clean.to_string(),
            week.in_target.to_string(),
            format!("{} min", week.practice_seconds / 60),
        ]);
    }
    section(out, "By week", &rows);
}

fn mocks(out: &mut Writer, stats: &Stats) {
    let mut rows = Vec::new();
    for mock in &stats.mocks[stats.mocks.len().saturating_sub(MOCKS_SHOWN)..] {
        rows.push(vec![
            mock.day.to_string(),
            format!("{} of {} solved", mock.solved, mock.problems.len()),
            format!("in {} of {} min", mock.used_seconds / 60, mock.minutes),
            visible(mock.problems.join(", ")),
        ]);
    }
    if !rows.is_empty() {
        section(out, "Mocks", &rows);
    }
}

fn section(out: &mut Writer, title: &str, rows: &[Vec<String>]) {
    out.line(paint(BOLD, format!("\n{title}\n")));
    for row in table(rows) {
        out.line(text!["  ", row]);
    }
}

fn facts(out: &mut Writer, stats: &Stats) {
    out.line("");
    let mut fact = |label: &str, text: &str| {
        if !text.is_empty() {
            out.item(format!("  {label:14}  "), visible(text));
        }
    };
    if let Some(seconds) = stats.total_seconds {
        fact("median time", &duration(seconds));
    }
    if let (Some(design), Some(rest)) = (stats.design_seconds, stats.implementation_seconds) {
        fact("split", &format!("design {}, implementation {}", duration(design), duration(rest)));
    }
    let (first, submitted) = (stats.accepted_at_first_submit, stats.submitted);
    if let Some(rate) = (100 * first).checked_div(submitted) {
        fact("first submit", &format!("{first} of {submitted} accepted ({rate}%)"));
    }
    let mut weak = stats.weak_topics.clone();
    weak.retain(|topic| !stats.topics[topic].is_weakness_a_spoiler());
    let hidden = stats.weak_topics.len() - weak.len();
    if hidden > 0 {
        weak.push(format!("{hidden} not named until you have solved the problems"));
    }
    fact("weak topics", &weak.join(", "));
    let due = first_few(&stats.due);
    fact("due now", if due.is_empty() { "nothing" } else { &due });
    fact("also on record", &stats.gone.join(", "));
}
