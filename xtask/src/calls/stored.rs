//! Reads the stored cases of a problem whose inputs are calls in the notation.

use super::notation::{read_answer, read_calls, write_answer};
use super::{Call, Signature};
use crate::catalogue::cases::{self, Case, Data};
use crate::catalogue::problem::Problem;
use crate::support::text::encoding::clean;

impl Signature {
    /// Returns `None` unless the problem's cases are in the notation, as after `new --signature`.
    pub fn of_notation_problem(problem: &Problem) -> Option<Signature> {
        Signature::of(problem).ok().filter(|signature| signature.uses_notation)
    }

    pub fn calls_of(&self, case: &Case) -> Option<Vec<Call>> {
        read_calls(self, &text_of(&case.input)?).ok()
    }

    /// Returns the answer to `calls`, if a stored case consists of them or starts with them.
    pub fn stored_answer(&self, problem: &Problem, calls: &[Call]) -> Option<String> {
        for case in cases::find(&problem.dir).cases {
            let Some(stored) = self.calls_of(&case) else { continue };
            if stored == calls {
                return text_of(&case.answer);
            }
            if stored.starts_with(calls) {
                let answer = read_answer(self, &stored, &text_of(&case.answer)?).ok()?;
                return Some(write_answer(self, calls, &answer));
            }
        }
        None
    }
}

fn text_of(data: &Data) -> Option<String> {
    String::from_utf8(clean(&data.read().ok()?).into_owned()).ok()
}
