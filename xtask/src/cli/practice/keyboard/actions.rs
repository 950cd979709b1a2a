//! The actions of the keys whose effect depends on the current state.

use super::app::{App, TerminalRequest};
use super::editor::Editor;
use super::events::AppEvent;
use super::job::Job;
use crate::practice::attempt::AttemptState;
use crate::practice::last_failure::Rerun;
use crate::practice::record;
use crate::practice::session::mock::{MockOptions, Subject};
use crate::practice::session::refusal::Refusal;
use crate::report::screen::page::ScrollPage;
use crate::report::screen::prompt::{LineInput, Prompt, Purpose, Question};
use crate::report::screen::{View, pages};

impl App {
    pub fn judge(&mut self, job: Job) {
        // A second press must not restart a submit.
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
            Some(Rerun::Call(text)) => self.judge(Job::Try(text)),
            Some(Rerun::Input(path)) => self.judge(Job::TryFile(path)),
            None => self.notify("Nothing has failed yet."),
        }
    }

    pub fn debug(&mut self) {
        if self.attempt.is_none() {
            self.show_error(Refusal::NoAttempt.into());
        } else if !self.queue.has(|job| job.starts() || matches!(job, Job::Statement { .. })) {
            self.request = Some(TerminalRequest::Debug);
        }
    }

    pub fn edit(&mut self) {
        let Some(file) = &self.attempt else { return self.show_error(Refusal::NoAttempt.into()) };
        let path = file.path.clone();
        let editor = match Editor::from_env(&path) {
            Ok(editor) => editor,
            Err(error) => return self.show_error(error),
        };
        if self.screen.overview.state() == Some(AttemptState::Paused) {
            self.queue.push(Job::Resume);
        }
        if !editor.has_window() {
            self.request = Some(TerminalRequest::Edit(editor, path));
            return;
        }
        self.notify("The file opens in your editor. Each save runs the samples.");
        let events = self.events.clone();
        std::thread::spawn(move || {
            if let Err(error) = editor.run(&path) {
                _ = events.send(AppEvent::EditorFailed(error));
            }
        });
    }

    pub fn show_keys(&mut self) {
        let folder = self.folder.clone();
        self.screen.show(View::Other, ScrollPage::of(move |out| pages::all_keys(out, &folder)));
    }

    pub fn show_problem(&mut self) {
        if self.attempt.is_some() {
            self.screen.view = View::Problem;
        } else {
            self.show_error(Refusal::NoAttempt.into());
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

    /// Shows the problem or, if no attempt is open, the plan for today.
    pub fn go_back(&mut self) {
        if self.screen.overview.is_open() && self.attempt.is_some() {
            self.screen.view = View::Problem;
        } else {
            self.show_today();
        }
    }

    pub fn show_today(&mut self) {
        if self.screen.view != View::Today {
            self.screen.show(View::Today, ScrollPage::default());
        }
        self.queue.push(Job::Today);
    }

    /// Once every hint is taken, reading them again costs nothing, so nothing is asked.
    pub fn hint(&mut self) {
        let overview = &self.screen.overview;
        if overview.current.as_ref().is_some_and(|it| it.attempt.hints >= overview.hints)
            && !self.queue.has(Job::starts)
            && overview.path.as_ref() == self.attempt.as_ref().map(|file| &file.path)
        {
            self.queue.push(Job::Hint);
        } else {
            self.ask_for_help(Question::Hint);
        }
    }

    pub fn ask_to_skip(&mut self) {
        match self.screen.overview.current {
            Some(_) => self.ask(Question::Skip),
            None => self.notify("To skip a problem, choose it in the [l]ist and press [x]."),
        }
    }

    pub fn toggle_pause(&mut self) {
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

    pub fn mock(&mut self, start: Question) {
        let history = &self.screen.overview.history;
        match &history.mock {
            None => self.ask(start),
            Some(mock) if history.is_mock_over(mock, record::now()) => {
                self.queue.push(Job::EndMock)
            }
            Some(_) => self.ask(Question::EndMock),
        }
    }

    pub fn ask_for_help(&mut self, question: Question) {
        if self.screen.overview.is_in_mock(record::now()) {
            self.show_error(Refusal::HelpInMock.into());
        } else {
            self.ask_if_open(question);
        }
    }

    pub fn ask_for_lesson(&mut self) {
        if self.screen.overview.is_in_mock(record::now()) {
            return self.show_error(Refusal::HelpInMock.into());
        }
        self.queue.push(Job::Lessons);
        self.open_text(Purpose::Lesson);
    }

    /// Asks for confirmation only while the attempt is open, since afterwards nothing is lost.
    pub fn ask_if_open(&mut self, question: Question) {
        // The overview may be out of date just after a start, so when in doubt the user is asked.
        let overview = &self.screen.overview;
        let shown_path = self.attempt.as_ref().map(|file| &file.path);
        let has_ended = overview.current.is_some() && !overview.is_open();
        if has_ended && overview.path.as_ref() == shown_path && !self.queue.has(Job::starts) {
            self.confirm(question);
        } else if overview.current.is_none() && shown_path.is_none() {
            self.show_error(Refusal::NoAttempt.into());
        } else {
            self.ask(question);
        }
    }

    fn ask(&mut self, question: Question) {
        self.screen.prompt = Some(Prompt::Confirm(question));
    }

    pub fn confirm(&mut self, question: Question) {
        self.queue.push(match question {
            Question::Hint => Job::Hint,
            Question::Reveal => Job::Reveal,
            Question::Drop => Job::Drop,
            Question::Leave => Job::StartAnother,
            Question::Skip => {
                let Some(current) = &self.screen.overview.current else { return };
                Job::Skip { slug: current.slug.clone(), is_skipped: true }
            }
            Question::StartMock { no_run } => {
                Job::StartMock(MockOptions { no_run, ..MockOptions::default() })
            }
            Question::StartTaskMock => {
                Job::StartMock(MockOptions { subject: Subject::AnyTask, ..MockOptions::default() })
            }
            Question::EndMock => Job::EndMock,
        });
    }

    /// Opens a text prompt. A call is prefilled with the last call typed, or the last that failed.
    pub fn ask_for_text(&mut self, purpose: Purpose) {
        if self.attempt.is_none() {
            return self.show_error(Refusal::NoAttempt.into());
        }
        let before = match (purpose, &self.last_failure) {
            (Purpose::Call, Some(Rerun::Call(text))) if self.last_try.is_empty() => text.clone(),
            (Purpose::Call | Purpose::Test, _) => self.last_try.clone(),
            _ => String::new(),
        };
        self.screen.prompt =
            Some(Prompt::Text(purpose, LineInput { before, after: String::new() }));
    }
}
