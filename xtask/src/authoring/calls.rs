//! Validates a case of a problem that was made from a signature.

use anyhow::{Result, ensure};

use crate::calls::notation::{
    Notation, read_calls, read_typed_answer, read_typed_calls, read_untyped, write_answer,
};
use crate::calls::{Call, Passing, Signature, Value};
use crate::judge::compare::{Comparison, Values};
use crate::support::text::names::count;

pub struct NotationCase<'a> {
    signature: &'a Signature,
    calls: Vec<Call>,
    /// The input as the user wrote it, tidied. A language's own spelling is replaced.
    pub input: String,
}

impl<'a> NotationCase<'a> {
    pub fn read(signature: &'a Signature, text: &str) -> Result<Self> {
        let calls = read_typed_calls(signature, text)?;
        ensure!(
            calls[1..].iter().all(|call| call.method != 0),
            "only the first call may make the object; give each object a case of its own"
        );
        let input = match read_calls(signature, text) {
            Ok(_) => tidy(text),
            Err(_) => Notation::stored(signature.clone()).calls(&calls) + "\n",
        };
        Ok(NotationCase { signature, calls, input })
    }

    /// Returns the answer as the user wrote it. If a correct output would not match that text, as
    /// `[1]` does not match the tree `[1,null]`, returns the answer in its standard format.
    pub fn answer(&self, text: &str) -> Result<String> {
        let answer = read_typed_answer(self.signature, &self.calls, text)
            .or_else(|error| self.require_each_output(text).and(Err(error)))?;
        let printed = write_answer(self.signature, &self.calls, &answer) + "\n";
        let mut written = tidy(text);
        // An output has no label before its first value.
        if let Some((label, rest)) = written.split_once('=')
            && label.trim_end().chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        {
            written = rest.trim_start().to_string();
        }
        let values = Values::default();
        let mismatch = Comparison::Values(values).mismatch(written.as_bytes(), printed.as_bytes());
        Ok(if mismatch.is_none() { written } else { printed })
    }

    /// Explains an answer that shows more or fewer values than the function is judged by.
    fn require_each_output(&self, text: &str) -> Result<()> {
        let method = &self.signature.methods[0];
        let unlabelled = text
            .split_once('=')
            .filter(|(label, _)| !label.contains([',', '"']))
            .map_or(text, |it| it.1);
        let (None, Ok(shown)) = (&self.signature.class, read_untyped(unlabelled)) else {
            return Ok(());
        };
        let changed = method.parameters.iter().filter(|it| it.passing == Passing::Changed);
        let result = method.result.iter().map(|_| "its result".to_string());
        let judged: Vec<String> =
            result.chain(changed.map(|it| format!("`{}`", it.name))).collect();
        let fix = if shown.len() < judged.len() {
            "In the signature, write `&` in place of `&mut` for each argument that is not judged"
        } else {
            "Give the signature in Rust, with `&mut` for each argument that is changed in place"
        };
        let is_data = !shown.is_empty() && shown.iter().all(|it| !matches!(it, Value::Word(_)));
        ensure!(
            shown.len() == judged.len() || !is_data,
            "it shows {}, but the function is judged by {}. {fix}; `remove` the problem, and make it \
             again with `new`",
            count(shown.len(), "value"),
            judged.join(" and then ")
        );
        Ok(())
    }
}

/// Removes blank lines and the blanks around each line, and ends the text with a newline.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        tidy += &format!("{line}\n");
    }
    tidy
}
