//! Edits the line of text that is being typed.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::report::screen::prompt::LineInput;

pub fn edit(input: &mut LineInput, key: KeyEvent) {
    let with_control = key.modifiers == KeyModifiers::CONTROL;
    let code = match key.code {
        KeyCode::Char('a') if with_control => KeyCode::Home,
        KeyCode::Char('e') if with_control => KeyCode::End,
        KeyCode::Char('h') if with_control => KeyCode::Backspace,
        code => code,
    };
    match code {
        KeyCode::Char('u') if with_control => *input = LineInput::default(),
        KeyCode::Char('j') if with_control => input.before.push('\n'),
        KeyCode::Char('w') if with_control => {
            let kept = input.before.trim_end().trim_end_matches(|c: char| !c.is_whitespace());
            input.before.truncate(kept.len());
        }
        KeyCode::Char(letter) if !with_control => input.before.push(letter),
        KeyCode::Backspace => _ = input.before.pop(),
        KeyCode::Delete if !input.after.is_empty() => _ = input.after.remove(0),
        KeyCode::Left => {
            if let Some(letter) = input.before.pop() {
                input.after.insert(0, letter);
            }
        }
        KeyCode::Right if !input.after.is_empty() => input.before.push(input.after.remove(0)),
        KeyCode::Home => *input = LineInput { before: String::new(), after: input.text() },
        KeyCode::End => *input = LineInput { before: input.text(), after: String::new() },
        _ => {}
    }
}

/// Inserts pasted text. Terminals send its newlines as carriage returns.
pub fn paste(input: &mut LineInput, text: &str) {
    input.before += text.replace("\r\n", "\n").replace('\r', "\n").trim_end_matches('\n');
}
