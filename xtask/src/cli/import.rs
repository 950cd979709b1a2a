//! `import`: stores cases from a folder, from a pasted page, or from Competitive Companion's JSON.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Status;
use super::options::can_ask;
use crate::authoring::import::companion::CompanionTask;
use crate::authoring::import::examples::Samples;
use crate::authoring::import::package::ContestPackage;
use crate::authoring::import::page::{Block, Passage, PastedPage};
use crate::authoring::import::{Imported, import};
use crate::catalogue::cases;
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;
use crate::language::rust::cargo::Cargo;
use crate::report;
use crate::report::Writer;
use crate::support::files::{self, shown};
use crate::support::text::encoding::clean;

#[derive(clap::Args)]
pub struct Args {
    /// The problem; it is made if it is new
    slug: String,
    /// A folder of test files, an ICPC package, a problem's page as you copied it (`-` for standard input), or a JSON file from Competitive Companion
    path: PathBuf,
}

pub fn run(out: &mut Writer, Args { slug, path }: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let slug = slug.trim_end_matches('/');
    let is_stdin = path.as_os_str() == "-";
    if !is_stdin && (path.is_dir() || !path.exists() || cases::is_archive(path)) {
        return import_folder(out, &workspace, slug, path);
    }
    let bytes = if is_stdin { files::read_stdin()? } else { files::read(path)? };
    let source = if is_stdin { "standard input".to_string() } else { shown(path) };
    if !clean(&bytes).trim_ascii_start().starts_with(b"{") {
        return import_page(out, &workspace, slug, &bytes, &source);
    }
    let task = CompanionTask::parse(&bytes).with_context(|| format!("cannot import {source}"))?;
    import_task(out, &workspace, Some(slug), &task)
}

fn import_folder(
    out: &mut Writer,
    workspace: &Workspace,
    slug: &str,
    dir: &Path,
) -> Result<Status> {
    let mut found = cases::find_foreign(dir)?;
    let package = ContestPackage::around(dir, &found.cases).context("nothing was imported")?;
    if let Some(package) = &package {
        found.others.retain(|path| !package.has_used(path));
    }
    report::authoring::unused_files(out, &found.others);
    if found.cases.is_empty() {
        out.errors(&found.errors);
        bail!("{} has no cases; a case is a pair such as 1.in and 1.out", shown(dir));
    }
    let lock = workspace.lock()?;
    let mut imported = match &package {
        Some(package) => package.import(workspace, slug, &found.cases)?,
        None => import(workspace, slug, &Settings::titled_after(slug), &found.cases)?,
    };
    if imported.created {
        Cargo::of(workspace).update_lock_file();
    }
    drop(lock);
    imported.errors.extend(found.errors);
    if let Some(package) = &package {
        let differences =
            package.differences(&workspace.problem_dir(slug)).unwrap_or_else(|error| {
                imported.errors.push(error);
                Vec::new()
            });
        for caveat in package.gaps.iter().chain(&package.notes).chain(&differences) {
            out.warning(format!("{slug}: {caveat}"));
        }
    }
    Ok(report_imported(out, workspace, slug, &imported))
}

/// Imports a problem from Competitive Companion. With no `slug`, one is made from its title.
pub fn import_task(
    out: &mut Writer,
    workspace: &Workspace,
    slug: Option<&str>,
    task: &CompanionTask,
) -> Result<Status> {
    task.check_supported()?;
    let lock = workspace.lock()?;
    let slug = &match slug {
        Some(slug) => slug.to_string(),
        None => task.slug(workspace)?,
    };
    let (settings, samples) = (task.settings(), task.samples());
    let is_new = !workspace.has_solver(slug);
    ensure!(is_new || !samples.is_empty(), "`{}` has no samples to add to {slug}", task.name);
    let imported = import(workspace, slug, &settings, &samples)?;
    if imported.created {
        Cargo::of(workspace).update_lock_file();
    }
    drop(lock);

    let status = report_imported(out, workspace, slug, &imported);
    if imported.created {
        for change in task.limits().raised() {
            out.warning(format!("{slug}: {change}"));
        }
    }
    for caveat in task.caveats() {
        out.warning(format!("{slug}: {caveat}"));
    }
    Ok(status)
}

fn report_imported(
    out: &mut Writer,
    workspace: &Workspace,
    slug: &str,
    imported: &Imported,
) -> Status {
    report::authoring::imported(out, workspace, slug, imported);
    if imported.errors.is_empty() { Status::Ok } else { Status::Unjudged }
}

/// `source` is the text's name, for errors.
fn import_page(
    out: &mut Writer,
    workspace: &Workspace,
    slug: &str,
    bytes: &[u8],
    source: &str,
) -> Result<Status> {
    let text = String::from_utf8(clean(bytes).into_owned()).map_err(|error| {
        let line = files::line_at(error.as_bytes(), error.utf8_error().valid_up_to());
        anyhow!("{source}:{line}: this is not UTF-8; save the file as UTF-8")
    })?;
    let page = PastedPage::read(&text)
        .map_err(|error| anyhow!("{source}:{error}, so nothing was stored"))?;
    ensure!(
        !page.examples.is_empty(),
        "{source} has no samples, so nothing was stored. The search was for pairs of labels such as `Input:` \
         and `Output:`, `Sample Input 1` or `예제 입력 1`, and for a table under `입출력 예`. Put such \
         a label on the line above each input and each answer"
    );
    let samples = Samples::of(workspace, slug, &page, source, |block, doubtful| {
        is_part_of_answer(out, source, block, doubtful)
    })?;

    let lock = workspace.lock()?;
    let imported = samples.store(workspace, slug, &page, source)?;
    if imported.cases.created {
        Cargo::of(workspace).update_lock_file();
    }
    drop(lock);
    report::import::page(out, workspace, slug, &page, &samples, &imported);
    Ok(if imported.cases.errors.is_empty() { Status::Ok } else { Status::Unjudged })
}

/// Asks whether an answer goes on at the index `doubtful`. Fails if there is nobody to ask.
fn is_part_of_answer(
    out: &mut Writer,
    source: &str,
    block: &Block,
    doubtful: usize,
) -> Result<bool> {
    let passage = Passage::rest_of(block, doubtful).expect("a doubtful line is not blank");
    let lines = report::import::passage(&passage);
    ensure!(
        can_ask(),
        "{source}:{}: cannot tell whether the answer above goes on here, so nothing was stored: {lines}. \
         Delete those lines or, if they belong to the answer, put the whole answer between two lines \
         of ```",
        passage.lines.start
    );
    report::import::doubt(out, block, doubtful);
    loop {
        out.line("Do the marked lines belong to the answer? Type y or n, and Enter.");
        let mut reply = String::new();
        ensure!(
            std::io::stdin().read_line(&mut reply)? > 0,
            "there was no reply, so nothing was stored"
        );
        match reply.trim().to_lowercase().as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => {}
        }
    }
}
