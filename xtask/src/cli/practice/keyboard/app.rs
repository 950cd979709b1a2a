//! The state of the keyboard mode, and how events other than keys change it.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::{Error, Result};

use super::editor::Editor;
use super::events::AppEvent;
use super::job::{Accepted, FinishedJob, Job, JobOutput};
use super::open_file::OpenFile;
use super::queue::Queue;
use crate::catalogue::workspace::Workspace;
use crate::practice::attempt::AttemptState;
use crate::practice::last_failure::Rerun;
use crate::practice::session::Session;
use crate::practice::session::overview::Overview;
use crate::practice::{record, settings};
use crate::report::practice;
use crate::report::screen::menu::Menu;
use crate::report::screen::page::ScrollPage;
use crate::report::screen::prompt::Prompt;
use crate::report::screen::{self, Screen, View, pages};
use crate::report::text::Text;
use crate::support::watch::Watcher;

pub struct App {
    pub screen: Screen,
    pub queue: Queue,
    pub events: Sender<AppEvent>,
    pub request: Option<TerminalRequest>,
    /// The file of the attempt that the screen shows.
    pub attempt: Option<OpenFile>,
    pub folder: PathBuf,
    pub last_failure: Option<Rerun>,
    /// The call that the user typed last.
    pub last_try: String,
    /// True if a question was withdrawn since the last key, so that the next key may be its answer.
    pub question_withdrawn: bool,
    workspace: Workspace,
    /// Watches the history and the settings.
    history: Watcher,
    has_loaded: bool,
    has_language: bool,
    /// The problem whose hidden tests are ready, or cannot be made.
    prepared: Option<String>,
    /// The warnings that have been shown, so that none is shown twice.
    warnings: Vec<Text>,
    /// The time of the last frame, in seconds. Holds `None` if the state has changed since.
    drawn_at: Option<i64>,
}

/// An action that needs the terminal itself, and so is done by the main loop.
pub enum TerminalRequest {
    Quit,
    Redraw,
    Suspend,
    Edit(Editor, PathBuf),
    Debug,
}

impl App {
    pub fn new(workspace: &Workspace, session: &Session, events: Sender<AppEvent>) -> Result<Self> {
        let mut app = App {
            screen: Screen::default(),
            queue: Queue::new(workspace.root.clone(), events.clone()),
            events,
            request: None,
            attempt: None,
            last_failure: None,
            last_try: String::new(),
            question_withdrawn: false,
            workspace: Workspace { root: workspace.root.clone() },
            history: Watcher::default(),
            folder: session.dir().to_path_buf(),
            has_loaded: false,
            has_language: session.stored_language()?.is_some(),
            prepared: None,
            warnings: Vec::new(),
            drawn_at: None,
        };
        app.history.poll(&session.history_path());
        app.history.poll(&session.dir().join(settings::FILE));
        app.queue.push(Job::Reload);
        app.queue.push(Job::LoadProblems);
        Ok(app)
    }

    pub fn handle(&mut self, event: AppEvent) {
        if !matches!(event, AppEvent::Tick) {
            self.drawn_at = None;
        }
        match event {
            AppEvent::Key(key) => self.press(key),
            AppEvent::Paste(text) => self.paste(&text),
            AppEvent::Resize { columns, rows } => self.screen.resize(columns.into(), rows.into()),
            AppEvent::Tick => self.tick(),
            AppEvent::Progress(step) => self.queue.note_progress(step),
            AppEvent::Finished(finished) => self.finish(*finished),
            AppEvent::EditorFailed(error) => self.show_error(error),
            AppEvent::Signal(_) | AppEvent::HangUp => self.request = Some(TerminalRequest::Quit),
        }
        self.screen.activity = self.queue.activity();
    }

    pub fn needs_drawing(&mut self) -> bool {
        let now = Some(record::now());
        std::mem::replace(&mut self.drawn_at, now) != now
    }

