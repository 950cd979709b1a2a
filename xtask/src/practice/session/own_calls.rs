//! Judging a call of the user's own, and the result that they predict for it.

use anyhow::Result;

use crate::calls::wire;
use crate::judge::function::{CallEvidence, Listing, reference_results};
use crate::judge::{Evidence, Outcome, Rules, Verdict};
use crate::language::{Bridge, Program};
use crate::practice::own_tests::OwnCall;
use crate::process::Limits;

/// What a verdict alone does not say.
pub enum Remark {
    /// The evidence has the reference's result as expected, and the prediction as returned.
    WrongPrediction(Box<CallEvidence>),
    /// The result was compared with the user's prediction, and not with the reference.
    OnlyPredicted,
    NoReferenceInMock,
    /// The result was compared with nothing, since no single answer is known to be right.
    NotCompared,
    /// The result is not the expected one, in a problem with several right answers. It is not judged.
    MayBeRight,
    /// The line that was running after a sample should have ended.
    StuckAt(usize),
}

impl Remark {
    /// Whether the call only ran, and nothing says that its result is right.
    pub fn is_unjudged(&self) -> bool {
        matches!(self, Remark::NoReferenceInMock | Remark::NotCompared | Remark::MayBeRight)
    }
}

pub struct JudgedCall {
    pub outcome: Outcome,
    pub listing: Listing,
    pub remark: Option<Remark>,
}

pub struct CallJudge<'a> {
    pub rules: &'a Rules,
    pub reference_limits: Limits,
    pub program: &'a Program,
    pub bridge: &'a Bridge,
    pub is_in_mock: bool,
    pub has_reference: bool,
}

impl CallJudge<'_> {
    /// Judges a call that the user has just typed.
    pub fn typed(&self, call: &OwnCall) -> Result<JudgedCall> {
        let is_only_predicted = !self.has_reference && call.predicted.is_some();
        if self.is_in_mock || is_only_predicted {
            self.by_prediction(call)
        } else {
            self.by_reference(call)
        }
    }

    /// Judges a saved call. A right answer that is not the reference's must not fail on each save.
    pub fn saved(&self, call: &OwnCall) -> Result<JudgedCall> {
        if self.is_in_mock || !self.has_reference || self.rules.allows_other_answers() {
            return self.by_prediction(call);
        }
        self.by_reference(call)
    }

    fn by_reference(&self, call: &OwnCall) -> Result<JudgedCall> {
        let expected = reference_results(self.bridge, &call.calls, self.reference_limits)?;
        let mut judged = self.run(call, Some(&expected))?;
        if !self.rules.allows_other_answers()
            && let Some(predicted) = self.predicted(call)
        {
            let notation = self.program.notation(&self.bridge.signature);
            let wrong = self.rules.misprediction(&notation, &call.calls, &expected, &predicted)?;
            judged.remark = wrong.map(|evidence| Remark::WrongPrediction(Box::new(evidence)));
        }
        Ok(judged)
    }

    fn by_prediction(&self, call: &OwnCall) -> Result<JudgedCall> {
        let predicted = self.predicted(call);
        let remark = match predicted {
            Some(_) => Remark::OnlyPredicted,
            None if self.is_in_mock => Remark::NoReferenceInMock,
            None => Remark::NotCompared,
        };
        let mut judged = self.run(call, predicted.as_deref())?;
        judged.remark.get_or_insert(remark);
        Ok(judged)
    }

    fn predicted(&self, call: &OwnCall) -> Option<Vec<u8>> {
        Some(wire::write_results(&self.bridge.signature, &call.calls, call.predicted.as_ref()?))
    }

    fn run(&self, call: &OwnCall, expected: Option<&[u8]>) -> Result<JudgedCall> {
        let (mut outcome, listing) =
            self.rules.run_calls(self.program, self.bridge, &call.calls, expected)?;
        outcome.input = Evidence::of(call.text.as_bytes());
        let mut remark = None;
        // A checker reads a whole input, so it cannot judge a call.
        if self.rules.allows_other_answers()
            && outcome.verdict == Verdict::WrongAnswer
            && listing.calls.iter().all(|call| call.outputs.is_some())
        {
            (outcome.verdict, remark) = (Verdict::Accepted, Some(Remark::MayBeRight));
        }
        Ok(JudgedCall { outcome, listing, remark })
    }
}
