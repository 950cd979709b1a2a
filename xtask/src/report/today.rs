//! The output of `practice today`, `practice plan` and `practice lang`.

use jiff::civil::Date;
use serde::Serialize;

use super::commands::{Suggestion, command_line};
use super::layout::{pad, widest};
use super::text::{BOLD, GOOD, Text, WARN, paint, text};
use super::writer::Writer;
use crate::language::Language;
use crate::practice::attempt::AttemptOutcome;
use crate::practice::pace::{Fit, Pace};
use crate::practice::pasted_list::PastedList;
use crate::practice::pick::Reason;
use crate::practice::plan::MOCK_MINUTES;
use crate::practice::today::{DailyTask, Today};
use crate::support::text::escape::visible;
use crate::support::text::names::{count, first_few};

const MOCK: &str = "a mock";

pub fn print(out: &mut Writer, today: &Today) {
    work(out, today);
    out.line("");
    super::lessons::offers(out, &today.lessons);
    let start = Suggestion::Start(None).on(out.surface());
    if today.is_done() {
        out.line(text!["For one more all the same: ", start]);
    } else if !today.tasks().is_empty() {
        out.line(text!["Next: ", start]);
    }
    if !today.recall.is_empty() {
        out.line(text!["For the short reviews: ", Suggestion::Recall.on(out.surface())]);
    }
    if today.mock {
        out.line(text!["For the mock: ", Suggestion::Mock.on(out.surface())]);
    }
    if today.plan.until.is_none_or(|until| until < today.date) {
        out.line(text!["To work towards a date: ", Suggestion::Date.on(out.surface())]);
    }
}

fn work(out: &mut Writer, today: &Today) {
    out.line(heading(today));
    let mut rows = Vec::new();
    for task in today.tasks() {
        rows.push((visible(&task.slug), task.minutes, reason(&task.reason)));
    }
    if !today.recall.is_empty() {
        let slugs: Vec<&str> = today.recall.iter().map(|task| task.slug.as_str()).collect();
        let minutes = today.recall.iter().map(|task| task.minutes).sum();
        rows.push((count(slugs.len(), "short review"), minutes, visible(first_few(&slugs))));
    }
    if today.mock {
        rows.push((MOCK.to_string(), MOCK_MINUTES, "the interview is near".to_string()));
    }
    if !rows.is_empty() {
        out.line("");
    }
    let width = widest(rows.iter().map(|(name, ..)| name));
    for (name, minutes, why) in rows {
        out.item(text!["  ", pad(name, width), format!("  {minutes:2} min  ")], why);
    }

    let mut notes: Vec<Text> = Vec::new();
    match today.reviews_waiting {
        0 => {}
        1 => notes.push("1 more review is due, and waits for another day.".into()),
        many => {
            notes.push(format!("{many} more reviews are due, and wait for another day.").into())
        }
    }
    if !today.also_open.is_empty() {
        notes.push(text!["Also open: ", visible(today.also_open.join(", ")), "."]);
    }
    notes.append(&mut outlook(today));
    if !notes.is_empty() {
        out.line("");
        out.line(Text::join(notes, "\n"));
    }
}

fn heading(today: &Today) -> Text {
    let (used, minutes) = (today.minutes_used, today.plan.minutes_a_day());
    let default = default_note(today);
    if today.is_done() && used == 0 {
        paint(GOOD.bold(), "Today is done: nothing is due, and nothing new is planned.")
    } else if today.is_done() {
        let done = paint(GOOD.bold(), "Today is done:");
        text![done, format!(" you practised for {used} of {minutes} min{default}.")]
    } else if used == 0 {
        text![paint(BOLD, "Today:"), format!(" {minutes} min{default}")]
    } else {
        let left = minutes.saturating_sub(used);
        text![paint(BOLD, "Today:"), format!(" {left} of {minutes} min left")]
    }
}

/// Returns the note after the day's minutes, which is empty if the user has chosen them.
fn default_note(today: &Today) -> &'static str {
    if today.plan.minutes.is_none() { " (the default)" } else { "" }
}

/// Says in a few words why a problem was picked.
pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Open => "your open attempt".to_string(),
        Reason::NextPart => "the next part of your task".to_string(),
        Reason::Due { days_overdue, last } => {
            let when = match days_overdue {
                0 => "due today".to_string(),
                _ => format!("{} overdue", days(*days_overdue)),
            };
            let how = match last {
                AttemptOutcome::Clean => "",
                AttemptOutcome::Troubled => "; shaky last time",
                AttemptOutcome::Failed => "; it beat you last time",
            };
            format!("review, {when}{how}")
        }
        Reason::Like(slug) => format!("new, and like {}, which gave you trouble", visible(slug)),
        Reason::OnList => "new, the next on your list".to_string(),
        Reason::WeakTopic => "new, from a topic that gave you trouble".to_string(),
        Reason::NewTopic => "new, the easiest of a topic you have not tried".to_string(),
        Reason::LeastPractised => "new, from a topic you have practised little".to_string(),
        Reason::NextReview => "nothing is new or due, and its review comes first".to_string(),
    }
}

