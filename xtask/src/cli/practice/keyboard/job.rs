//! Jobs, each of which calls the session. They run on threads, so that the screen never freezes.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use crate::catalogue::cases::Data;
use crate::catalogue::problem::Problem;
use crate::catalogue::quiz::Quiz;
use crate::catalogue::workspace::Workspace;
use crate::cli::practice::statement_file;
use crate::cli::watch::Dependencies;
use crate::judge::Verdict;
use crate::language::Language;
use crate::practice::last_failure::Rerun;
use crate::practice::pick::Filter;
use crate::practice::plan::StudyPlan;
use crate::practice::record::Complexity;
use crate::practice::session::mock::{MockOptions, MockStatus};
use crate::practice::session::overview::Overview;
use crate::practice::session::own_tests::SavedTest;
use crate::practice::session::start::{Started, StarterOptions};
use crate::practice::session::submit::{AfterSolve, Recorded};
use crate::practice::session::test::TestInput;
use crate::practice::session::{Progress, Session, Warning, questions};
use crate::report::screen::menu::Menu;
use crate::report::screen::page::ScrollPage;
use crate::report::screen::{self, Step, pages, summary};
use crate::report::text::Text;
use crate::report::{self, Writer, practice};

const DEFAULT_STARTER: StarterOptions = StarterOptions { language: None, blank: false };

#[derive(Clone, PartialEq)]
pub enum Job {
    /// Reads the history and the current problem again.
    Reload,
    /// Reads all the problems, for the list.
    LoadProblems,
    Statement {
        slug: String,
        path: PathBuf,
    },
    /// Generates the hidden tests before a submit needs them.
    Prepare(String),
    Samples,
    /// Runs the user's own call or, for a whole program, their own input.
    Try(String),
    TryFile(PathBuf),
    Submit,
    Start(String),
    StartNext,
    StartAnother,
    StartMock(MockOptions),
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
    Lessons,
    Learn(String),
    Stats,
    WriteUp,
    SetLanguage(Language),
    SetPlan(StudyPlan),
    SetLevel(u8),
    SetList(PathBuf),
    ClearPlan,
    Skip {
        slug: String,
        is_skipped: bool,
    },
    SaveTest(String),
    ScoreTests(String),
    /// Opens a short review of this problem, or else the day's first.
    Recall(Option<String>),
    AnswerRecall {
        slug: String,
        technique: String,
        time: String,
    },
    AskComplexity,
    StateComplexity(Complexity),
    FollowUps,
}

pub struct Accepted {
    pub slug: String,
    /// The choices, if the user is to state the complexity.
    pub quiz: Option<Quiz>,
}

pub struct FinishedJob {
    pub job: Job,
    pub result: Result<JobOutput>,
    pub warnings: Vec<Warning>,
}

pub enum JobOutput {
    Nothing,
    Overview(Box<Overview>),
    Problems(Vec<Problem>),
    /// The statement, for the attempt at `path`.
    Problem {
        slug: String,
        path: PathBuf,
        page: ScrollPage,
    },
    Judged {
        summary: Text,
        page: ScrollPage,
        again: Option<Rerun>,
        dependencies: Dependencies,
        accepted: Option<Accepted>,
    },
    AddToResult(ScrollPage),
    /// A question, and the page to show above it.
    Ask(Menu, Option<ScrollPage>),
    TestSaved {
        notice: Text,
        may_run: bool,
    },
    Page(ScrollPage),
    Notice(Text),
}

