//! The list of problems, and one statement.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::style::{BOLD, DIM, GOOD, WARN, pad, paint, span, widest};
use super::{line, markdown};
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::practice::ledger::Ledger;
use crate::support::text::escape::{clip, prose, visible};

const TITLE_WIDTH: usize = 40;

fn level(problem: &Problem) -> Option<String> {
    problem.settings.level.map(|level| format!("{} {level}", Level::of(level)))
}

pub fn table(problems: &[Problem], ledger: &Ledger, today: Date, all_topics: bool) {
    if problems.is_empty() {
        return line("No problem fits.");
    }
    let row = |problem: &Problem| {
        let slug = &problem.slug;
        let status = match ledger.problems.get(slug) {
            _ if ledger.is_open(slug) => "in progress".to_string(),
            None => "no attempts yet".to_string(),
            Some(standing) if !standing.is_solved() => "not solved yet".to_string(),
            Some(standing) => standing
                .best_seconds()
                .map_or("solved".into(), |best| format!("best {}", span(best))),
        };
        let due = ledger
            .due(slug)
            .map(|due| if due <= today { "now".to_string() } else { due.to_string() });
        let topics = match all_topics {
            true => Some(problem.settings.topics.join(", ")),
            false => problem.settings.topics.first().filter(|_| ledger.is_solved(slug)).cloned(),
        };
        let draft = problem.settings.draft.then(|| "draft".to_string());
        let title = clip(problem.title().as_bytes(), 0, TITLE_WIDTH);
        let [level, due, topics] =
            [draft.or(level(problem)), due, topics].map(Option::unwrap_or_default);
        [
            visible(slug),
            prose(&String::from_utf8_lossy(&title)),
            level,
            status,
            due,
            visible(topics),
        ]
    };
    let heads = ["problem", "title", "level", "status", "due", "topics"].map(String::from);
    let rows: Vec<[String; 6]> = std::iter::once(heads).chain(problems.iter().map(row)).collect();
    let widths: Vec<usize> =
        (0..6).map(|column| widest(rows.iter().map(|row| &row[column]))).collect();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().zip(&widths).map(|(cell, width)| pad(cell, *width));
        let text = cells.collect::<Vec<_>>().join("  ");
        let style = match index.checked_sub(1).map(|index| &problems[index].slug) {
            None => BOLD,
            Some(slug) if ledger.is_due(slug, today) => WARN,
            Some(slug) if ledger.is_solved(slug) => GOOD,
            Some(_) => Default::default(),
        };
        super::verbatim(paint(style, text.trim_end()));
    }
    if !all_topics && problems.iter().any(|problem| !ledger.is_solved(&problem.slug)) {
        line(paint(
            DIM,
            "\nTopics give the technique away, and show once a problem is solved, or with --topics.",
        ));
    }
}

fn summary(problem: &Problem) -> Value {
    let Problem { slug, settings, .. } = problem;
    json!({
        "slug": slug, "title": problem.title(), "level": settings.level, "topics": settings.topics,
        "draft": settings.draft,
    })
}

pub fn document(problems: &[Problem], ledger: &Ledger, errors: &[String]) -> Value {
    let entry = |problem: &Problem| {
        let (mut entry, standing) = (summary(problem), ledger.problems.get(&problem.slug));
        entry["status"] = match standing {
            None => "new",
            Some(standing) if standing.is_solved() => "solved",
            Some(_) => "attempted",
        }
        .into();
        entry["due"] = ledger.due(&problem.slug).map(|due| due.to_string()).into();
        entry["best_seconds"] = standing.and_then(|standing| standing.best_seconds()).into();
        entry
    };
    json!({ "problems": problems.iter().map(entry).collect::<Vec<_>>(), "errors": errors })
}

pub fn statement(problem: &Problem, Statement(text): &Statement, topics: bool) {
    let limits = problem.settings.limits();
    let mut facts = vec![problem.slug.clone()];
    facts.extend(level(problem));
    facts.push(format!("{} ms, {} MiB", limits.cpu.as_millis(), limits.memory_mb));
    facts
        .extend(Some(problem.settings.topics.join(", ")).filter(|list| topics && !list.is_empty()));
    line(paint(BOLD, prose(problem.title())));
    line(paint(DIM, visible(facts.join(" · "))));
    line(format!("\n{}", markdown::render(text)));
}

pub fn statement_document(problem: &Problem, Statement(text): &Statement) -> Value {
    let (mut document, limits) = (summary(problem), problem.settings.limits());
    document["time_limit_ms"] = (limits.cpu.as_millis() as u64).into();
    document["memory_limit_mb"] = limits.memory_mb.into();
    document["statement"] = text.as_str().into();
    document
}
