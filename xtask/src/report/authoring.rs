//! The output of the commands that make, add to, rename and remove problems.

use std::path::{Path, PathBuf};

use super::commands::{command_line, option};
use super::text::{Text, text};
use super::writer::Writer;
use super::{compile_error, failure};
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

pub fn draft(out: &mut Writer, workspace: &Workspace, slug: &str, layout: Layout) {
    let add = ["add", slug, "--name", "sample-1", "--input", "IN", "--output", "OUT"];
    let solver = shown(&workspace.crate_dir(slug).join("src/main.rs"));
    let beside = match layout {
        Layout::Full => ", with lib.rs and bin/ beside it",
        Layout::OneFile => "",
    };
    let dir = shown(&workspace.problem_dir(slug));
    let pages = format!("{dir}, and remove `draft = true` from problem.toml there");
    out.escaped_line(format!("Made the draft {slug}. Next:"));
    out.item("  1. store a case:   ", command_line(add).map(visible));
    out.item("  2. solve it in     ", visible(solver + beside));
    out.item("  3. judge it:       ", command_line(["test", slug]).map(visible));
    out.item("  4. describe it in  ", visible(pages));
}

pub fn added(out: &mut Writer, added: &Added, problem: &Problem) {
    let done = match added.stored {
        Stored::New => "Stored",
        Stored::Already => "Already stored:",
    };
    let stored = format!("{done} {} in {}. ", added.name, shown(&problem.dir));
    out.escaped_line(text![stored, how_to_judge(problem, &added.name)]);
}

pub fn replaced(out: &mut Writer, name: &str, problem: &Problem) {
    let replaced = format!("Replaced {name} in {}. ", shown(&problem.dir));
    out.escaped_line(text![replaced, how_to_judge(problem, name)]);
}

fn how_to_judge(problem: &Problem, case: &str) -> Text {
    let when = if problem.is_unwritten() { "Once it is solved: " } else { "Judge it: " };
    let words = [vec!["test".to_string(), problem.slug.clone()], option("--case", case)].concat();
    text![when, command_line(words)]
}

pub fn not_compiled(out: &mut Writer, solver: &str, error: &CompileError) {
    out.verbatim(compile_error::explain(solver, error));
    out.line("\nNothing was stored.");
}

pub fn no_answer(out: &mut Writer, programs: &Programs, solver: &str, outcome: &Outcome) {
    out.line(failure::explain(solver, "the new input", outcome, programs.rules.limits));
    if outcome.verdict == Verdict::WrongAnswer {
        let reference = &programs.solvers[0].name;
        out.escaped_line(format!(
            "\n{reference} and {solver} disagree, so nothing was stored. \
             Give the right answer with --output."
        ));
    } else {
        out.line("\nNothing was stored.");
    }
}

pub fn imported(out: &mut Writer, workspace: &Workspace, slug: &str, imported: &Imported) {
    out.errors(&imported.errors);
    let mut text = format!("{slug}: added {}", count(imported.added, "case"));
    if imported.unchanged > 0 {
        text += &format!(", {} already there", imported.unchanged);
    }
    out.escaped_line(text);
    if imported.created {
        out.escaped_line(format!(
            "  solve it in {}",
            shown(&workspace.crate_dir(slug).join("src/main.rs"))
        ));
    }
    out.escaped_line(text!["  judge it:   ", command_line(["test", slug])]);
}

pub fn listening(out: &mut Writer, port: u16) {
    out.line(format!(
        "Listening on localhost:{port}. Open a problem or a contest in the browser, and click \
         Competitive Companion's plus. Ctrl-C ends."
    ));
}

pub fn draft_from_signature(out: &mut Writer, workspace: &Workspace, slug: &str, layout: Layout) {
    let source = |name: &str| visible(shown(&workspace.crate_dir(slug).join(name)));
    out.escaped_line(format!("Made the draft {slug}. Next:"));
    out.item("  1. store its examples: ", command_line(["import", slug, "FILE"]));
    out.item("  2. practise it:        ", command_line(["practice", "start", slug]));
    out.item("     or solve it in      ", source("src/main.rs"));
    if layout == Layout::Full {
        out.item("  3. fit to its limits   ", source(&format!("src/bin/{slug}-gen.rs")));
    }
}

/// Names the files in a folder of cases that belong to no case.
pub fn unused_files(out: &mut Writer, paths: &[PathBuf]) {
    if !paths.is_empty() {
        let names: Vec<String> = paths.iter().map(|path| shown(path)).collect();
        out.warning(format!("no part of any case: {}", names.join(", ")));
    }
}

pub fn completed(out: &mut Writer, slug: &str, written: &[PathBuf]) {
    if written.is_empty() {
        return out.escaped_line(format!("{slug} has all its files already."));
    }
    out.escaped_line(format!(
        "{slug}: wrote these files; a new solver or generator is yours to fill in."
    ));
    for path in written {
        out.escaped_line(format!("  {}", shown(path)));
    }
}

pub fn initialised(out: &mut Writer, dir: &Path) {
    out.escaped_line(format!("Made a workspace in {}. Go there, and add a problem:", shown(dir)));
    out.verbatim("  cargo xtask import SLUG page.txt");
    out.line("Its README.md says more. To share it, run `git init` there.");
}

pub fn renamed(out: &mut Writer, old: &str, new: &str) {
    out.escaped_line(format!("Renamed {old} to {new}."));
}

/// `aside` is where the files went, if they were not deleted.
pub fn removed(out: &mut Writer, slug: &str, aside: Option<&Path>) {
    out.escaped_line(match aside {
        Some(dir) => format!(
            "Removed {slug}. Git could not restore all its files, so they are in {}.",
            shown(dir)
        ),
        None => format!("Removed {slug}. Its files are in git's last commit."),
    });
}
