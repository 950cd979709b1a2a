//! Validates a case of a problem that was made from a signature.

use anyhow::{Result, ensure};

use crate::calls::notation::{
    Notation, read_calls, read_typed_answer, read_typed_calls, write_answer,
};
use crate::calls::{Call, Signature};
use crate::judge::compare::{Comparison, Values};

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
        let answer = read_typed_answer(self.signature, &self.calls, text)?;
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
}

/// Removes blank lines and the blanks around each line, and ends the text with a newline.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        tidy += &format!("{line}\n");
    }
    tidy
}
