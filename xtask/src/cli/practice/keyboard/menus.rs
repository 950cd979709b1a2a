//! What the answers to a menu or to a text prompt do.

use std::path::PathBuf;

use jiff::Span;
use jiff::civil::Date;

use super::app::App;
use super::job::Job;
use crate::language::Language;
use crate::practice::plan::{self, StudyPlan};
use crate::practice::record::{self, Complexity};
use crate::report::screen::menu::{ANOTHER, EXPERIENCE, Menu};
use crate::report::screen::prompt::{LineInput, Prompt, Purpose};

impl App {
    pub fn open_menu(&mut self, menu: Menu) {
        self.screen.prompt = Some(Prompt::Choose(menu));
    }

    pub fn open_text(&mut self, purpose: Purpose) {
        self.screen.prompt = Some(Prompt::Text(purpose, LineInput::default()));
    }

    /// `index` is that of one of the menu's choices, or `None` if the user passes.
    pub fn choose(&mut self, menu: Menu, index: Option<usize>) {
        let answer = |choices: &[String]| {
            index.map(|index| choices.get(index).map_or(ANOTHER, String::as_str).to_string())
        };
        match menu {
            Menu::Language { is_first_run } => {
                if let Some(language) = index.and_then(|index| Language::all().nth(index)) {
                    self.queue.push(Job::SetLanguage(language));
                }
                if is_first_run && self.screen.overview.asks_questions {
                    self.open_menu(Menu::Experience { is_first_run });
                } else if is_first_run {
                    self.show_today();
                }
            }
            Menu::Experience { is_first_run } => {
                if let Some(index) = index {
                    self.queue.push(Job::SetLevel(EXPERIENCE[index].1));
                }
                if is_first_run {
                    self.show_today();
                    self.open_text(Purpose::Date);
                }
            }
            Menu::Plan { asks_questions } => match index {
                Some(0) => self.open_text(Purpose::Date),
                Some(1) => self.open_text(Purpose::Minutes),
                Some(2) => self.open_menu(Menu::Experience { is_first_run: false }),
                Some(3) => self.open_text(Purpose::List),
                Some(4) => self.set_plan(StudyPlan {
                    questions: Some(!asks_questions),
                    ..StudyPlan::default()
                }),
                Some(_) => self.queue.push(Job::ClearPlan),
                None => {}
            },
            Menu::RecallTechnique { slug, quiz } => match answer(&quiz.techniques) {
                Some(technique) => self.open_menu(Menu::RecallTime { slug, quiz, technique }),
                None => self.go_back(),
            },
            Menu::RecallTime { slug, quiz, technique } => match answer(&quiz.times) {
                Some(time) => self.queue.push(Job::AnswerRecall { slug, technique, time }),
                None => self.go_back(),
            },
            Menu::Time { quiz } => match answer(&quiz.times) {
                None => self.queue.push(Job::StateComplexity(Complexity::default())),
                time => self.open_menu(Menu::Space { quiz, time }),
            },
            Menu::Space { quiz, time } => self
                .queue
                .push(Job::StateComplexity(Complexity { time, space: answer(&quiz.spaces) })),
        }
    }

    /// Acts on a line that the user has entered. The error says how to fix the line.
    pub fn enter(&mut self, purpose: Purpose, text: String) -> Result<(), String> {
        match purpose {
            Purpose::Note => self.queue.push(Job::Note(text)),
            Purpose::Lesson => self.queue.push(Job::Learn(text)),
            Purpose::Call => {
                self.last_try = text.clone();
                self.judge(Job::Try(text));
            }
            Purpose::Test => {
                self.last_try = text.clone();
                self.queue.push(Job::SaveTest(text));
            }
            Purpose::Date => {
                let until = Some(
                    date(text.trim())
                        .ok_or("give a day from today on, as YYYY-MM-DD, or a number of days")?,
                );
                self.set_plan(StudyPlan { until, ..StudyPlan::default() });
            }
            Purpose::Minutes => {
                let minutes = Some(crate::cli::practice::plan::minutes(text.trim())?);
                self.set_plan(StudyPlan { minutes, ..StudyPlan::default() });
            }
            Purpose::List => self.queue.push(Job::SetList(PathBuf::from(text.trim()))),
        }
        Ok(())
    }

    fn set_plan(&mut self, change: StudyPlan) {
        self.queue.push(Job::SetPlan(change));
    }
}

fn date(text: &str) -> Option<Date> {
    let today = record::today();
    let in_days = || today.checked_add(Span::new().days(text.parse::<u16>().ok()?)).ok();
    plan::parse_date(text).or_else(in_days).filter(|date| *date >= today)
}
