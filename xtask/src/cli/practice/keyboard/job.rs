//! The calls of the session. Each is made on a thread, so that the screen never freezes.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::Sender;

use anyhow::Result;

use super::events::Event;
use crate::catalogue::cases::Data;
use crate::catalogue::workspace::Workspace;
use crate::cli::practice::statement_file;
use crate::cli::watch::Dependencies;
use crate::language::Language;
use crate::practice::filter::Filter;
use crate::practice::last_failure::Again;
use crate::practice::plan::MOCK_MINUTES;
use crate::practice::session::mock::MockStatus;
use crate::practice::session::overview::Overview;
use crate::practice::session::start::{Started, Starter};
use crate::practice::session::test::Trial;
use crate::practice::session::{Progress, Session, Warning};
use crate::report::screen::page::Page;
use crate::report::screen::{Step, pages, summary};
use crate::report::{self, practice};

const USUAL: Starter = Starter { language: None, blank: false };

#[derive(Clone, PartialEq)]
pub enum Job {
    /// Reads the history and the catalogue.
    Look,
    Statement {
        slug: String,
        path: PathBuf,
    },
    /// Makes the hidden tests ahead of a submit.
    Prepare(String),
    Samples,
    /// A call or, for a whole program, an input.
    Try(String),
    TryFile(PathBuf),
    Submit,
    Start(String),
    StartNext,
    StartAnother,
    StartMock,
    EndMock,
    Code,
    Pause,
    Resume,
    Hint,
    Reveal,
    Drop,
    Note(String),
    Notes,
    Today,
    Stats,
    WriteUp,
    SetLanguage(Language),
}

pub struct Finished {
    pub job: Job,
    pub result: Result<Done>,
    pub warnings: Vec<Warning>,
}

pub enum Done {
    Nothing,
    Looked(Box<Overview>),
    /// The statement, for the attempt at `path`.
    Problem {
        slug: String,
        path: PathBuf,
        page: Page,
    },
    Judged {
        summary: String,
        page: Page,
        again: Option<Again>,
        dependencies: Dependencies,
    },
    Page(Page),
    Notice(String),
}

