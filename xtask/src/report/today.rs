//! What `practice today`, `practice plan` and `practice lang` say.

use jiff::civil::Date;
use serde::Serialize;

use super::practice::command;
use super::style::{BOLD, GOOD, WARN, pad, paint, widest};
use super::{item, json, line, plain};
use crate::language::Language;
use crate::practice::attempt::Outcome;
use crate::practice::pace::{Fit, Pace};
use crate::practice::pick::Reason;
use crate::practice::plan::MOCK_MINUTES;
use crate::practice::today::{Task, Today};
use crate::support::text::escape::visible;
use crate::support::text::names::count;

const MOCK: &str = "a mock";

pub fn print(today: &Today) {
    work(today);
    line("");
    if today.is_done() {
        plain(format!("For one more all the same: {}", command("start")));
    } else if !today.tasks().is_empty() {
        plain(format!("Next: {}", command("start")));
    }
    if today.mock {
        plain(format!("For the mock: {}", command("mock")));
    }
    if today.plan.until.is_none_or(|until| until < today.date) {
        plain(format!("To work towards a date: {} --until YYYY-MM-DD", command("plan")));
    }
}

fn work(today: &Today) {
    line(heading(today));
    let mut rows = Vec::new();
    for task in today.tasks() {
        rows.push((visible(&task.slug), task.minutes, reason(&task.reason)));
    }
    if today.mock {
        rows.push((MOCK.to_string(), MOCK_MINUTES, "the interview is near".to_string()));
    }
    if !rows.is_empty() {
        line("");
    }
    let width = widest(rows.iter().map(|(name, ..)| name));
    for (name, minutes, why) in rows {
        item(&format!("  {}  {minutes:2} min  ", pad(&name, width)), why);
    }

    let mut notes = Vec::new();
    match today.reviews_waiting {
        0 => {}
        1 => notes.push("1 more review is due, and waits for another day.".to_string()),
        many => notes.push(format!("{many} more reviews are due, and wait for another day.")),
    }
    if !today.also_open.is_empty() {
        notes.push(format!("Also open: {}.", visible(today.also_open.join(", "))));
    }
    notes.append(&mut outlook(today));
    if !notes.is_empty() {
        line("");
        line(notes.join("\n"));
    }
}

fn heading(today: &Today) -> String {
    let (used, minutes) = (today.minutes_used, today.plan.minutes_a_day());
    let default = mark_of_default(today);
    if today.is_done() && used == 0 {
        paint(GOOD.bold(), "Today is done: nothing is due, and nothing new is planned.")
    } else if today.is_done() {
        let done = paint(GOOD.bold(), "Today is done:");
        format!("{done} you practised for {used} of {minutes} min{default}.")
    } else if used == 0 {
        format!("{} {minutes} min{default}", paint(BOLD, "Today:"))
    } else {
        let left = minutes.saturating_sub(used);
        format!("{} {left} of {minutes} min left", paint(BOLD, "Today:"))
    }
}

/// What follows the minutes for a day, unless the user has chosen them.
fn mark_of_default(today: &Today) -> &'static str {
    if today.plan.minutes.is_none() { " (the default)" } else { "" }
}

/// Why a problem was picked, in a few words.
pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Open => "your open attempt".to_string(),
        Reason::Due { days_overdue, last } => {
            let when = match days_overdue {
                0 => "due today".to_string(),
                _ => format!("{} overdue", days(*days_overdue)),
            };
            let how = match last {
                Outcome::Clean => "",
                Outcome::Troubled => "; shaky last time",
                Outcome::Failed => "; it beat you last time",
            };
            format!("review, {when}{how}")
        }
        Reason::Like(slug) => format!("new, and like {}, which gave you trouble", visible(slug)),
        Reason::WeakTopic => "new, from a topic that gave you trouble".to_string(),
        Reason::NewTopic => "new, the easiest of a topic you have not tried".to_string(),
        Reason::LeastPractised => "new, from a topic you have practised little".to_string(),
        Reason::NextReview => "nothing is new or due, and its review comes first".to_string(),
    }
}

/// How things stand with the interview, a sentence or two to a line.
fn outlook(today: &Today) -> Vec<String> {
    let Some(until) = today.plan.until else { return Vec::new() };
    let when = match (until - today.date).get_days() {
        ..0 => format!("The interview's date, {until}, has passed."),
        0 => "The interview is today, so nothing new is planned. Good luck!".to_string(),
        1 => format!("The interview is tomorrow, {until}."),
        left => format!("The interview is in {left} days, on {until}."),
    };
    let mut lines = vec![when];
    if let Some(pace) = &today.pace {
        lines.push(fit(pace, today.plan.minutes_a_day()));
        if !pace.mocks.is_empty() {
            let name =
                |day: &Date| if *day == today.date { "today".into() } else { day.to_string() };
            let names: Vec<String> = pace.mocks.iter().map(name).collect();
            lines.push(format!("Mocks: {}.", names.join(", ")));
        }
    }
    lines
}

fn fit(Pace { core, unseen, fit, .. }: &Pace, minutes: u32) -> String {
    let to_go = format!("{unseen} of the core's {} to go", count(*core, "problem"));
    match fit {
        Fit::Covered => "You have tried every problem of the core.".to_string(),
        Fit::Fits { new_a_day } => format!("{to_go}: {new_a_day} a day will get you there."),
        Fit::Short { left_out, minutes_needed } => {
            let short = paint(WARN, format!("about {left_out} will not fit"));
            let mut text = format!("{to_go}: at {minutes} min a day, {short}.");
            if let Some(needed) = minutes_needed {
                text += &format!("\nTo fit them all would take {needed} min a day.");
            }
            text
        }
    }
}

fn days(number: i32) -> String {
    count(number.unsigned_abs() as usize, "day")
}

pub fn plan(today: &Today) {
    let default = mark_of_default(today);
    let minutes = format!("{} min a day{default}", today.plan.minutes_a_day());
    if today.plan.until.is_none() {
        plain(format!("The plan: {minutes}, with no date."));
        plain(format!("To set one: {} --until YYYY-MM-DD --minutes N", command("plan")));
        return;
    }
    plain(format!("The plan: {minutes}."));
    line(outlook(today).join("\n"));
    plain(format!("\nWhat to do now: {}", command("today")));
    plain(format!("To forget the plan: {} --clear", command("plan")));
}

pub fn language(stored: Option<Language>) {
    match stored {
        Some(language) => plain(format!("New attempts are in {}.", language.name())),
        None => {
            plain("New attempts are in rust, as no language is stored.");
            plain(format!("To choose one: {} LANG", command("lang")));
        }
    }
}

#[derive(Serialize)]
struct Document {
    current: Option<String>,
    due: Vec<String>,
    new: Vec<String>,
}

pub fn as_json(today: Today) {
    let slugs = |tasks: Vec<Task>| tasks.into_iter().map(|task| task.slug).collect();
    let current = today.current.map(|task| task.slug);
    json::print(&Document { current, due: slugs(today.due), new: slugs(today.new) });
}
