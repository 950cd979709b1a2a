//! Maps each key to its action.

use anyhow::anyhow;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::app::{App, TerminalRequest};
use super::job::Job;
use super::typing;
use crate::report::screen::View;
use crate::report::screen::menu::Menu;
use crate::report::screen::prompt::{LineInput, Prompt, Purpose, Question};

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
            Some(Prompt::Choose(menu)) => self.press_in_menu(key.code, is_plain, menu),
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
            KeyCode::Char('h') => self.hint(),
            KeyCode::Char('n') => self.next_problem(),
            KeyCode::Char('l') => {
                self.screen.view = View::List;
                self.queue.push(Job::LoadProblems);
            }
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
            KeyCode::Char('m') => self.mock(Question::StartMock { no_run: false }),
            KeyCode::Char('M') => self.mock(Question::StartMock { no_run: true }),
            KeyCode::Char('T') => self.mock(Question::StartTaskMock),
            KeyCode::Char('y') => self.show_today(),
            KeyCode::Char('u') => self.ask_for_lesson(),
            KeyCode::Char('v') => self.queue.push(Job::Stats),
            KeyCode::Char('w') => self.queue.push(Job::WriteUp),
            KeyCode::Char('L') => self.open_menu(Menu::Language { is_first_run: false }),
            KeyCode::Char('P') => {
                self.show_today();
                self.open_menu(Menu::Plan { asks_questions: self.screen.overview.asks_questions });
            }
            KeyCode::Char('R') => self.queue.push(Job::Recall(None)),
            KeyCode::Char('S') => self.ask_for_text(Purpose::Test),
            KeyCode::Char('C') => self.queue.push(Job::AskComplexity),
            KeyCode::Char('F') => self.queue.push(Job::FollowUps),
            KeyCode::Char('x') => self.ask_to_skip(),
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
            KeyCode::Enter | KeyCode::Char('x' | 'R') => {
                let Some(problem) = list.chosen(&self.screen.overview) else { return };
                let slug = problem.slug.clone();
                let is_skipped = !self.screen.overview.history.is_skipped(&slug);
                return self.queue.push(match code {
                    KeyCode::Char('x') => Job::Skip { slug, is_skipped },
                    KeyCode::Char('R') => Job::Recall(Some(slug)),
                    _ => Job::Start(slug),
                });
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

    fn press_in_menu(&mut self, code: KeyCode, is_plain: bool, menu: Menu) {
        let number = code.as_char().and_then(|digit| digit.to_digit(10)).unwrap_or(0) as usize;
        match code {
            KeyCode::Char('q') => self.request = Some(TerminalRequest::Quit),
            KeyCode::Esc | KeyCode::Enter => self.choose(menu, None),
            _ if is_plain && (1..=menu.choices().len()).contains(&number) => {
                self.choose(menu, Some(number - 1))
            }
            _ => {
                self.open_menu(menu);
                self.scroll(code);
            }
        }
    }

    fn press_in_text(&mut self, key: KeyEvent, purpose: Purpose, mut input: LineInput) {
        match key.code {
            KeyCode::Esc => return,
            KeyCode::Enter if input.text().trim().is_empty() => return,
            KeyCode::Enter => match self.enter(purpose, input.text()) {
                Ok(()) => return,
                Err(fix) => self.show_error(anyhow!(fix)),
            },
            _ => typing::edit(&mut input, key),
        }
        self.screen.prompt = Some(Prompt::Text(purpose, input));
    }
}
