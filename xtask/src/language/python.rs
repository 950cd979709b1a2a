//! Python 3.

use anyhow::Result;

use super::source::Source;
use super::{Compiled, Crash, Program, Toolchain, tool};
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

    fn build(&self, source: &Source, cache: &Cache) -> Result<Compiled> {
        let python =
            tool::find(&["python3", "python"], "Python 3 (on Debian: apt install python3)")?;
        let script = source.script(cache)?;
        let check = [python.into(), "-I".into(), "-c".into(), CHECK.into(), script.clone().into()];
        // A launcher such as pyenv's picks the version by the current folder.
        let checked = tool::run(&check, Some(&std::env::current_dir()?))?;
        Ok(checked.map(|interpreter| Program {
            path: interpreter.into(),
            arguments: vec!["-B".into(), script.into()],
            language: Some(source.language),
        }))
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("MemoryError", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}
