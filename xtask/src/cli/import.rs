//! `import`: cases from a folder, from pasted examples, or from Competitive Companion's JSON.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Status, command_line, examples};
use crate::authoring::import::companion::CompanionTask;
use crate::authoring::import::package::ContestPackage;
use crate::authoring::import::{Imported, import};
use crate::catalogue::cases;
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;
use crate::report;
use crate::support::files::{self, shown};

#[derive(clap::Args)]
pub struct Args {
    /// The problem; it is made if it is new
    slug: String,
    /// A folder of test files, an ICPC package, a text of pasted examples (`-` for standard input), or a JSON file from Competitive Companion
    path: PathBuf,
}

pub fn run(Args { slug, path }: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let slug = slug.trim_end_matches('/');
    let is_stdin = path.as_os_str() == "-";
    if !is_stdin && (path.is_dir() || !path.exists() || cases::is_archive(path)) {
        return import_folder(&workspace, slug, path);
    }
    let bytes = if is_stdin { files::read_stdin()? } else { files::read(path)? };
    let source = if is_stdin { "standard input".to_string() } else { shown(path) };
    if let Some(status) = examples::import(&workspace, slug, &bytes, &source)? {
        return Ok(status);
    }
    let task = CompanionTask::parse(&bytes).with_context(|| {
        format!(
            "cannot import {source}; name a folder of cases, a text with `Input:` and `Output:` \
             examples, or a problem's JSON"
        )
    })?;
    import_task(&workspace, Some(slug), &task)
}

fn import_folder(workspace: &Workspace, slug: &str, dir: &Path) -> Result<Status> {
    let mut found = cases::find_foreign(dir)?;
    let package = ContestPackage::around(dir, &found.cases).context("nothing was imported")?;
    if let Some(package) = &package {
        found.others.retain(|path| !package.has_used(path));
    }
    report::passed_over(&found.others);
    if found.cases.is_empty() {
        found.errors.iter().for_each(report::error);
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
            report::warning(format!("{slug}: {caveat}"));
        }
    }
    Ok(announce(workspace, slug, &imported))
}

/// With no `slug`, the task's title gives one.
pub fn import_task(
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

    let status = announce(workspace, slug, &imported);
    if imported.created {
        for change in task.raised_limits() {
            report::warning(format!("{slug}: {change}"));
        }
    }
    for caveat in task.caveats() {
        report::warning(format!("{slug}: {caveat}"));
    }
    Ok(status)
}

fn announce(workspace: &Workspace, slug: &str, imported: &Imported) -> Status {
    report::authoring::imported(workspace, slug, imported, &command_line(["test", slug]));
    if imported.errors.is_empty() { Status::Ok } else { Status::Unjudged }
}
