//! The one state, and what each event but a key does to it.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::{Error, Result};

use super::editor::Editor;
use super::events::Event;
use super::job::{Done, Finished, Job};
use super::open_file::OpenFile;
use super::queue::Queue;
use crate::catalogue::workspace::Workspace;
use crate::practice::attempt::State as AttemptState;
use crate::practice::last_failure::Again;
use crate::practice::record;
use crate::practice::session::Session;
use crate::practice::session::overview::Overview;
use crate::report::screen::page::Page;
use crate::report::screen::{Screen, View, pages};
use crate::report::{self, practice};
use crate::support::watch::Watcher;

pub struct State {
    pub screen: Screen,
    pub queue: Queue,
    pub events: Sender<Event>,
    pub request: Option<Request>,
    /// The file of the attempt on show.
    pub attempt: Option<OpenFile>,
    pub folder: PathBuf,
    pub last_failure: Option<Again>,
    /// What was last typed as one's own call.
    pub last_try: String,
    /// A question went away unanswered since the last key, and its answer may be on its way.
    pub question_withdrawn: bool,
    workspace: Workspace,
    history: Watcher,
    has_looked: bool,
    has_language: bool,
    /// The problem whose hidden tests are ready, or cannot be made.
    prepared: Option<String>,
    /// Each is shown once.
    warnings: Vec<String>,
    /// The second that the screen shows. None if something else has changed since.
    drawn_at: Option<i64>,
}

/// What takes the terminal itself, and so is left to the main loop.
pub enum Request {
    Quit,
    Redraw,
    Suspend,
    Edit(Editor, PathBuf),
    Debug,
}

impl State {
    pub fn new(workspace: &Workspace, session: &Session, events: Sender<Event>) -> Result<Self> {
        let mut state = State {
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
            has_looked: false,
            has_language: session.stored_language()?.is_some(),
            prepared: None,
            warnings: Vec::new(),
            drawn_at: None,
        };
        state.history.poll(&session.history_path());
        state.queue.push(Job::Look);
        Ok(state)
    }

