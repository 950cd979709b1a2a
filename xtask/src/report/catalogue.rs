//! The output of `list` and `show`.

use jiff::civil::Date;
use serde::Serialize;

use super::commands::command_line;
use super::format::duration;
use super::statement::with_calls;
use super::text::{BOLD, DIM, GOOD, Text, WARN, paint, text};
use super::writer::Writer;
use super::{layout, markdown};
use crate::catalogue::pages::Statement;
use crate::catalogue::problem::Problem;
use crate::catalogue::settings::Level;
use crate::practice::history::History;
use crate::practice::lookup::KnownTitle;
use crate::practice::plan::TASK_MINUTES;
use crate::practice::statement::ExampleCalls;
use crate::support::text::escape::{clip, prose, visible};

const TITLE_BYTES: usize = 40;
pub(super) const HEADER: [&str; 6] = ["problem", "title", "level", "status", "due", "topics"];

pub(super) fn status(Problem { slug, .. }: &Problem, history: &History) -> String {
    match history.problems.get(slug) {
        _ if history.is_skipped(slug) => "skipped".to_string(),
        _ if history.is_open(slug) => "in progress".to_string(),
        None => "no attempts yet".to_string(),
        Some(past) if !past.is_solved() => "not solved yet".to_string(),
        Some(past) => match past.best_seconds() {
            Some(best) => format!("best {}", duration(best)),
            None => "solved".to_string(),
        },
    }
}

pub(super) fn level(problem: &Problem) -> Option<String> {
    problem.settings.level.map(|level| format!("{} {level}", Level::of(level)))
}

pub fn table(
    out: &mut Writer,
    problems: &[Problem],
    history: &History,
    today: Date,
    all_topics: bool,
) {
    if problems.is_empty() {
        return out.line("No problem fits.");
    }
    let mut rows = vec![HEADER.map(String::from).to_vec()];
    rows.extend(problems.iter().map(|problem| row(problem, history, today, all_topics)));
    let lines = layout::table(&rows);
    out.verbatim(paint(BOLD, &lines[0]));
    for (problem, text) in problems.iter().zip(&lines[1..]) {
        if history.is_due(&problem.slug, today) {
            out.verbatim(paint(WARN, text));
        } else if history.is_solved(&problem.slug) {
            out.verbatim(paint(GOOD, text));
        } else {
            out.verbatim(text);
        }
    }
    if !all_topics && problems.iter().any(|problem| !history.is_solved(&problem.slug)) {
        let why =
            "Topics give the technique away, and show once a problem is solved, or with --topics.";
        out.line(text!["\n", paint(DIM, why)]);
    }
}

pub(super) fn row(
    problem: &Problem,
    history: &History,
    today: Date,
    all_topics: bool,
) -> Vec<String> {
    let Problem { slug, settings, .. } = problem;
    let title = prose(&String::from_utf8_lossy(&clip(problem.title().as_bytes(), 0, TITLE_BYTES)));
    let level = if settings.draft { "draft".into() } else { level(problem).unwrap_or_default() };
    let status = status(problem, history);
    let due = match history.due(slug) {
        Some(due) if due <= today => "now".to_string(),
        Some(due) => due.to_string(),
        None => String::new(),
    };
    let mut topics = match settings.topics.first() {
        _ if all_topics => settings.topics.join(", "),
        Some(main_topic) if history.is_solved(slug) => main_topic.clone(),
        _ => String::new(),
    };
    if all_topics && !settings.like.is_empty() {
        topics = format!("{topics} (like {})", settings.like.join("; ")).trim_start().to_string();
    } else if history.is_solved(slug)
        && let Some(best_known) = settings.like.first()
    {
        topics = format!("{topics} (like {best_known})").trim_start().to_string();
    }
    vec![visible(slug), title, level, status, due, visible(topics)]
}

pub fn statement(
    out: &mut Writer,
    problem: &Problem,
    statement: &Statement,
    calls: Option<&ExampleCalls>,
    topics: bool,
) {
    out.line(paint(BOLD, prose(problem.title())));
    out.line(facts(problem, topics));
    out.verbatim(text!["\n", markdown::render(&with_calls(statement, calls), out.columns())]);
}

/// Like [`statement`], under a header that has the title. The facts come last, so that the first
/// example fits on the screen.
pub fn statement_on_screen(
    out: &mut Writer,
    problem: &Problem,
    statement: &Statement,
    calls: Option<&ExampleCalls>,
) {
    out.verbatim(markdown::render(&with_calls(statement, calls), out.columns()));
    out.line(text!["\n", facts(problem, false)]);
}