impl Job {
    /// What to call it while the user waits. None if it is quick, or nobody waits for it.
    pub fn doing(&self) -> Option<&'static str> {
        match self {
            Job::Samples | Job::Try(_) | Job::TryFile(_) => Some("Testing"),
            Job::Submit => Some("Submitting"),
            Job::Statement { .. } => Some("Opening the problem"),
            _ if self.starts() => Some("Starting"),
            _ => None,
        }
    }

    pub fn runs_programs(&self) -> bool {
        self.doing().is_some() || matches!(self, Job::Prepare(_))
    }

    pub fn starts(&self) -> bool {
        matches!(self, Job::Start(_) | Job::StartNext | Job::StartAnother | Job::StartMock)
    }

    pub fn judges(&self) -> bool {
        matches!(self, Job::Samples | Job::Try(_) | Job::TryFile(_) | Job::Submit)
    }

    pub fn run(self, workspace: &Workspace, events: &Sender<Event>) -> Finished {
        let mut warnings = Vec::new();
        let result = Session::open(workspace).and_then(|mut session| {
            let result = self.call(&mut session, &Reporter(events));
            warnings = session.take_warnings();
            result
        });
        Finished { job: self, result, warnings }
    }

    fn call(&self, session: &mut Session, progress: &Reporter) -> Result<Done> {
        Ok(match self {
            Job::Look => Done::Looked(Box::new(session.overview()?)),
            Job::Statement { slug, path } => {
                let read = session.reading(slug, path)?;
                // The screen shows the statement even where the folder cannot be written.
                _ = statement_file::save(path, &read.problem, &read.statement, read.calls.as_ref());
                Done::Problem {
                    slug: slug.clone(),
                    path: path.clone(),
                    page: Page::of(move || pages::problem(&read)),
                }
            }
            Job::Prepare(slug) => {
                session.prepare_hidden_tests(slug)?;
                Done::Nothing
            }
            Job::Samples => test(session, "samples", Trial::Samples, progress)?,
            Job::Try(text) if session.is_function()? => {
                test(session, "your call", Trial::Call(text.clone()), progress)?
            }
            Job::Try(text) => {
                let input = Data::Bytes(format!("{text}\n").into_bytes());
                test(session, "your input", Trial::Input(input), progress)?
            }
            Job::TryFile(path) => {
                test(session, "last failure", Trial::Input(Data::File(path.clone())), progress)?
            }
            Job::Submit => submit(session, progress)?,
            Job::Start(slug) => started(session.start(slug, USUAL)?),
            Job::StartNext => started(session.start_next(&Filter::ANY, USUAL)?),
            Job::StartAnother => started(session.start_another(USUAL)?),
            Job::StartMock => match session.mock(MOCK_MINUTES, &Filter::ANY, USUAL)? {
                MockStatus::Started { first, .. } => started(*first),
                status => page(status, report::mock::status),
            },
            Job::EndMock => page(session.end_mock()?, report::mock::scorecard),
            Job::Code => notice(&session.code()?.attempt, practice::coding),
            Job::Pause => {
                session.pause()?;
                Done::Nothing
            }
            Job::Resume => {
                session.resume()?;
                Done::Notice("The clock is running.".to_string())
            }
            Job::Hint => page(session.hint()?, practice::hints),
            Job::Reveal => page(session.reveal()?, practice::revealed),
            Job::Drop => page(session.give_up()?, practice::dropped),
            Job::Note(text) => notice(&session.note(text)?, practice::noted),
            Job::Notes => page(session.help_so_far()?, pages::help_so_far),
            Job::Today => page(session.today()?, report::today::print),
            Job::Stats => page(session.stats()?, report::stats::print),
            Job::WriteUp => page(session.writeup(None)?, pages::writeup),
            Job::SetLanguage(language) => {
                session.set_language(*language)?;
                let name = practice::language_name(*language);
                Done::Notice(format!("New attempts start in {name}."))
            }
        })
    }
}

fn page<T: Send + 'static>(value: T, print: fn(&T)) -> Done {
    Done::Page(Page::of(move || print(&value)))
}

fn notice<T>(value: &T, print: fn(&T)) -> Done {
    Done::Notice(report::sentence(|| print(value)))
}

fn started(started: Started) -> Done {
    _ = statement_file::save_for(&started);
    Done::Problem {
        slug: started.problem.slug.clone(),
        path: started.path.clone(),
        page: Page::of(move || pages::started(&started)),
    }
}

fn test(session: &mut Session, what: &str, trial: Trial, progress: &Reporter) -> Result<Done> {
    let tested = session.test(&trial, progress)?;
    Ok(Done::Judged {
        summary: summary(what, &tested.result),
        again: tested.again.clone(),
        dependencies: Dependencies::of(&tested.result),
        page: Page::of(move || report::submit::tested(&tested, &trial)),
    })
}

fn submit(session: &mut Session, progress: &Reporter) -> Result<Done> {
    let submitted = session.submit(progress)?;
    Ok(Done::Judged {
        summary: summary("submit", &submitted.judged.result),
        again: submitted.again.clone(),
        dependencies: Dependencies::of(&submitted.judged.result),
        page: Page::of(move || {
            report::submit::verdict(&submitted);
            match &submitted.recorded {
                Ok(recorded) => report::submit::recorded(recorded),
                Err(error) => report::error(error),
            }
        }),
    })
}

struct Reporter<'a>(&'a Sender<Event>);

impl Reporter<'_> {
    fn tell(&self, step: Step) {
        _ = self.0.send(Event::Progress(step));
    }
}

impl Progress for Reporter<'_> {
    fn building<T>(&self, work: impl FnOnce() -> T) -> T {
        self.tell(Step::Building);
        let result = work();
        self.tell(Step::Running);
        result
    }

    fn judging<T>(&self, cases: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
        let done = AtomicUsize::new(0);
        work(&|| self.tell(Step::Judging { done: done.fetch_add(1, Relaxed) + 1, cases }))
    }
}