    fn tick(&mut self) {
        // The history does not change when a mock's time runs out, so the clock is checked.
        let mock = self.screen.overview.history.mock.as_ref();
        let has_run_out = mock.is_some_and(|it| !it.ran_out && it.seconds_left(record::now()) == 0);
        if self.has_history_changed() || has_run_out {
            self.queue.push(Job::Reload);
        }
        let is_running = self.screen.overview.state() == Some(AttemptState::Running);
        if self.attempt.as_mut().is_some_and(|file| file.was_saved(is_running)) {
            self.screen.notice = Text::default();
            if !self.screen.overview.is_on_whiteboard(record::now()) {
                self.judge(Job::Samples);
            }
            self.drawn_at = None;
        }
        if let Some(current) = &self.screen.overview.current
            && current.attempt.is_open()
            && self.prepared.as_ref() != Some(&current.slug)
            && !self.queue.has(|_| true)
        {
            self.queue.push(Job::Prepare(current.slug.clone()));
        }
    }

    fn has_history_changed(&mut self) -> bool {
        self.history.events(Duration::ZERO).is_ok_and(|events| !events.is_empty())
    }

    fn finish(&mut self, FinishedJob { job, result, warnings }: FinishedJob) {
        let was_cancelled = self.queue.finish(&job);
        if job != Job::Reload && !matches!(job, Job::Prepare(_)) && self.has_history_changed() {
            self.queue.push(Job::Reload);
        }
        match result {
            // A submit that was recorded is shown, even if it was cancelled afterwards.
            Ok(done) if !was_cancelled || job == Job::Submit => self.apply(&job, done),
            _ if was_cancelled && job == Job::Submit => {
                return self.notify("The submit was cancelled, and nothing was recorded.");
            }
            _ if was_cancelled => return,
            // If the hidden tests cannot be made, a submit will say why.
            Err(error) if !matches!(job, Job::Prepare(_)) => self.fail(&job, error),
            _ => {}
        }
        if let Job::Prepare(slug) = job {
            self.prepared = Some(slug);
        }
        let warning = screen::notice(|out| practice::warnings(out, warnings));
        if !warning.is_empty() && !self.warnings.contains(&warning) {
            self.notify(warning.lines().remove(0));
            self.warnings.push(warning);
        }
    }

    fn apply(&mut self, job: &Job, done: JobOutput) {
        match done {
            JobOutput::Nothing => {}
            JobOutput::Overview(overview) => self.update_overview(*overview),
            JobOutput::Problems(problems) => self.screen.list.all = problems,
            JobOutput::Problem { slug, path, page } => {
                let is_shown = self.attempt.as_ref().is_some_and(|file| file.path == path);
                if !matches!(job, Job::Statement { .. }) {
                    self.switch_to(&slug, path);
                    if matches!(job, Job::StartMock(options) if options.no_run)
                        || self.screen.overview.is_on_whiteboard(record::now())
                    {
                        self.notify("Nothing runs until you submit. [e] opens the file.");
                    }
                    self.screen.show(View::Problem, page);
                } else if is_shown && self.screen.problem.is_blank() {
                    self.set_page_only(View::Problem, page);
                }
            }
            JobOutput::Judged { summary, page, again, dependencies, accepted } => {
                if let Some(file) = &mut self.attempt {
                    file.finish_run(Some(dependencies));
                }
                self.screen.summary = summary;
                if again.is_some() {
                    self.last_failure = again;
                }
                self.show_result(page);
                if let Some(Accepted { slug, quiz }) = accepted {
                    if !self.queue.has(|_| true) {
                        self.queue.push(Job::ScoreTests(slug));
                    }
                    if let Some(quiz) = quiz.filter(|_| self.screen.prompt.is_none()) {
                        self.open_menu(Menu::Time { quiz });
                    }
                }
            }
            JobOutput::AddToResult(page) => {
                self.screen.add_to_result(page, !matches!(job, Job::ScoreTests(_)))
            }
            JobOutput::Ask(menu, page) => {
                if let Some(page) = page {
                    self.screen.show(View::Other, page);
                }
                self.open_menu(menu);
            }
            JobOutput::TestSaved { notice, may_run } => {
                self.notify(notice);
                if may_run {
                    self.judge(Job::Samples);
                }
            }
            JobOutput::Page(page) if *job == Job::Today => {
                if self.screen.view == View::Today {
                    self.screen.show(View::Today, page);
                }
            }
            JobOutput::Page(page) => self.screen.show(View::Other, page),
            // Above a text prompt, the notice says what is wrong with the text.
            JobOutput::Notice(_) if matches!(self.screen.prompt, Some(Prompt::Text(..))) => {}
            JobOutput::Notice(text) => self.notify(text),
        }
    }