    pub fn handle(&mut self, event: Event) {
        if !matches!(event, Event::Tick) {
            self.drawn_at = None;
        }
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.paste(&text),
            Event::Resize { columns, rows } => self.screen.resize(columns.into(), rows.into()),
            Event::Tick => self.tick(),
            Event::Progress(step) => self.queue.note_progress(step),
            Event::Finished(finished) => self.finish(*finished),
            Event::EditorFailed(error) => self.complain(error),
            Event::Signal(_) | Event::HangUp => self.request = Some(Request::Quit),
        }
        self.screen.activity = self.queue.activity();
    }

    pub fn needs_drawing(&mut self) -> bool {
        let now = Some(record::now());
        std::mem::replace(&mut self.drawn_at, now) != now
    }

    fn tick(&mut self) {
        // No record tells that a mock's time has run out.
        let mock = self.screen.overview.history.mock.as_ref();
        let has_run_out = mock.is_some_and(|it| !it.ran_out && it.seconds_left(record::now()) == 0);
        if self.has_history_changed() || has_run_out {
            self.queue.push(Job::Look);
        }
        let is_running = self.screen.overview.state() == Some(AttemptState::Running);
        if self.attempt.as_mut().is_some_and(|file| file.was_saved(is_running)) {
            self.screen.notice.clear();
            self.judge(Job::Samples);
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

    fn finish(&mut self, Finished { job, result, warnings }: Finished) {
        let was_cancelled = self.queue.finish(&job);
        if job != Job::Look && !matches!(job, Job::Prepare(_)) && self.has_history_changed() {
            self.queue.push(Job::Look);
        }
        match result {
            // A submit that got as far as its record has happened, cancelled or not.
            Ok(done) if !was_cancelled || job == Job::Submit => self.take(&job, done),
            _ if was_cancelled && job == Job::Submit => {
                return self.say("The submit was cancelled, and nothing was recorded.");
            }
            _ if was_cancelled => return,
            // If the hidden tests cannot be made, a submit will say why.
            Err(error) if !matches!(job, Job::Prepare(_)) => self.fail(&job, error),
            _ => {}
        }
        if let Job::Prepare(slug) = job {
            self.prepared = Some(slug);
        }
        let warning = report::sentence(|| practice::warnings(warnings));
        if let Some(first) = warning.lines().next()
            && !self.warnings.contains(&warning)
        {
            self.say(first);
            self.warnings.push(warning);
        }
    }

    fn take(&mut self, job: &Job, done: Done) {
        match done {
            Done::Nothing => {}
            Done::Looked(overview) => self.follow(*overview),
            Done::Problem { slug, path, page } => {
                let is_on_show = self.attempt.as_ref().is_some_and(|file| file.path == path);
                if !matches!(job, Job::Statement { .. }) {
                    self.turn_to(&slug, path);
                    self.screen.show(View::Problem, page);
                } else if is_on_show && self.screen.problem.is_blank() {
                    self.show_behind(View::Problem, page);
                }
            }
            Done::Judged { summary, page, again, dependencies } => {
                if let Some(file) = &mut self.attempt {
                    file.finish_run(Some(dependencies));
                }
                self.screen.summary = summary;
                if again.is_some() {
                    self.last_failure = again;
                }
                self.show_result(page);
            }
            Done::Page(page) => self.screen.show(View::Other, page),
            Done::Notice(text) => self.say(text),
        }
    }

    /// A save must not pull the list from under the user's fingers.
    fn show_result(&mut self, page: Page) {
        if matches!(self.screen.view, View::List | View::Languages) {
            self.show_behind(View::Result, page);
        } else {
            self.screen.show(View::Result, page);
        }
    }

    fn show_behind(&mut self, view: View, page: Page) {
        let before = self.screen.view;
        self.screen.show(view, page);
        self.screen.view = before;
    }

    /// Catches up with the history, whether this terminal or another has added to it.
    fn follow(&mut self, overview: Overview) {
        let is_first = !std::mem::replace(&mut self.has_looked, true);
        let before = std::mem::replace(&mut self.screen.overview, overview);
        let overview = &self.screen.overview;
        if before.path != overview.path || before.state() != overview.state() {
            // The question was about an attempt that is no longer as it was.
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
            self.turn_to(&slug, path.clone());
            self.queue.push(Job::Statement { slug, path });
            self.screen.view = View::Problem;
            if !is_running {
                self.screen.notice.clear();
            }
        }
        if is_first && is_newcomer {
            self.screen.show(View::Languages, Page::of(pages::languages));
        } else if is_first && (!is_open || self.attempt.is_none()) {
            self.screen.view = View::Other;
            self.queue.push(Job::Today);
        }
    }

    /// Makes the attempt at `path` the one on show.
    fn turn_to(&mut self, slug: &str, path: PathBuf) {
        self.say(pages::how_to_edit(&path, &self.folder));
        if self.attempt.as_ref().is_some_and(|file| file.path == path) {
            return;
        }
        self.attempt = Some(OpenFile::new(&self.workspace, slug, path));
        self.screen.problem = Page::default();
        self.screen.result = Page::default();
        self.screen.summary.clear();
        self.last_failure = None;
        self.last_try.clear();
    }

    /// An error of many lines, or one that takes a result's place, gets a page.
    fn fail(&mut self, job: &Job, error: Error) {
        let is_short = !format!("{error:#}").contains('\n');
        if is_short && !job.judges() && *job != Job::Look {
            return self.complain(error);
        }
        let text = report::sentence(|| report::error(practice::with_advice(error)));
        let page = Page::of(move || report::line(&text));
        if job.judges() {
            if let Some(file) = &mut self.attempt {
                file.finish_run(None);
            }
            self.screen.summary.clear();
            self.show_result(page);
        } else {
            self.screen.show(View::Other, page);
        }
    }

    pub fn complain(&mut self, error: Error) {
        self.say(report::sentence(|| report::error(practice::with_advice(error))));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.screen.notice = text.into();
    }
}