impl Job {
    /// Returns the label to show while the user waits, or `None` for a quick or background job.
    pub fn label(&self) -> Option<&'static str> {
        match self {
            Job::Samples | Job::Try(_) | Job::TryFile(_) => Some("Testing"),
            Job::Submit => Some("Submitting"),
            Job::Statement { .. } | Job::Recall(_) => Some("Opening the problem"),
            _ if self.starts() => Some("Starting"),
            _ => None,
        }
    }

    pub fn runs_programs(&self) -> bool {
        self.label().is_some() || self.is_background()
    }

    /// Whether the job runs programs that nobody is waiting for.
    pub fn is_background(&self) -> bool {
        matches!(self, Job::Prepare(_) | Job::ScoreTests(_))
    }

    pub fn starts(&self) -> bool {
        matches!(self, Job::Start(_) | Job::StartNext | Job::StartAnother | Job::StartMock(_))
    }

    pub fn judges(&self) -> bool {
        matches!(self, Job::Samples | Job::Try(_) | Job::TryFile(_) | Job::Submit)
    }

    pub fn run(self, workspace: &Workspace, on_step: &(dyn Fn(Step) + Sync)) -> FinishedJob {
        let mut warnings = Vec::new();
        let result = Session::open(workspace).and_then(|mut session| {
            let result = self.call(&mut session, &StepReporter(on_step));
            warnings = session.take_warnings();
            result
        });
        FinishedJob { job: self, result, warnings }
    }

    fn call(&self, session: &mut Session, progress: &StepReporter) -> Result<JobOutput> {
        Ok(match self {
            Job::Reload => JobOutput::Overview(Box::new(session.overview()?)),
            Job::LoadProblems => JobOutput::Problems(session.all_problems()?),
            Job::Statement { slug, path } => {
                let read = session.reading(slug, path)?;
                // The screen shows the statement even where the folder cannot be written.
                _ = statement_file::save(path, &read.problem, &read.statement, read.calls.as_ref());
                JobOutput::Problem {
                    slug: slug.clone(),
                    path: path.clone(),
                    page: ScrollPage::of(move |out| pages::problem(out, &read)),
                }
            }
            Job::Prepare(slug) => {
                session.prepare_hidden_tests(slug)?;
                JobOutput::Nothing
            }
            Job::Samples => test(session, "samples", TestInput::Samples, progress)?,
            Job::Try(text) if session.is_function()? => test(
                session,
                "your call",
                TestInput::Call { text: text.clone(), returns: None },
                progress,
            )?,
            Job::Try(text) => {
                let input = Data::Bytes(format!("{text}\n").into_bytes());
                test(session, "your input", TestInput::Input(input), progress)?
            }
            Job::TryFile(path) => {
                test(session, "last failure", TestInput::Input(Data::File(path.clone())), progress)?
            }
            Job::Submit => submit(session, progress)?,
            Job::Start(slug) => started(session.start(slug, DEFAULT_STARTER)?),
            Job::StartNext => started(session.start_next(&Filter::ANY, DEFAULT_STARTER)?),
            Job::StartAnother => started(session.start_another(DEFAULT_STARTER)?),
            Job::StartMock(options) => match session.mock(options.clone(), DEFAULT_STARTER)? {
                MockStatus::Started { first, .. } => started(*first),
                status => page(status, practice::mock_status),
            },
            Job::EndMock => page(session.end_mock()?, report::mock::scorecard),
            Job::Code => notice(&session.code()?.attempt, practice::coding),
            Job::Pause => {
                session.pause()?;
                JobOutput::Nothing
            }
            Job::Resume => {
                session.resume()?;
                JobOutput::Notice("The clock is running.".into())
            }
            Job::Hint => page(session.hint()?, practice::hints),
            Job::Reveal => page(session.reveal()?, practice::revealed),
            Job::Drop => page(session.give_up()?, practice::dropped),
            Job::Note(text) => notice(&session.note(text)?, practice::noted),
            Job::Notes => page(session.help_so_far()?, pages::help_so_far),
            Job::Today => page(session.today()?, report::today::print),
            Job::Lessons => page(session.lessons()?, report::lessons::list),
            Job::Learn(topic) => page(session.learn(topic)?, report::lessons::lesson),
            Job::Stats => page(session.stats()?, report::stats::print),
            Job::WriteUp => page(session.writeup(None)?, pages::writeup),
            Job::SetLanguage(language) => {
                session.set_language(*language)?;
                JobOutput::Notice(format!("New attempts start in {}.", language.title()).into())
            }
            Job::SetPlan(change) => plan_changed(session.set_plan(*change))?,
            Job::SetLevel(level) => plan_changed(session.set_level(*level))?,
            Job::ClearPlan => plan_changed(session.clear_plan())?,
            Job::SetList(path) => page(session.set_list(path)?, report::today::list),
            Job::Skip { slug, is_skipped } => {
                let slug = session.skip(Some(slug), *is_skipped)?;
                JobOutput::Notice(screen::notice(|out| practice::skipped(out, &slug, *is_skipped)))
            }
            Job::SaveTest(text) => {
                let SavedTest { path, may_run } = session.save_test(text, None)?;
                let notice = screen::notice(|out| report::submit::test_saved(out, &path));
                JobOutput::TestSaved { notice, may_run }
            }
            Job::ScoreTests(slug) => match session.score_tests(slug) {
                Some(score) => addition(score, report::questions::test_score),
                None => JobOutput::Nothing,
            },
            Job::Recall(name) => {
                let problem = session.problem_to_recall(name.as_deref())?;
                let (slug, quiz) = (problem.slug.clone(), questions::choices(&problem)?);
                let view = session.statement_to_recall(problem)?;
                let page =
                    ScrollPage::of(move |out| report::questions::recall_statement(out, &view));
                JobOutput::Ask(Menu::RecallTechnique { slug, quiz }, Some(page))
            }
            Job::AnswerRecall { slug, technique, time } => {
                page(session.recall(Some(slug), technique, time)?, report::questions::recalled)
            }
            Job::AskComplexity => match session.complexity_question()? {
                Some(quiz) => JobOutput::Ask(Menu::Time { quiz }, None),
                None => page(
                    session.state_complexity(Complexity::default())?,
                    report::questions::debrief,
                ),
            },
            Job::StateComplexity(given) => {
                addition(session.state_complexity(given.clone())?, report::questions::debrief)
            }
            Job::FollowUps => {
                page(session.follow_ups()?, |out, text| report::questions::follow_ups(out, text))
            }
        })
    }
}