    /// Shows a result, unless the user is choosing from a list, which a save must not interrupt.
    fn show_result(&mut self, page: ScrollPage) {
        if self.screen.view == View::List || self.screen.is_recalling() {
            self.set_page_only(View::Result, page);
        } else {
            self.screen.show(View::Result, page);
        }
    }

    fn set_page_only(&mut self, view: View, page: ScrollPage) {
        let before = self.screen.view;
        self.screen.show(view, page);
        self.screen.view = before;
    }

    /// Updates the screen from the history, which another terminal may have changed too.
    fn update_overview(&mut self, overview: Overview) {
        let is_first = !std::mem::replace(&mut self.has_loaded, true);
        let before = std::mem::replace(&mut self.screen.overview, overview);
        let overview = &self.screen.overview;
        if before.path != overview.path || before.state() != overview.state() {
            // The attempt has changed, so a question about it no longer applies.
            let question = self.screen.prompt.take_if(|prompt| prompt.is_question());
            self.question_withdrawn |= question.is_some();
        }
        let is_open = overview.is_open();
        let is_running = overview.state() == Some(AttemptState::Running);
        let is_newcomer = overview.current.is_none() && !self.has_language;
        if let (Some(current), Some(path)) = (&overview.current, overview.path.clone())
            && self.attempt.as_ref().is_none_or(|file| file.path != path)
        {
            let slug = current.slug.clone();
            self.switch_to(&slug, path.clone());
            self.queue.push(Job::Statement { slug, path });
            self.screen.view = View::Problem;
            if !is_running {
                self.screen.notice = Text::default();
            }
        }
        if self.screen.overview.current.is_none() && before.current.is_some() {
            // The problem was skipped.
            (self.attempt, self.screen.summary) = (None, Text::default());
            if self.screen.view != View::List {
                self.show_today();
            }
        }
        if is_first && is_newcomer {
            self.screen.show(View::Other, ScrollPage::of(pages::welcome));
            self.open_menu(Menu::Language { is_first_run: true });
        } else if self.screen.view == View::Today
            || is_first && (!is_open || self.attempt.is_none())
        {
            self.show_today();
        }
    }

    /// Switches the screen to the attempt at `path`.
    fn switch_to(&mut self, slug: &str, path: PathBuf) {
        self.notify(pages::how_to_edit(&path, &self.folder));
        if self.attempt.as_ref().is_some_and(|file| file.path == path) {
            return;
        }
        self.attempt = Some(OpenFile::new(&self.workspace, slug, path));
        self.screen.problem = ScrollPage::default();
        self.screen.result = ScrollPage::default();
        self.screen.summary = Text::default();
        self.last_failure = None;
        self.last_try.clear();
    }

    /// Shows a job's error: on a page if it is long or replaces a result, or else as a notice.
    fn fail(&mut self, job: &Job, error: Error) {
        let is_short = !format!("{error:#}").contains('\n');
        if is_short && !job.judges() && *job != Job::Reload {
            return self.show_error(error);
        }
        let text = describe(error);
        let page = ScrollPage::of(move |out| out.line(&text));
        if job.judges() {
            if let Some(file) = &mut self.attempt {
                file.finish_run(None);
            }
            self.screen.summary = Text::default();
            self.show_result(page);
        } else {
            self.screen.show(View::Other, page);
        }
    }

    pub fn show_error(&mut self, error: Error) {
        self.notify(describe(error));
    }

    pub fn notify(&mut self, text: impl Into<Text>) {
        self.screen.notice = text.into();
    }
}

fn describe(error: Error) -> Text {
    screen::notice(|out| out.error(practice::with_advice(out.surface(), error)))
}
