//! Running the hidden tests, and recording the verdict.

use anyhow::Result;

use super::actions::NextSteps;
use super::parts::PartSolved;
use super::questions::{self, Debrief};
use super::{CurrentAttempt, Progress, Session, Warning};
use crate::analysis::complexity_rule::Growth;
use crate::catalogue::problem::Problem;
use crate::catalogue::quiz::Quiz;
use crate::judge::hidden_tests::{HiddenTests, makes_hidden_tests};
use crate::judge::programs::Programs;
use crate::judge::suite::{SolverResult, Suite};
use crate::judge::{Form, Verdict, model, solution};
use crate::language::Language;
use crate::language::source::Source;
use crate::practice::attempt::{Attempt, AttemptState};
use crate::practice::baseline::Baseline;
use crate::practice::history_file::HistoryFile;
use crate::practice::judging::{self, HiddenResults, Slowness};
use crate::practice::last_failure::Rerun;
use crate::practice::record::{self, AttemptEvent, HistoryRecord, Submission};
use crate::practice::settings::{ScaledLimit, scaled_rules};
use crate::process;
use crate::support::{files, parallel};

pub struct Submitted {
    pub verdict: Verdict,
    pub judged: HiddenResults,
    pub again: Option<Rerun>,
    /// The failure has joined the user's own tests.
    pub is_failure_saved: bool,
    pub scaled_limit: Option<ScaledLimit>,
    /// The solution that an accepted attempt is compared with.
    pub reference: Option<Baseline>,
    pub growth: Option<Growth>,
    /// The reference is unwritten, so no case could be generated.
    pub only_stored_cases: bool,
    /// The verdict stands even if it could not be recorded.
    pub recorded: Result<Recorded>,
}

pub enum Recorded {
    /// The attempt had ended before the verdict came.
    Nothing,
    StillOpen {
        mock_seconds_left: Option<u64>,
    },
    Solved {
        attempt: Box<Attempt>,
        after: AfterSolve,
        next: Box<NextSteps>,
    },
    /// The attempt was solved before, and this is another accepted version.
    NewVersion {
        is_in_writeup: bool,
    },
}

pub enum AfterSolve {
    /// The user is to state the complexity before the notes give it away.
    Ask(Quiz),
    Tell(Box<Debrief>),
    Part(PartSolved),
}

