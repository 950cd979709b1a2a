//! What `new`, `add`, `import` and `listen` say.

use super::{error, failure, item, line, plain, verbatim};
use crate::authoring::add::Added;
use crate::authoring::import::Imported;
use crate::authoring::new::Layout;
use crate::catalogue::cases::store::Stored;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::programs::Programs;
use crate::judge::{Outcome, Verdict};
use crate::language::CompileError;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::count;

/// `add` and `test` are the commands to go on with.
pub fn draft(workspace: &Workspace, slug: &str, layout: Layout, add: &str, test: &str) {
    let solver = shown(&workspace.crate_dir(slug).join("src/main.rs"));
    let beside = match layout {
        Layout::Full => ", with lib.rs and bin/ beside it",
        Layout::OneFile => "",
    };
    let dir = shown(&workspace.problem_dir(slug));
    let pages = format!("{dir}, and remove `draft = true` from problem.toml there");
    plain(format!("Made the draft {slug}. Next:"));
    item("  1. store a case:   ", visible(add));
    item("  2. solve it in     ", visible(solver + beside));
    item("  3. judge it:       ", visible(test));
    item("  4. describe it in  ", visible(pages));
}

pub fn added(added: &Added, problem: &Problem, test: &str) {
    let done = match added.stored {
        Stored::New => "Stored",
        Stored::Already => "Already stored:",
    };
    plain(format!("{done} {} in {}. {}: {test}", added.name, shown(&problem.dir), next(problem)));
}

pub fn replaced(name: &str, problem: &Problem, test: &str) {
    plain(format!("Replaced {name} in {}. {}: {test}", shown(&problem.dir), next(problem)));
}

fn next(problem: &Problem) -> &'static str {
    if problem.is_unwritten() { "Once it is solved" } else { "Judge it" }
}

pub fn uncompiled(solver: &str, error: &CompileError) {
    verbatim(failure::compile_error(solver, error));
    line("\nNothing was stored.");
}

pub fn no_answer(programs: &Programs, solver: &str, outcome: &Outcome) {
    line(failure::explain(solver, "the new input", outcome, programs.rules.limits));
    if outcome.verdict == Verdict::WrongAnswer {
        let reference = &programs.solvers[0].name;
        plain(format!(
            "\n{reference} and {solver} disagree, so nothing was stored. \
             Give the right answer with --output."
        ));
    } else {
        line("\nNothing was stored.");
    }
}

pub fn imported(workspace: &Workspace, slug: &str, imported: &Imported, test: &str) {
    imported.errors.iter().for_each(error);
    let mut text = format!("{slug}: added {}", count(imported.added, "case"));
    if imported.unchanged > 0 {
        text += &format!(", {} already there", imported.unchanged);
    }
    plain(text);
    if imported.created {
        plain(format!("  solve it in {}", shown(&workspace.crate_dir(slug).join("src/main.rs"))));
    }
    plain(format!("  judge it:   {test}"));
}

pub fn listening(port: u16) {
    line(format!(
        "Listening on localhost:{port}. Open a problem or a contest in the browser, and click \
         Competitive Companion's plus. Ctrl-C ends."
    ));
}
