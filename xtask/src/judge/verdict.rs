//! Verdicts, and what the way that a run ended says about them.

use crate::process::{Ending, Limits, Run};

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

/// What runtimes say as they give up on an allocation, perhaps before any of it is resident.
const OUT_OF_MEMORY: [&str; 6] = [
    "memory allocation of ",
    "std::bad_alloc",
    "MemoryError",
    "JavaScript heap out of memory",
    "runtime: out of memory",
    "Cannot allocate memory",
];

/// What they say at the end of the stack, by when it has filled the memory too.
const STACK_OVERFLOW: [&str; 3] =
    ["has overflowed its stack", "StackOverflowError", "Maximum call stack size exceeded"];

const SIGSEGV: i32 = 11;

impl Verdict {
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

    /// The verdict that a run earns whatever it printed, if it earns one.
    pub fn of_run(run: &Run, limits: Limits) -> Option<Verdict> {
        let crashed =
            matches!(run.ending, Ending::Exited(code) | Ending::Signalled(code) if code != 0);
        let said = |phrases: &[&str]| {
            let stderr = String::from_utf8_lossy(&run.stderr);
            phrases.iter().any(|phrase| stderr.contains(phrase))
        };
        let too_large = run.usage.memory_kib > Some(limits.memory_mb << 10);
        Some(match run.ending {
            Ending::TooMuchOutput => Verdict::OutputLimit,
            Ending::Signalled(SIGSEGV) => Verdict::RuntimeError,
            _ if crashed && said(&STACK_OVERFLOW) => Verdict::RuntimeError,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            _ if too_large || crashed && said(&OUT_OF_MEMORY) => Verdict::MemoryLimit,
            Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
            _ if run.usage.cpu > limits.cpu => Verdict::TimeLimit,
            _ if crashed => Verdict::RuntimeError,
            _ => return None,
        })
    }
}
