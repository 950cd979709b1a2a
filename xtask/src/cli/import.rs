//! `import`: stores cases from a folder, from pasted examples, or from Competitive Companion's JSON.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::Status;
use crate::authoring::import::companion::CompanionTask;
use crate::authoring::import::examples::import_examples;
use crate::authoring::import::package::ContestPackage;
use crate::authoring::import::pasted::Pasted;
use crate::authoring::import::{Imported, import};
use crate::catalogue::cases;
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;
use crate::report;
use crate::report::Writer;
use crate::support::files::{self, shown};
use crate::support::text::encoding::clean;

#[derive(clap::Args)]
pub struct Args {
    /// The problem; it is made if it is new
    slug: String,
    /// A folder of test files, an ICPC package, a text of pasted examples (`-` for standard input), or a JSON file from Competitive Companion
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
    if let Some(status) = import_pasted(out, &workspace, slug, &bytes, &source)? {
        return Ok(status);
    }
    let task = CompanionTask::parse(&bytes).with_context(|| {
        format!(
            "cannot import {source}; name a folder of cases, a text with `Input:` and `Output:` \
             examples, or a problem's JSON"
        )
    })?;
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
    drop(lock);

    let status = report_imported(out, workspace, slug, &imported);
    if imported.created {
        for change in task.raised_limits() {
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

/// Returns `None` if the text has no examples. `source` is the text's name, for errors.
fn import_pasted(
    out: &mut Writer,
    workspace: &Workspace,
    slug: &str,
    bytes: &[u8],
    source: &str,
) -> Result<Option<Status>> {
    let text = clean(bytes);
    if text.trim_ascii_start().starts_with(b"{") {
        return Ok(None);
    }
    let pasted = Pasted::read(&String::from_utf8_lossy(&text))
        .map_err(|error| anyhow!("{source}:{error}, so nothing was stored"))?;
    if pasted.examples.is_empty() {
        return Ok(None);
    }
    str::from_utf8(&text).ok().with_context(|| format!("{source} is not UTF-8; save it so"))?;

    let lock = workspace.lock()?;
    let imported = import_examples(workspace, slug, &pasted, source)?;
    drop(lock);
    report::authoring::imported_examples(out, workspace, slug, &imported);
    Ok(Some(if imported.cases.errors.is_empty() { Status::Ok } else { Status::Unjudged }))
}