impl Session<'_> {
    pub fn submit(&mut self, progress: &impl Progress) -> Result<Submitted> {
        let (file, current) = self.lock_current()?;
        let is_in_mock = file.unlock().is_in_mock(&current.slug, record::now());
        // The clock stops now, and not when the judging ends.
        let (at, day) = (record::now(), record::today());
        let problem = self.problem_of(&current)?;
        let path = self.path_of(&current)?;
        let scaled_limit = self.folder.scaled_limit(&problem, &path)?;
        // The file is read once, so the saved copy is what was judged even if the user saves
        // meanwhile.
        let source = solution::read(&path)?;

        let (solver, programs, hidden) = progress.building(|| {
            let (solver, programs) = parallel::both(
                || match &source {
                    Some(source) => self.folder.build_source(&problem, source.clone()),
                    None => self.folder.build(&problem, &path, false),
                },
                || Programs::build(self.workspace, &problem, makes_hidden_tests),
            );
            let (solver, programs) = (solver?, programs?);
            let mut hidden = HiddenTests::default();
            if solver.program.is_ok() {
                hidden = HiddenTests::of(self.workspace, &problem, &programs)?;
            }
            anyhow::Ok((solver, programs, hidden))
        })?;
        let (rules, cases) = (scaled_rules(&programs.rules, scaled_limit), hidden.cases.clone());
        let suite = Suite {
            problem: problem.slug.clone(),
            rules: rules.clone(),
            solvers: vec![solver],
            cases,
        };
        let judged = progress.judging(suite.cases.len(), |tick| {
            let mut judged = judging::run(suite, tick)?;
            judging::shorten_failure(&mut judged.result, &programs, &rules)?;
            anyhow::Ok(judged)
        })?;
        let verdict = match judged.result.outcomes.last() {
            Some((_, outcome)) => outcome.verdict,
            None => Verdict::CompileError,
        };
        let mut reference = None;
        if verdict == Verdict::Accepted {
            let (language, result) = (Language::of(&path), &judged.result);
            reference = Baseline::measure(self.workspace, &problem, &programs, language, result)?;
        }
        let growth = reference.as_ref().and_then(|it| it.growth(&programs, &rules, &judged.result));
        process::ensure_not_cancelled()?;
        let is_new_version =
            verdict == Verdict::Accepted && self.is_new_version(&current, source.as_ref());
        let recorded = if current.attempt.accepts_submit() || is_new_version {
            let submit = self.submission(&current, verdict, &judged.result, source.as_ref());
            let entry = current.entry(AttemptEvent::Submit(Submission { growth, ..submit }));
            let record = HistoryRecord { at, day, entry };
            if is_new_version {
                self.record_version(&current, record)
            } else {
                self.record_submit(&problem, &current, record)
            }
        } else {
            Ok(Recorded::Nothing)
        };
        let mut again = self.save_failure(&current, &rules, &judged.result);
        // A test that is only slow would make each save wait for the time limit.
        let is_failure_saved = !matches!(judged.slowness, Some(Slowness::OnLargeInput))
            && self.save_failed_test(&rules, &judged.result, &mut again, is_in_mock);
        let only_stored_cases = problem.is_unwritten();
        Ok(Submitted {
            only_stored_cases,
            verdict,
            judged,
            again,
            is_failure_saved,
            scaled_limit,
            reference,
            growth,
            recorded,
        })
    }

    /// Builds the reference, the hidden tests, the model answer and the mistakes, so that a later
    /// submit need not wait.
    pub fn prepare_hidden_tests(&mut self, slug: &str) -> Result<()> {
        let problem = self.workspace.problem(slug)?;
        let programs = Programs::build(self.workspace, &problem, makes_hidden_tests)?;
        HiddenTests::of(self.workspace, &problem, &programs)?;
        // A script has no build to keep.
        if let Some(language) = self.history()?.latest(slug).and_then(Attempt::language)
            && !language.is_interpreted()
            && let Ok(Some(source)) = model::read(self.workspace, &problem, language)
        {
            // A submit goes on without a model answer that cannot be built.
            _ = solution::from_source(source, self.workspace, &problem, Some(Form::Function));
        }
        for mistake in problem.mistakes()? {
            solution::with_mistake(&mistake, self.workspace, &problem)?;
        }
        Ok(())
    }

    /// Whether the attempt is solved, and `source` is other code than was accepted.
    fn is_new_version(&self, current: &CurrentAttempt, source: Option<&Source>) -> bool {
        let (Some(accepted), Some(source)) = (current.attempt.accepted(), source) else {
            return false;
        };
        let copy = accepted.copy.as_ref().and_then(|copy| self.folder.path_of(copy));
        copy.is_none_or(|path| files::read(&path).is_ok_and(|code| code != source.text))
    }

    fn record_version(
        &self,
        submitted: &CurrentAttempt,
        record: HistoryRecord,
    ) -> Result<Recorded> {
        let mut file = HistoryFile::lock(&self.folder.history_path())?;
        file.append(record)?;
        let mut attempts = file.history.attempts(&submitted.slug).iter();
        let best =
            attempts.find(|it| it.number == submitted.attempt.number).and_then(Attempt::accepted);
        Ok(Recorded::NewVersion { is_in_writeup: best != submitted.attempt.accepted() })
    }

    /// Makes the history's record of a submit. Accepted code is copied, since its file may be
    /// edited later.
    fn submission(
        &mut self,
        CurrentAttempt { slug, attempt }: &CurrentAttempt,
        verdict: Verdict,
        result: &SolverResult,
        source: Option<&Source>,
    ) -> Submission {
        let mut submit = Submission { code: verdict.code().to_string(), ..Submission::default() };
        if !result.outcomes.is_empty() {
            submit.cpu = Some(result.worst().cpu);
            submit.memory_kib = result.worst().memory_kib;
        }
        if verdict == Verdict::Accepted
            && let Some(source) = source
        {
            match self.folder.copy_accepted(slug, attempt.number, source) {
                Ok(copy) => submit.copy = Some(copy),
                Err(error) => self.warnings.push(Warning::CodeNotKept(error)),
            }
        }
        submit
    }

    fn record_submit(
        &self,
        problem: &Problem,
        submitted: &CurrentAttempt,
        record: HistoryRecord,
    ) -> Result<Recorded> {
        let mut file = HistoryFile::lock(&self.folder.history_path())?;
        let slug = &problem.slug;
        // Other commands may have ended the attempt during the judging.
        let state = match file.history.latest(slug) {
            Some(it) if it.number == submitted.attempt.number && it.accepts_submit() => it.state,
            _ => return Ok(Recorded::Nothing),
        };
        file.append(record)?;
        // Times are in whole seconds, so they may not show that a pause came after the submit.
        let was_paused =
            state == AttemptState::Paused && submitted.attempt.state == AttemptState::Running;
        if was_paused
            && file.history.latest(slug).is_some_and(|it| it.state == AttemptState::Running)
        {
            file.append(submitted.record(AttemptEvent::Pause))?;
        }
        let attempt = file.history.latest(slug).expect("just recorded").clone();
        if attempt.accepts_submit() {
            let mock_seconds_left = file.history.mock_seconds_left(slug, record::now());
            return Ok(Recorded::StillOpen { mock_seconds_left });
        }
        let after = if let Some(part) = PartSolved::of(problem, &attempt)? {
            AfterSolve::Part(part)
        } else if problem.has_complexity_question() && self.folder.settings()?.asks_questions() {
            AfterSolve::Ask(questions::choices(problem)?)
        } else {
            AfterSolve::Tell(Box::new(Debrief::of(problem, &attempt)?))
        };
        let mut next = Box::new(self.next_steps(&mut file, slug)?);
        if let Some(part) = problem.next_part()
            && file.history.is_part_waiting(part, record::today())
        {
            next.go_on_with = Some(part.to_string());
            next.more_like.clear();
        }
        Ok(Recorded::Solved { attempt: Box::new(attempt), after, next })
    }
}
