//! The tests of the user's own at a problem: the calls in tests.txt, and hidden cases that failed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::calls::notation::{Notation, read_typed_answer, read_typed_calls, write_answer};
use crate::calls::{Call, Signature, Value};
use crate::catalogue::cases::{self, Case};
use crate::support::digest::Digest;
use crate::support::files::{self, shown};
use crate::support::lock;

pub const FILE: &str = "tests.txt";
/// This starts a line that a failed submit has added.
const FAILED_MARK: &str = "failed:";
/// The folder for failed hidden cases that cannot be written as a call.
const FAILED_DIR: &str = "failed";
const ARROWS: [&str; 3] = ["->", "→", "=>"];
const MOST_TESTS: usize = 100;
const LONGEST_FAILED_INPUT: u64 = 1024;
const HEADER: &str = "# One call on each line. To predict its result, add: -> RESULT\n";

/// A function's call, or the calls on one object.
pub struct OwnCall {
    /// The case's name in a report.
    pub name: String,
    /// The text of the call, without its prediction.
    pub text: String,
    pub calls: Vec<Call>,
    /// The outputs that the user predicts for each call.
    pub predicted: Option<Vec<Vec<Value>>>,
    pub is_from_submit: bool,
    /// The line in tests.txt, counted from 1, or 0 for a call that was typed.
    pub line: usize,
}

impl OwnCall {
    /// Reads a call and its prediction, which is `returns`, or else follows an arrow in `text`.
    pub fn read(
        signature: &Signature,
        name: &str,
        text: &str,
        returns: Option<&str>,
    ) -> Result<Self> {
        // An arrow inside a string leaves no whole call before it.
        let arrows = ARROWS.iter().flat_map(|arrow| text.match_indices(arrow));
        let mut splits = arrows.map(|(at, arrow)| (&text[..at], Some(&text[at + arrow.len()..])));
        let split = splits.find(|(call, _)| read_typed_calls(signature, call).is_ok());
        let (text, after_arrow) = split.unwrap_or((text, None));
        let calls = read_typed_calls(signature, text).context("cannot read the call")?;
        let read = |it| read_typed_answer(signature, &calls, it).context("cannot read the result");
        let predicted = returns.or(after_arrow).map(read).transpose()?;
        let (name, text) = (name.to_string(), text.trim().replace("\r\n", "\n"));
        Ok(OwnCall { name, text, calls, predicted, is_from_submit: false, line: 0 })
    }

    fn as_line(&self, notation: &Notation, is_from_submit: bool) -> String {
        let mark = if is_from_submit { format!("{FAILED_MARK} ") } else { String::new() };
        mark + &notation.calls(&self.calls) + &self.prediction(&notation.signature)
    }

    /// Returns the call as it was typed, with its prediction after an arrow.
    pub fn with_prediction(&self, signature: &Signature) -> String {
        self.text.clone() + &self.prediction(signature)
    }

    fn prediction(&self, signature: &Signature) -> String {
        let written = self.predicted.as_ref().map(|it| write_answer(signature, &self.calls, it));
        written.map(|answer| format!(" -> {answer}")).unwrap_or_default()
    }
}

/// The user's tests in one problem's practice folder.
pub struct OwnTests {
    pub dir: PathBuf,
}

impl OwnTests {
    pub fn path(&self) -> PathBuf {
        self.dir.join(FILE)
    }

    /// Reads tests.txt. A line that cannot be read gives an error in its place.
    pub fn calls(&self, signature: &Signature) -> Result<Vec<Result<OwnCall>>> {
        let text = files::read_text_if_present(&self.path())?.unwrap_or_default();
        let lines = (1..).zip(text.lines().map(str::trim));
        let is_comment =
            |line: &str| line.is_empty() || line.starts_with('#') || line.starts_with("//");
        let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !is_comment(line)).collect();
        let path = shown(&self.path());
        ensure!(lines.len() <= MOST_TESTS, "{path} has over {MOST_TESTS} calls; delete some");
        let read = |(number, line): (usize, &str)| {
            let marked = line.split_at_checked(FAILED_MARK.len());
            let marked = marked.filter(|(mark, _)| mark.eq_ignore_ascii_case(FAILED_MARK));
            let text = marked.map_or(line, |(_, rest)| rest);
            let call = OwnCall::read(signature, &format!("{FILE}:{number}"), text, None)
                .with_context(|| format!("{path}:{number}: fix this line, or start it with `#`"))?;
            Ok(OwnCall { is_from_submit: marked.is_some(), line: number, ..call })
        };
        Ok(lines.into_iter().map(read).collect())
    }

    /// Returns the different calls that the user has written, and not a submit.
    pub fn written_by_user(&self, signature: &Signature) -> Result<Vec<OwnCall>> {
        let mut written: Vec<OwnCall> = Vec::new();
        for call in self.calls(signature)?.into_iter().flatten() {
            if !call.is_from_submit && written.iter().all(|it| it.calls != call.calls) {
                written.push(call);
            }
        }
        Ok(written)
    }

    /// Appends the call to tests.txt. If the call is there already, a new prediction replaces that
    /// line.
    pub fn save(&self, call: &OwnCall, notation: &Notation) -> Result<()> {
        let _lock = lock::folder(self.dir.parent().unwrap_or(&self.dir))?;
        let saved = self.calls(&notation.signature)?;
        let path = files::real_path(&self.path());
        let text = files::read_text_if_present(&path)?.unwrap_or(HEADER.to_string());
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        match saved.iter().flatten().find(|it| it.calls == call.calls) {
            Some(old) if call.predicted.is_none() || old.predicted == call.predicted => {
                return Ok(());
            }
            // A submit does not replace what the user has predicted.
            Some(old) if call.is_from_submit && old.predicted.is_some() => return Ok(()),
            Some(old) => lines[old.line - 1] = call.as_line(notation, old.is_from_submit),
            None => {
                ensure!(
                    saved.len() < MOST_TESTS,
                    "{} has {MOST_TESTS} calls; delete some",
                    shown(&path)
                );
                lines.push(call.as_line(notation, call.is_from_submit));
            }
        }
        files::replace(&path, (lines.join("\n") + "\n").as_bytes())
    }

    pub fn failed_cases(&self) -> Vec<Case> {
        let dir = self.dir.join(FAILED_DIR);
        let found = if dir.is_dir() { cases::find(&dir).cases } else { Vec::new() };
        found
            .into_iter()
            .map(|it| Case { name: format!("{FAILED_DIR}/{}", it.name), ..it })
            .collect()
    }

    /// Keeps a hidden case that failed, and returns whether it was short enough for that.
    pub fn save_failed_case(&self, case: &Case) -> Result<bool> {
        if case.input.len() > LONGEST_FAILED_INPUT {
            return Ok(false);
        }
        let input = case.input.read()?;
        let stem = self.dir.join(FAILED_DIR).join(&Digest::of(&input).to_string()[..6]);
        let create =
            |path: &Path, bytes| if path.exists() { Ok(()) } else { files::create(path, bytes) };
        let answer = case.answer.read()?;
        create(&stem.with_extension("out"), &answer)?;
        create(&stem.with_extension("in"), &input)?;
        Ok(true)
    }
}