fn facts(problem: &Problem, topics: bool) -> Text {
    let limits = problem.settings.limits();
    let mut facts = vec![problem.slug.clone()];
    if let Some(level) = level(problem) {
        facts.push(level);
    }
    if let Some(number) = problem.part_number() {
        let parts = problem.parts.len();
        facts.push(format!("part {number} of {parts}, {TASK_MINUTES} min for all"));
    }
    facts.push(format!("{} ms, {} MiB", limits.cpu.as_millis(), limits.memory_mb));
    if topics && !problem.settings.topics.is_empty() {
        facts.push(problem.settings.topics.join(", "));
    }
    if topics {
        facts.extend(problem.settings.time.as_ref().map(|time| format!("{time} time")));
        facts.extend(problem.settings.space.as_ref().map(|space| format!("{space} space")));
    }
    if topics && !problem.settings.like.is_empty() {
        facts.push(format!("like {}", problem.settings.like.join("; ")));
    }
    paint(DIM, visible(facts.join(" · ")))
}

pub fn not_found(out: &mut Writer, text: &str) {
    out.escaped_line(format!(
        "No problem fits `{text}`: it is in no slug, title or well-known name."
    ));
}

pub fn as_program(out: &mut Writer, problem: &Problem) {
    let command = command_line(["show", &problem.slug, "--program"]);
    out.escaped_line(paint(DIM, text!["\nTo read it with text input and output: ", command]));
}

/// Says which problem was chosen for the title of a well-known one.
pub fn known_title(out: &mut Writer, problem: &Problem, KnownTitle { title, others }: &KnownTitle) {
    let mut text = format!("Took {}, which is like {title}.", problem.slug);
    if !others.is_empty() {
        text += &format!(" Also like it: {}.", others.join(", "));
    }
    out.line(visible(text));
}

/// The fields that `list --json` and `show --json` share.
#[derive(Serialize)]
struct ProblemJson<'a> {
    slug: &'a str,
    title: &'a str,
    level: Option<u8>,
    topics: &'a [String],
    like: &'a [String],
    time: Option<&'a str>,
    space: Option<&'a str>,
    follows: Option<&'a str>,
    core: bool,
    draft: bool,
}

fn summary(problem: &Problem) -> ProblemJson<'_> {
    let Problem { slug, settings, .. } = problem;
    let (level, draft) = (settings.level, settings.draft);
    ProblemJson {
        slug,
        title: problem.title(),
        level,
        topics: &settings.topics,
        like: &settings.like,
        time: settings.time.as_deref(),
        space: settings.space.as_deref(),
        follows: problem.previous_part(),
        core: settings.core,
        draft,
    }
}

#[derive(Serialize)]
struct ListJson<'a> {
    problems: Vec<ListedJson<'a>>,
    errors: &'a [String],
}

#[derive(Serialize)]
struct ListedJson<'a> {
    #[serde(flatten)]
    summary: ProblemJson<'a>,
    status: &'a str,
    due: Option<String>,
    best_seconds: Option<u64>,
}

pub fn list_as_json(out: &mut Writer, problems: &[Problem], history: &History, errors: &[String]) {
    let mut list = ListJson { problems: Vec::new(), errors };
    for problem in problems {
        let past = history.problems.get(&problem.slug);
        list.problems.push(ListedJson {
            summary: summary(problem),
            status: match past {
                None => "new",
                Some(past) if past.is_solved() => "solved",
                Some(_) => "attempted",
            },
            due: history.due(&problem.slug).map(|due| due.to_string()),
            best_seconds: past.and_then(|past| past.best_seconds()),
        });
    }
    out.json(&list);
}

#[derive(Serialize)]
struct ShowJson<'a> {
    #[serde(flatten)]
    summary: ProblemJson<'a>,
    time_limit_ms: u128,
    memory_limit_mb: u64,
    statement: &'a str,
}

pub fn statement_as_json(out: &mut Writer, problem: &Problem, Statement(statement): &Statement) {
    let limits = problem.settings.limits();
    let (time_limit_ms, memory_limit_mb) = (limits.cpu.as_millis(), limits.memory_mb);
    out.json(&ShowJson { summary: summary(problem), time_limit_ms, memory_limit_mb, statement });
}
