//! Creates the files of a new problem.

pub mod complete;
pub mod signature;
pub mod slug;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::catalogue::package::Inheritable;
use crate::catalogue::pages;
use crate::catalogue::settings::{self, Settings};
use crate::catalogue::transaction::Transaction;
use crate::catalogue::workspace::Workspace;
use crate::support::files::{self, shown};
use crate::support::syntax::{tokens, words};
use crate::support::text::escape::{markdown, toml_string};
use signature::Outline;

const LIBRARIES: [&str; 2] = ["kit", "testgen"];
const MAX_FORMATTED_DEPTH: i32 = 10;

/// How much a new crate starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    OneFile,
    /// A library, two solvers and a generator.
    Full,
}

/// Makes a draft with these settings, and the given files beside its problem.toml.
/// A folder that already stands under `problems/` keeps all that it has.
/// The caller holds the workspace's lock.
pub fn create(
    workspace: &Workspace,
    slug: &str,
    settings: &Settings,
    pages: &[(&str, String)],
    layout: Layout,
) -> Result<()> {
    let sources = sources(workspace, slug, layout)?;
    let mut transaction = Transaction::new(&workspace.root);
    stage(&mut transaction, workspace, slug, settings, pages, layout, sources)?;
    transaction.commit()
}

/// Adds a draft with one source file and no pages to `transaction`.
pub fn stage_bare(
    transaction: &mut Transaction,
    workspace: &Workspace,
    slug: &str,
    settings: &Settings,
) -> Result<()> {
    let sources = sources(workspace, slug, Layout::OneFile)?;
    stage(transaction, workspace, slug, settings, &[], Layout::OneFile, sources)
}

/// Like [`create`], for a problem whose cases are calls.
pub fn create_from_signature(
    workspace: &Workspace,
    slug: &str,
    settings: &Settings,
    outline: &Outline,
    layout: Layout,
) -> Result<()> {
    let kit = files::read_text_if_present(&workspace.crate_dir("kit").join("src/lib.rs"))?;
    for name in [vec!["read_call"], outline.node_names()].concat() {
        ensure!(
            kit.as_ref().is_some_and(|text| words(text).contains(&name)),
            "--signature needs a crates/kit that has `{name}`; make a new workspace with `init`, and copy its crates/kit here"
        );
    }
    let solver = outline.solver(&slug.replace('-', "_"));
    let mut sources =
        vec![("src/lib.rs".into(), outline.library()), ("src/main.rs".into(), solver.clone())];
    if layout == Layout::Full {
        require_libraries(workspace)?;
        sources.push((format!("src/bin/{slug}-brute.rs"), solver));
        sources.push((format!("src/bin/{slug}-gen.rs"), outline.generator()));
    }
    for (_, code) in &mut sources {
        // The length of a line depends on the user's names and types.
        if let Some(formatted) = rustfmt(code, &workspace.root) {
            *code = formatted;
        }
    }
    // The signature defines the format, so the statement needs no sections for it.
    let title = settings.title.as_deref().unwrap_or(slug);
    let [_, notes] = pages(title);
    let pages = [(pages::STATEMENT, format!("# {}\n", markdown(title))), notes];
    let path = workspace.problem_dir(slug).join(settings::FILE);
    ensure!(
        !path.exists() || Settings::load(&workspace.problem_dir(slug))?.compare == settings.compare,
        "{} exists, and was kept; remove it, or put `compare = \"values\"` in it",
        shown(&path)
    );
    let mut transaction = Transaction::new(&workspace.root);
    stage(&mut transaction, workspace, slug, settings, &pages, layout, sources)?;
    transaction.commit()
}

fn stage(
    transaction: &mut Transaction,
    workspace: &Workspace,
    slug: &str,
    settings: &Settings,
    pages: &[(&str, String)],
    layout: Layout,
    mut crate_files: Vec<(String, String)>,
) -> Result<()> {
    let taken = slug::Taken::in_workspace(workspace)?;
    taken.check(slug)?;
    if layout == Layout::Full {
        taken.check_free(&format!("{slug}-brute"))?;
        taken.check_free(&format!("{slug}-gen"))?;
    }
    let (problem_dir, crate_dir) = (workspace.problem_dir(slug), workspace.crate_dir(slug));
    let problem_files = [&[(settings::FILE, problem_toml(settings))], pages].concat();
    crate_files.push(("Cargo.toml".to_string(), manifest(workspace, slug)?));

    for (name, text) in &problem_files {
        if !problem_dir.join(name).exists() {
            transaction.create(&problem_dir.join(name), text.as_bytes())?;
        }
    }
    for (name, text) in &crate_files {
        transaction.create(&crate_dir.join(name), text.as_bytes())?;
    }
    Ok(())
}

