//! Maps each key to its action.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::{App, TerminalRequest};
use super::job::Job;
use super::typing;
use crate::language::Language;
use crate::report::screen::page::ScrollPage;
use crate::report::screen::prompt::{LineInput, Prompt, Purpose, Question};
use crate::report::screen::{View, pages};

impl App {
    pub fn press(&mut self, key: KeyEvent) {
        self.notify("");
        if key.modifiers == KeyModifiers::CONTROL {
            match key.code {
                KeyCode::Char('c') => return self.request = Some(TerminalRequest::Quit),
                KeyCode::Char('z') => return self.request = Some(TerminalRequest::Suspend),
                KeyCode::Char('l') => return self.request = Some(TerminalRequest::Redraw),
                _ => {}
            }
        }
        let is_plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
        let is_late_answer = std::mem::take(&mut self.question_withdrawn)
            && matches!(key.code, KeyCode::Char('y' | 'Y' | 'n' | 'N'));
        match self.screen.prompt.take() {
            Some(Prompt::Confirm(question)) => match key.code {
                KeyCode::Char('y' | 'Y') if is_plain => self.confirm(question),
                KeyCode::Char('q') => self.request = Some(TerminalRequest::Quit),
                _ => {}
            },
            Some(Prompt::Text(purpose, input)) => self.press_in_text(key, purpose, input),
            None if is_late_answer => {
                self.notify("That question no longer applies. Nothing was done.")
            }
            None if self.screen.view == View::List && self.screen.list.is_searching => {
                self.press_in_search(key)
            }
            // Ctrl-S, pressed out of habit to save, must not submit.
            None if !is_plain => {}
            None if self.scroll(key.code) => {}
            None if self.screen.view == View::List => self.press_in_list(key.code),
            None if self.screen.view == View::Languages => self.press_in_languages(key.code),
            None => self.press_on_page(key.code),
        }
    }

    /// Inserts pasted text into a prompt. A paste is never treated as keys.
    pub fn paste(&mut self, text: &str) {
        if let Some(Prompt::Text(_, input)) = &mut self.screen.prompt {
            typing::paste(input, text);
        } else if self.screen.view == View::List && self.screen.list.is_searching {
            typing::paste(&mut self.screen.list.search, text);
        } else {
            self.notify("To paste a call of your own, press [i] first; for a note, [a].");
        }
    }

    fn press_on_page(&mut self, code: KeyCode) {
        match code {
            KeyCode::Char('t') => self.judge(Job::Samples),
            KeyCode::Char('s') => self.judge(Job::Submit),
            KeyCode::Char('e') => self.edit(),
            KeyCode::Char('p') => self.show_problem(),
            KeyCode::Char('c') => self.queue.push(Job::Code),
            KeyCode::Char('h') => self.ask_for_help(Question::Hint),
            KeyCode::Char('n') => self.next_problem(),
            KeyCode::Char('l') => self.screen.view = View::List,
            KeyCode::Char('?') => self.show_keys(),
            KeyCode::Char('q') => self.request = Some(TerminalRequest::Quit),
            KeyCode::Char('z') => self.toggle_pause(),
            KeyCode::Char('i') => self.ask_for_text(Purpose::Call),
            KeyCode::Char('f') => self.repeat_failure(),
            KeyCode::Char('g') => self.debug(),
            KeyCode::Char('a') => self.ask_for_text(Purpose::Note),
            KeyCode::Char('o') => self.queue.push(Job::Notes),
            KeyCode::Char('r') => self.ask_for_help(Question::Reveal),
            KeyCode::Char('d') => self.ask_if_open(Question::Drop),
            KeyCode::Char('m') => self.mock(),
            KeyCode::Char('y') => self.queue.push(Job::Today),
            KeyCode::Char('u') => self.ask_for_lesson(),
            KeyCode::Char('v') => self.queue.push(Job::Stats),
            KeyCode::Char('w') => self.queue.push(Job::WriteUp),
            KeyCode::Char('L') => {
                self.screen.show(View::Languages, ScrollPage::of(pages::languages))
            }
            KeyCode::Tab => self.swap_pages(),
            KeyCode::Esc => self.cancel_or_go_back(),
            KeyCode::Char(_) => self.notify("That key does nothing here. [?] shows all the keys."),
            _ => {}
        }
    }

    /// Returns false if the key is not one that scrolls.
    fn scroll(&mut self, code: KeyCode) -> bool {
        // Two lines of the previous page stay visible.
        let page = (self.screen.page_height() as isize - 2).max(1);
        let lines = match code {
            KeyCode::Down | KeyCode::Char('j') => 1,
            KeyCode::Up | KeyCode::Char('k') => -1,
            KeyCode::PageDown | KeyCode::Char(' ') => page,
            KeyCode::PageUp | KeyCode::Char('b') => -page,
            KeyCode::End => isize::MAX,
            KeyCode::Home => isize::MIN,
            _ => return false,
        };
        self.screen.scroll(lines);
        true
    }

    fn press_in_list(&mut self, code: KeyCode) {
        let list = &mut self.screen.list;
        match code {
            KeyCode::Char('/') => list.is_searching = true,
            KeyCode::Char('u') => list.only_unsolved = !list.only_unsolved,
            KeyCode::Char('d') => list.only_due = !list.only_due,
            KeyCode::Char('v') => list.next_level(),
            KeyCode::Enter => {
                if let Some(problem) = list.chosen(&self.screen.overview) {
                    self.queue.push(Job::Start(problem.slug.clone()));
                }
                return;
            }
            KeyCode::Esc | KeyCode::Char('l') => return self.go_back(),
            KeyCode::Char('?' | 'q' | 'p' | 'n') => return self.press_on_page(code),
            _ => return,
        }
        list.chosen = 0;
    }

    fn press_in_search(&mut self, key: KeyEvent) {
        let list = &mut self.screen.list;
        match key.code {
            KeyCode::Enter => list.is_searching = false,
            KeyCode::Esc => (list.search, list.is_searching) = (LineInput::default(), false),
            KeyCode::Up | KeyCode::Down => _ = self.scroll(key.code),
            _ => {
                typing::edit(&mut list.search, key);
                list.chosen = 0;
            }
        }
    }

    fn press_in_languages(&mut self, code: KeyCode) {
        match code {
            KeyCode::Char('q') => self.request = Some(TerminalRequest::Quit),
            KeyCode::Esc => self.go_back(),
            KeyCode::Char(digit @ '1'..='9') => {
                let index = digit as usize - '1' as usize;
                if let Some(language) = Language::all().nth(index) {
                    self.queue.push(Job::SetLanguage(language));
                    self.go_back();
                }
            }
            _ => self.notify("Press a language's number."),
        }
    }

    fn press_in_text(&mut self, key: KeyEvent, purpose: Purpose, mut input: LineInput) {
        match (key.code, purpose) {
            (KeyCode::Esc, _) => {}
            (KeyCode::Enter, _) if input.text().trim().is_empty() => {}
            (KeyCode::Enter, Purpose::Note) => self.queue.push(Job::Note(input.text())),
            (KeyCode::Enter, Purpose::Lesson) => self.queue.push(Job::Learn(input.text())),
            (KeyCode::Enter, Purpose::Call) => {
                self.last_try = input.text();
                self.judge(Job::Try(input.text()));
            }
            _ => {
                typing::edit(&mut input, key);
                self.screen.prompt = Some(Prompt::Text(purpose, input));
            }
        }
    }
}
