//! The questions that are answered with a number key.

use crate::catalogue::quiz::Quiz;
use crate::language::Language;
use crate::report::questions::{TECHNIQUE, recall_time, with_sizes};
use crate::support::text::escape::visible;

/// How much the user has practised, and the level at which to begin.
pub const EXPERIENCE: [(&str, u8); 3] = [
    ("I am new to them", 2),
    ("I have solved some, mostly easy ones", 4),
    ("I have solved many, and medium ones are familiar", 6),
];

pub enum Menu {
    /// On the first run, each of these two questions leads to the next.
    Language {
        is_first_run: bool,
    },
    Experience {
        is_first_run: bool,
    },
    Plan {
        asks_questions: bool,
    },
    RecallTechnique {
        slug: String,
        quiz: Quiz,
    },
    RecallTime {
        slug: String,
        quiz: Quiz,
        technique: String,
    },
    Time {
        quiz: Quiz,
    },
    Space {
        quiz: Quiz,
        time: Option<String>,
    },
}

impl Menu {
    pub fn question(&self) -> String {
        match self {
            Menu::Language { .. } => {
                "Which language do you practise in? [L] changes it later.".into()
            }
            Menu::Experience { .. } => "How well do you know coding interview problems?".into(),
            Menu::Plan { .. } => "What do you want to change in the plan?".into(),
            Menu::RecallTechnique { .. } => TECHNIQUE.into(),
            Menu::RecallTime { quiz, .. } => recall_time(quiz),
            Menu::Time { quiz } => with_sizes("What is your solution's time complexity?", quiz),
            Menu::Space { quiz, .. } => with_sizes("And its space complexity?", quiz),
        }
    }

    pub fn choices(&self) -> Vec<String> {
        let and = |choices: &[String], last: &str| {
            choices.iter().map(visible).chain([last.to_string()]).collect()
        };
        match self {
            Menu::Language { .. } => Language::all().map(|it| it.title().to_string()).collect(),
            Menu::Experience { .. } => EXPERIENCE.map(|(text, _)| text.to_string()).to_vec(),
            Menu::Plan { asks_questions } => {
                let questions = if *asks_questions {
                    "turn the questions off"
                } else {
                    "turn the questions on"
                };
                let choices = [
                    "the interview's date",
                    "the minutes for each day",
                    "the level",
                    "follow a list from a file",
                    questions,
                    "forget the date, the minutes, the level and the list",
                ];
                choices.map(String::from).to_vec()
            }
            Menu::RecallTechnique { quiz, .. } => and(&quiz.techniques, "I do not know"),
            Menu::RecallTime { quiz, .. } => and(&quiz.times, "I do not know"),
            Menu::Time { quiz } => and(&quiz.times, ANOTHER),
            Menu::Space { quiz, .. } => and(&quiz.spaces, ANOTHER),
        }
    }
}

/// The answer for a complexity that is not among the choices.
pub const ANOTHER: &str = "another";
