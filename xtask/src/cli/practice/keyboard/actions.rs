//! The keys whose meaning depends on how things stand.

use super::editor::Editor;
use super::events::Event;
use super::job::Job;
use super::state::{Request, State};
use crate::practice::attempt::State as AttemptState;
use crate::practice::last_failure::Again;
use crate::practice::record;
use crate::practice::session::refusal::Refusal;
use crate::report::screen::page::Page;
use crate::report::screen::prompt::{Input, Prompt, Purpose, Question};
use crate::report::screen::{View, pages};

impl State {
    pub fn judge(&mut self, job: Job) {
        // A second press must not start a submit afresh.
        if job == Job::Submit && self.queue.has(|other| *other == Job::Submit) {
            return;
        }
        if let Some(file) = &mut self.attempt {
            file.start_run();
        }
        self.queue.push(job);
    }

    pub fn repeat_failure(&mut self) {
        match self.last_failure.clone() {
            Some(Again::Call(text)) => self.judge(Job::Try(text)),
            Some(Again::Input(path)) => self.judge(Job::TryFile(path)),
            None => self.say("Nothing has failed yet."),
        }
    }

    pub fn debug(&mut self) {
        if self.attempt.is_none() {
            self.complain(Refusal::NoAttempt.into());
        } else if !self.queue.has(|job| job.starts() || matches!(job, Job::Statement { .. })) {
            self.request = Some(Request::Debug);
        }
    }

    pub fn edit(&mut self) {
        let Some(file) = &self.attempt else { return self.complain(Refusal::NoAttempt.into()) };
        let path = file.path.clone();
        let editor = match Editor::of_user(&path) {
            Ok(editor) => editor,
            Err(error) => return self.complain(error),
        };
        if self.screen.overview.state() == Some(AttemptState::Paused) {
            self.queue.push(Job::Resume);
        }
        if !editor.has_window() {
            self.request = Some(Request::Edit(editor, path));
            return;
        }
        self.say("The file opens in your editor. Each save runs the samples.");
        let events = self.events.clone();
        std::thread::spawn(move || {
            if let Err(error) = editor.run(&path) {
                _ = events.send(Event::EditorFailed(error));
            }
        });
    }

    pub fn show_keys(&mut self) {
        let folder = self.folder.clone();
        self.screen.show(View::Other, Page::of(move || pages::all_keys(&folder)));
    }

    pub fn show_problem(&mut self) {
        if self.attempt.is_some() {
            self.screen.view = View::Problem;
        } else {
            self.complain(Refusal::NoAttempt.into());
        }
    }

    pub fn swap_pages(&mut self) {
        if self.screen.view != View::Result && !self.screen.result.is_blank() {
            self.screen.view = View::Result;
        } else {
            self.show_problem();
        }
    }

    pub fn cancel_or_go_back(&mut self) {
        if !self.queue.cancel_judging() {
            self.go_back();
        }
    }

    /// To the problem or, with no attempt to work on, to the plan for today.
    pub fn go_back(&mut self) {
        if self.screen.overview.is_open() && self.attempt.is_some() {
            self.screen.view = View::Problem;
        } else {
            self.screen.show(View::Other, Page::default());
            self.queue.push(Job::Today);
        }
    }

    pub fn pause_or_go_on(&mut self) {
        let is_paused = self.screen.overview.state() == Some(AttemptState::Paused);
        self.queue.push(if is_paused { Job::Resume } else { Job::Pause });
    }

    pub fn next_problem(&mut self) {
        let overview = &self.screen.overview;
        if self.queue.has(Job::starts) {
            return;
        }
        if !overview.is_open() || overview.path.is_none() {
            self.queue.push(Job::StartNext);
        } else if overview.is_in_mock(record::now()) {
            self.queue.push(Job::StartAnother);
        } else {
            self.ask(Question::Leave);
        }
    }

    pub fn mock(&mut self) {
        let history = &self.screen.overview.history;
        match &history.mock {
            None => self.ask(Question::StartMock),
            Some(mock) if mock.is_over(history, record::now()) => self.queue.push(Job::EndMock),
            Some(_) => self.ask(Question::EndMock),
        }
    }

    pub fn ask_for_help(&mut self, question: Question) {
        if self.screen.overview.is_in_mock(record::now()) {
            self.complain(Refusal::HelpInMock.into());
        } else {
            self.ask_if_open(question);
        }
    }

    /// Once an attempt has ended, nothing costs any more.
    pub fn ask_if_open(&mut self, question: Question) {
        // The overview may lag behind a start, so only an attempt that is seen to have ended counts.
        let overview = &self.screen.overview;
        let on_show = self.attempt.as_ref().map(|file| &file.path);
        let has_ended = overview.current.is_some() && !overview.is_open();
        if has_ended && overview.path.as_ref() == on_show && !self.queue.has(Job::starts) {
            self.agree(question);
        } else if overview.current.is_none() && on_show.is_none() {
            self.complain(Refusal::NoAttempt.into());
        } else {
            self.ask(question);
        }
    }

    fn ask(&mut self, question: Question) {
        self.screen.prompt = Some(Prompt::Confirm(question));
    }

    pub fn agree(&mut self, question: Question) {
        self.queue.push(match question {
            Question::Hint => Job::Hint,
            Question::Reveal => Job::Reveal,
            Question::Drop => Job::Drop,
            Question::Leave => Job::StartAnother,
            Question::StartMock => Job::StartMock,
            Question::EndMock => Job::EndMock,
        });
    }

    /// A call starts from the last one tried, or the last that failed.
    pub fn ask_for_text(&mut self, purpose: Purpose) {
        if self.attempt.is_none() {
            return self.complain(Refusal::NoAttempt.into());
        }
        let before = match (purpose, &self.last_failure) {
            (Purpose::Note, _) => String::new(),
            (Purpose::Call, Some(Again::Call(text))) if self.last_try.is_empty() => text.clone(),
            (Purpose::Call, _) => self.last_try.clone(),
        };
        self.screen.prompt = Some(Prompt::Text(purpose, Input { before, after: String::new() }));
    }
}