fn page<T: Send + 'static>(value: T, report: fn(&mut Writer, &T)) -> JobOutput {
    JobOutput::Page(ScrollPage::of(move |out| report(out, &value)))
}

fn addition<T: Send + 'static>(value: T, report: fn(&mut Writer, &T)) -> JobOutput {
    JobOutput::AddToResult(ScrollPage::of(move |out| report(out, &value)))
}

fn plan_changed(result: Result<()>) -> Result<JobOutput> {
    result.map(|()| JobOutput::Notice("The plan is changed.".into()))
}

fn notice<T>(value: &T, report: fn(&mut Writer, &T)) -> JobOutput {
    JobOutput::Notice(screen::notice(|out| report(out, value)))
}

fn started(started: Started) -> JobOutput {
    _ = statement_file::save_for(&started);
    JobOutput::Problem {
        slug: started.problem.slug.clone(),
        path: started.path.clone(),
        page: ScrollPage::of(move |out| pages::started(out, &started)),
    }
}

fn test(
    session: &mut Session,
    what: &str,
    trial: TestInput,
    progress: &StepReporter,
) -> Result<JobOutput> {
    let tested = session.test(&trial, progress)?;
    Ok(JobOutput::Judged {
        summary: screen::summary_of_test(what, &tested),
        accepted: None,
        again: tested.again.clone(),
        dependencies: Dependencies::of(&tested.result),
        page: ScrollPage::of(move |out| report::submit::tested(out, &tested, &trial)),
    })
}

fn submit(session: &mut Session, progress: &StepReporter) -> Result<JobOutput> {
    let submitted = session.submit(progress)?;
    let quiz = match &submitted.recorded {
        Ok(Recorded::Solved { after: AfterSolve::Ask(quiz), .. }) => Some(quiz.clone()),
        _ => None,
    };
    let slug = submitted.judged.result.problem.clone();
    Ok(JobOutput::Judged {
        accepted: (submitted.verdict == Verdict::Accepted).then_some(Accepted { slug, quiz }),
        summary: summary("submit", &submitted.judged.result),
        again: submitted.again.clone(),
        dependencies: Dependencies::of(&submitted.judged.result),
        page: ScrollPage::of(move |out| {
            report::submit::verdict(out, &submitted);
            match &submitted.recorded {
                Ok(recorded) => report::submit::recorded(out, recorded),
                Err(error) => out.error(error),
            }
        }),
    })
}

struct StepReporter<'a>(&'a (dyn Fn(Step) + Sync));

impl Progress for StepReporter<'_> {
    fn building<T>(&self, work: impl FnOnce() -> T) -> T {
        self.0(Step::Building);
        let result = work();
        self.0(Step::Running);
        result
    }

    fn judging<T>(&self, cases: usize, work: impl FnOnce(&(dyn Fn() + Sync)) -> T) -> T {
        let done = AtomicUsize::new(0);
        work(&|| self.0(Step::Judging { done: done.fetch_add(1, Relaxed) + 1, cases }))
    }
}