/// Returns lines on when the interview is, and whether the plan fits before it.
fn outlook(today: &Today) -> Vec<Text> {
    let Some(until) = today.plan.until else { return Vec::new() };
    let when = match (until - today.date).get_days() {
        ..0 => format!("The interview's date, {until}, has passed."),
        0 => "The interview is today, so nothing new is planned. Good luck!".to_string(),
        1 => format!("The interview is tomorrow, {until}."),
        left => format!("The interview is in {left} days, on {until}."),
    };
    let mut lines = vec![when.into()];
    if let Some(pace) = &today.pace {
        lines.push(fit(pace, today));
        if !pace.mocks.is_empty() {
            let name =
                |day: &Date| if *day == today.date { "today".into() } else { day.to_string() };
            let names: Vec<String> = pace.mocks.iter().map(name).collect();
            lines.push(text!["Mocks: ", names.join(", "), "."]);
        }
    }
    lines
}

fn fit(Pace { planned, unseen, fit, .. }: &Pace, today: &Today) -> Text {
    let minutes = today.plan.minutes_a_day();
    let source = if today.list_length > 0 { "your list" } else { "the core" };
    let to_go = format!("{unseen} of {source}'s {} to go", count(*planned, "problem"));
    match fit {
        Fit::Covered => format!("You have tried every problem of {source}.").into(),
        Fit::Fits { new_a_day } => format!("{to_go}: {new_a_day} a day will get you there.").into(),
        Fit::Short { left_out, minutes_needed } => {
            let short = paint(WARN, format!("about {left_out} will not fit"));
            let mut text = text![format!("{to_go}: at {minutes} min a day, "), short, "."];
            if let Some(needed) = minutes_needed {
                text += format!("\nTo fit them all would take {needed} min a day.");
            }
            text
        }
    }
}

fn days(number: i32) -> String {
    count(number.unsigned_abs() as usize, "day")
}

pub fn plan(out: &mut Writer, today: &Today) {
    let default = default_note(today);
    let minutes = format!("{} min a day{default}", today.plan.minutes_a_day());
    if today.plan.until.is_none() {
        out.line(format!("The plan: {minutes}, with no date."));
        choices(out, today);
        let command = command_line(["practice", "plan", "--until", "YYYY-MM-DD", "--minutes", "N"]);
        out.line(text!["To set one: ", command]);
        return;
    }
    out.line(format!("The plan: {minutes}."));
    choices(out, today);
    out.line(Text::join(outlook(today), "\n"));
    out.line(text!["\nWhat to do now: ", command_line(["practice", "today"])]);
    out.line(text!["To forget the plan: ", command_line(["practice", "plan", "--clear"])]);
}

/// Says how the user has steered the plan.
fn choices(out: &mut Writer, today: &Today) {
    if let Some(level) = today.chosen_level {
        out.line(format!("It begins at level {level}."));
    }
    if today.list_length > 0 {
        out.line(format!("It follows your list of {}.", count(today.list_length, "problem")));
    }
    if !today.skipped.is_empty() {
        out.escaped_line(format!("It skips {}.", first_few(&today.skipped)));
    }
    if !today.plan.asks_questions() {
        out.line("It asks no questions, so every review is a full one.");
    }
}

pub fn list(out: &mut Writer, PastedList { slugs, unmatched }: &PastedList) {
    out.line(format!("Your list leads to {}.", count(slugs.len(), "problem")));
    if !unmatched.is_empty() {
        out.line(paint(WARN, format!("No problem matches {}:", count(unmatched.len(), "line"))));
    }
    for (number, line) in unmatched {
        out.item(format!("  line {number}: "), visible(line));
    }
    out.line("");
}

pub fn language(out: &mut Writer, stored: Option<Language>) {
    match stored {
        Some(language) => out.line(format!("New attempts are in {}.", language.name())),
        None => {
            out.line("New attempts are in rust, as no language is stored.");
            out.line(text!["To choose one: ", command_line(["practice", "lang", "LANG"])]);
        }
    }
}

#[derive(Serialize)]
struct TodayJson {
    current: Option<String>,
    due: Vec<String>,
    recall: Vec<String>,
    new: Vec<String>,
}

pub fn as_json(out: &mut Writer, today: Today) {
    let slugs = |tasks: Vec<DailyTask>| tasks.into_iter().map(|task| task.slug).collect();
    let current = today.current.map(|task| task.slug);
    out.json(&TodayJson {
        current,
        due: slugs(today.due),
        recall: slugs(today.recall),
        new: slugs(today.new),
    });
}
