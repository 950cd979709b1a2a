//! `add`: stores one more case, from files, from a call, or typed on the terminal.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::can_ask;
use crate::authoring::add::{self, Answer};
use crate::authoring::calls::NotationCase;
use crate::calls::Signature;
use crate::catalogue::cases::store;
use crate::catalogue::package::Binary;
use crate::catalogue::problem::Problem;
use crate::catalogue::workspace::Workspace;
use crate::judge::compare::Comparison;
use crate::judge::programs::Programs;
use crate::report::text::{BOLD, DIM, paint, text};
use crate::report::{self, Writer, progress};
use crate::support::files;

/// The key that ends a typed text. A blank line cannot, since it may be part of the text.
const END_KEY: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
/// A terminal silently drops the rest of a line of more bytes than this.
const LONGEST_LINE: usize = if cfg!(target_os = "macos") { 1022 } else { 4094 };

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    slug: String,
    /// The case's input; `-` for standard input. On a terminal, leave it out to type the case
    #[arg(long, value_name = "FILE", required = !can_ask())]
    input: Option<PathBuf>,
    /// Its answer [default: the one on which the problem's solvers agree]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For a problem made from a signature: the arguments, such as `nums = [2,7], target = 9`
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["input", "output"])]
    call: Option<String>,
    /// What that call returns [default: what the problem's solvers agree on]
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        requires = "call",
        conflicts_with = "input"
    )]
    returns: Option<String>,
    /// Its name; one that starts with `sample` is shown in practice [default: case-N]
    #[arg(long, value_name = "CASE")]
    name: Option<String>,
    /// Correct the stored case of that name
    #[arg(long, requires = "name")]
    replace: bool,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.slug)?;
    if let Some(name) = &args.name {
        // Check the name before the user types a whole case.
        if args.replace {
            store::files_of(&problem.dir, name)?;
        } else {
            store::check_name(name)?;
        }
    }
    let GivenCase { input, answer } = match &args.call {
        Some(call) => given_as_call(&problem, call, args.returns.as_deref())?,
        None if args.input.is_none() => given_on_terminal(out, &problem, args)?,
        None => given_in_files(&problem, args)?,
    };
    let answer = match answer {
        Some(answer) => answer,
        None => match agreed_answer(out, &workspace, &problem, &input)? {
            Some(answer) => answer,
            None => return Ok(Status::Failed),
        },
    };
    if let Some(name) = &args.name
        && args.replace
    {
        add::replace_case(&workspace, &problem, name, &input, &answer)?;
        report::authoring::replaced(out, name, &problem);
    } else {
        let added = add::case(&workspace, &problem, args.name.clone(), &input, &answer)?;
        report::authoring::added(out, &added, &problem);
    }
    Ok(Status::Ok)
}

/// A case as the user gave it.
struct GivenCase {
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
}

fn given_in_files(problem: &Problem, args: &Args) -> Result<GivenCase> {
    let input = args.input.as_deref().context("name the input with --input")?;
    let is_stdin = |path: &Path| path.as_os_str() == "-";
    ensure!(
        !is_stdin(input) || !args.output.as_deref().is_some_and(is_stdin),
        "only one of --input and --output can be standard input"
    );
    let read = |path: &Path| -> Result<Vec<u8>> {
        let bytes = if is_stdin(path) { files::read_stdin() } else { files::read(path) }?;
        Ok(Comparison::of(&problem.settings).prepare(&bytes).into_owned())
    };
    Ok(GivenCase { input: read(input)?, answer: args.output.as_deref().map(read).transpose()? })
}

fn given_as_call(problem: &Problem, call: &str, returns: Option<&str>) -> Result<GivenCase> {
    let slug = &problem.slug;
    let signature = Signature::of_notation_problem(problem).with_context(|| {
        format!(
            "{slug} was not made with `new --signature`, so its cases are no calls; use --input"
        )
    })?;
    let case = NotationCase::read(&signature, call).context("--call does not fit the signature")?;
    let mut answer = None;
    if let Some(text) = returns {
        answer = Some(case.answer(text).context("--returns does not fit the signature")?.into());
    }
    ensure!(
        answer.is_some() || !problem.is_unwritten(),
        "{slug} has no reference yet; give the answer with --returns"
    );
    Ok(GivenCase { input: case.input.into(), answer })
}

fn given_on_terminal(out: &mut Writer, problem: &Problem, args: &Args) -> Result<GivenCase> {
    let input = typed_input(out, problem, args)?;
    let answer = match &args.output {
        Some(path) if path.as_os_str() != "-" => Some(files::read(path)?),
        _ => ask(out, "The answer?", "With none, it is the one on which the solvers agree.")?,
    };
    let Some(signature) = Signature::of_notation_problem(problem) else {
        let prepared = |bytes: Vec<u8>| Comparison::of(&problem.settings).prepare(&bytes).to_vec();
        return Ok(GivenCase { input: prepared(input), answer: answer.map(prepared) });
    };
    let case = NotationCase::read(&signature, &String::from_utf8_lossy(&input))
        .context("the input does not fit the signature")?;
    let Some(answer) = answer else {
        return Ok(GivenCase { input: case.input.into(), answer: None });
    };
    let answer = case
        .answer(&String::from_utf8_lossy(&answer))
        .context("the answer does not fit the signature")?;
    Ok(GivenCase { input: case.input.into(), answer: Some(answer.into()) })
}

fn typed_input(out: &mut Writer, problem: &Problem, args: &Args) -> Result<Vec<u8>> {
    if let Some(name) = &args.name
        && args.replace
    {
        return match ask(out, "The input?", "With none, it stays as it is.")? {
            Some(input) => Ok(input),
            None => files::read(&store::files_of(&problem.dir, name)?.inputs[0]),
        };
    }
    ask(out, "The input?", "")?.context("no input was given, so nothing was stored")
}

/// Returns the answer that every solver gives. If there is none, reports why and returns `None`.
fn agreed_answer(
    out: &mut Writer,
    workspace: &Workspace,
    problem: &Problem,
    input: &[u8],
) -> Result<Option<Vec<u8>>> {
    let programs =
        progress::during("building", || Programs::build(workspace, problem, Binary::is_solver))?;
    match add::ask_solvers(problem, &programs, input)? {
        Answer::Agreed(answer) => {
            if let [only] = &programs.solvers[..] {
                let name = &only.name;
                out.warning(format!("{name} is the only solver, so nothing confirms its answer"));
            }
            return Ok(Some(answer));
        }
        Answer::Uncompiled { solver, error } => {
            report::authoring::not_compiled(out, &solver, &error)
        }
        Answer::Failed { solver, outcome } => {
            report::authoring::no_answer(out, &programs, &solver, &outcome)
        }
    }
    Ok(None)
}

/// Asks for a text. Returns `None` if it is blank; `if_none` tells the user what that will mean.
fn ask(out: &mut Writer, what: &str, if_none: &str) -> Result<Option<Vec<u8>>> {
    let how = format!("End it with {END_KEY} on a line of its own. {if_none}");
    out.line(text![paint(BOLD, what), " ", paint(DIM, how.trim_end())]);
    let mut text = files::read_stdin()?;
    if text.trim_ascii().is_empty() {
        return Ok(None);
    }
    if !text.ends_with(b"\n") {
        text.push(b'\n');
        out.line("");
    }
    ensure!(
        text.split(|&byte| byte == b'\n').all(|line| line.len() <= LONGEST_LINE),
        "a terminal cuts a line of over {LONGEST_LINE} bytes, so nothing was stored; save the \
         case in files, and use --input and --output"
    );
    Ok(Some(text))
}
