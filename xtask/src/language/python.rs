//! Python 3.

use anyhow::Result;

use super::source::{Built, Source};
use super::tool::{self, Search};
use super::{Crash, Program, Toolchain};
use crate::support::cache::Cache;

const BLANK_STARTER: &str = r#"import sys

sys.setrecursionlimit(1_000_000)


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    # For example: n = int(next(tokens))
    raise NotImplementedError("read the input and print the answer")


main()
"#;

/// Checks the syntax, and prints the true interpreter, since a launcher's time would count
/// against the solution.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

pub struct Python;

impl Toolchain for Python {
    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let tool = Search {
            variable: "PYTHON",
            names: &["python3", "python"],
            question: &["-c", "import sys; print(sys.executable)"],
            package: "Python 3 (on Debian: apt install python3)",
        }
        .find()?;
        let stage = cache.stage()?;
        let argv =
            [&tool.argv[..], &["-c".into(), CHECK.into(), source.path.clone().into()]].concat();
        let run = tool::run(&argv, None, &[])?;
        let program = match tool::complaint(&run)? {
            Some(error) => Err(error),
            None => Ok(Program::built(
                source.language,
                tool.answer.into(),
                vec![source.path.clone().into()],
                stage,
            )),
        };
        Ok(Built { program, sources: Vec::new() })
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("MemoryError", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
