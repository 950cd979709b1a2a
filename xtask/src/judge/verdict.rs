//! Verdicts, and how a run's ending and usage decide one.

use crate::language::{Crash, Program};
use crate::process::{self, Ending, Limits, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
}

const SIGSEGV: i32 = 11;

impl Verdict {
    pub fn from_code(code: &str) -> Option<Verdict> {
        use Verdict::*;
        [Accepted, WrongAnswer, TimeLimit, MemoryLimit, RuntimeError, OutputLimit, CompileError]
            .into_iter()
            .find(|verdict| verdict.code() == code)
    }

    pub fn code(self) -> &'static str {
        self.words().0
    }

    pub fn phrase(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Verdict::Accepted => ("AC", "accepted"),
            Verdict::WrongAnswer => ("WA", "wrong answer"),
            Verdict::TimeLimit => ("TLE", "time limit exceeded"),
            Verdict::MemoryLimit => ("MLE", "memory limit exceeded"),
            Verdict::RuntimeError => ("RE", "runtime error"),
            Verdict::OutputLimit => ("OLE", "output limit exceeded"),
            Verdict::CompileError => ("CE", "compile error"),
        }
    }

    /// Returns the verdict if the run failed by a crash or a limit, whatever it printed.
    pub fn of_run(program: &Program, run: &Run, limits: Limits) -> Option<Verdict> {
        let crashed = run.has_crashed();
        let cause = crash_of(program, run, limits);
        let too_slow =
            matches!(run.ending, Ending::OutOfTime | Ending::Idle) || run.usage.cpu > limits.cpu;
        let mut allowed_mb = program.memory_allowed_mb(limits);
        if too_slow {
            // A runtime whose heap is full collects garbage until the time is up. The sign of that
            // is a peak of the whole limit, plus half or more of the runtime's own allowance.
            allowed_mb = allowed_mb.midpoint(limits.memory_mb);
        }
        let too_large = run.usage.memory_kib > Some(allowed_mb << 10);
        if run.ending == Ending::TooMuchOutput {
            Some(Verdict::OutputLimit)
        } else if run.ending == Ending::Signalled(SIGSEGV)
            || matches!(cause, Some(Crash::StackOverflow | Crash::Sanitizer))
        {
            Some(Verdict::RuntimeError)
        } else if run.ending == Ending::OutOfMemory
            || too_large
            || cause == Some(Crash::OutOfMemory)
        {
            Some(Verdict::MemoryLimit)
        } else if too_slow {
            Some(Verdict::TimeLimit)
        } else if crashed {
            Some(Verdict::RuntimeError)
        } else {
            None
        }
    }
}

/// Returns the cause of a crash, where that can be known.
pub fn crash_of(program: &Program, run: &Run, limits: Limits) -> Option<Crash> {
    if run.ending == Ending::OutOfStack {
        return Some(Crash::StackOverflow);
    }
    if !run.has_crashed() {
        return None;
    }
    // Compiled code prints nothing on a stack overflow. The system counts pages in batches, so the
    // peak may be a little less than the stack's size.
    let full_stack_kib = process::main_stack_bytes(limits.memory_mb) / 1024 * 98 / 100;
    if run.ending == Ending::Signalled(SIGSEGV) && run.usage.memory_kib >= Some(full_stack_kib) {
        return Some(Crash::StackOverflow);
    }
    program.read_crash(&run.stderr.text())
}