/// Formats `code` with the settings in `root`. Returns `None` if rustfmt is missing, or fails.
fn rustfmt(code: &str, root: &Path) -> Option<String> {
    // rustfmt takes exponential time on the nested closures that generate nested lists.
    let mut depth = 0;
    for token in tokens(code) {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        if depth > MAX_FORMATTED_DEPTH {
            return None;
        }
    }
    let mut command = Command::new("rustfmt");
    command.args(["--edition", "2021"]).current_dir(root);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let written = child.stdin.take()?.write_all(code.as_bytes());
    let output = child.wait_with_output().ok()?;
    if written.is_err() || !output.status.success() || output.stdout.is_empty() {
        return None;
    }
    String::from_utf8(output.stdout).ok()
}

/// Returns a statement and notes that have only their headings.
pub fn pages(title: &str) -> [(&'static str, String); 2] {
    let title = markdown(title);
    let statement = format!("# {title}\n\n## Input\n\n## Output\n");
    let notes =
        "## Hints\n\n## Intended complexity\n\n## Approaches\n\n## Usual slips\n\n## Follow-up\n";
    [(pages::STATEMENT, statement), (pages::NOTES, format!("# {title}\n\n{notes}"))]
}

/// Formats problem.toml with the known settings, and the other usual keys as comments.
fn problem_toml(settings: &Settings) -> String {
    let line = |key: &str, value: Option<String>, example: &str| match value {
        Some(value) => format!("{key} = {value}\n"),
        None => format!("# {key} = {example}\n"),
    };
    let mut for_outputs = String::new();
    for (key, value) in settings.keys_for_outputs() {
        for_outputs += &format!("{key} = {value}\n");
    }
    [
        line("title", settings.title.as_deref().map(toml_string), "\"\""),
        settings
            .number
            .as_deref()
            .map(|it| format!("number = {}\n", toml_string(it)))
            .unwrap_or_default(),
        line("source", settings.source.as_deref().map(toml_string), "\"\""),
        line("level", None, "4"),
        line("topics", None, "[\"graph\"]"),
        line("time_limit_ms", settings.time_limit_ms.map(|ms| ms.to_string()), "2000"),
        line("memory_limit_mb", settings.memory_limit_mb.map(|mb| mb.to_string()), "256"),
        settings.function.as_ref().map(|it| format!("function = \"{it}\"\n")).unwrap_or_default(),
        for_outputs,
        "draft = true\n".to_string(),
    ]
    .concat()
}

/// Formats Cargo.toml, which inherits whatever the workspace defines.
fn manifest(workspace: &Workspace, slug: &str) -> Result<String> {
    let shared = Inheritable::load(&workspace.root)?;
    let mut manifest = format!("[package]\nname = \"{slug}\"\n");
    if !shared.package.contains_key("edition") {
        manifest += "edition = \"2021\"\n";
    }
    for key in ["edition", "rust-version", "license"] {
        if shared.package.contains_key(key) {
            manifest += &format!("{key}.workspace = true\n");
        }
    }
    manifest += "publish = false\n\n[dependencies]\n";
    for library in LIBRARIES.into_iter().filter(|library| has_library(workspace, library)) {
        manifest += &format!("{library} = {{ path = \"../{library}\" }}\n");
    }
    if shared.lints.is_some() {
        manifest += "\n[lints]\nworkspace = true\n";
    }
    Ok(manifest)
}

fn has_library(workspace: &Workspace, name: &str) -> bool {
    workspace.crate_dir(name).join("src/lib.rs").is_file()
}

fn require_libraries(workspace: &Workspace) -> Result<()> {
    ensure!(
        LIBRARIES.iter().all(|library| has_library(workspace, library)),
        "--full needs crates/kit and crates/testgen; make a workspace with `init`, or leave the flag out"
    );
    Ok(())
}

fn sources(workspace: &Workspace, slug: &str, layout: Layout) -> Result<Vec<(String, String)>> {
    if layout == Layout::OneFile {
        let with_kit = include_str!("templates/main.rs.in");
        let without_kit = include_str!("templates/plain.rs.in");
        let main = if has_library(workspace, "kit") { with_kit } else { without_kit };
        return Ok(vec![("src/main.rs".into(), main.into())]);
    }
    require_libraries(workspace)?;
    let solver = include_str!("templates/solver.rs.in").replace("LIBRARY", &slug.replace('-', "_"));
    Ok(vec![
        ("src/lib.rs".into(), include_str!("templates/lib.rs.in").into()),
        ("src/main.rs".into(), solver.clone()),
        (format!("src/bin/{slug}-brute.rs"), solver),
        (format!("src/bin/{slug}-gen.rs"), include_str!("templates/gen.rs.in").into()),
    ])
}
