//! A problem as the Competitive Companion browser extension describes it.

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::limits::StatedLimits;
use super::page::sites;
use crate::authoring::new::slug::{self, Taken};
use crate::catalogue::cases::{Case, Data, Origin};
use crate::catalogue::settings::Settings;
use crate::catalogue::workspace::Workspace;
use crate::support::text::encoding::clean;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CompanionTask {
    pub name: String,
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<CompanionTest>,
    input: Option<Channel>,
    output: Option<Channel>,
    pub batch: Option<CompanionBatch>,
}

#[derive(Deserialize)]
struct CompanionTest {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: String,
}

/// The problems that one click sends.
#[derive(Deserialize)]
pub struct CompanionBatch {
    pub id: String,
    pub size: usize,
}

impl CompanionTask {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        serde_json::from_slice(&clean(bytes)).context("this is not Competitive Companion's JSON")
    }

    /// Refuses a problem that cannot be judged here.
    pub fn check_supported(&self) -> Result<()> {
        if self.interactive == Some(true) {
            bail!("`{}` is interactive, which is not supported yet; nothing was stored", self.name);
        }
        Ok(())
    }

    /// Returns warnings that the user should see before solving the problem.
    pub fn caveats(&self) -> Vec<&'static str> {
        let uses_file = |channel: &Option<Channel>| {
            channel.as_ref().is_some_and(|channel| !channel.kind.starts_with("std"))
        };
        let mut caveats = Vec::new();
        if uses_file(&self.input) {
            caveats.push("on its judge it reads a file; here it gets standard input");
        }
        if uses_file(&self.output) {
            caveats.push("on its judge it writes a file; here it has to print");
        }
        if self.tests.is_empty() {
            caveats.push("it has no samples; store a case with `add`");
        }
        caveats
    }

    pub fn limits(&self) -> StatedLimits {
        StatedLimits { time_ms: self.time_limit, memory_mb: self.memory_limit }
    }

    pub fn settings(&self) -> Settings {
        Settings {
            title: Some(self.name.clone()),
            source: self.url.clone().filter(|url| !url.is_empty()),
            time_limit_ms: self.limits().time_limit_ms(),
            memory_limit_mb: self.limits().memory_limit_mb(),
            ..Settings::default()
        }
    }

    pub fn samples(&self) -> Vec<Case> {
        let data = |text: &str| Data::Bytes(clean(text.as_bytes()).into_owned());
        let case = |(sample, number): (&CompanionTest, usize)| Case {
            name: format!("sample-{number}"),
            input: data(&sample.input),
            answer: data(&sample.output),
            origin: Origin::Stored,
        };
        self.tests.iter().zip(1..).map(case).collect()
    }

    /// Returns the slug that this problem got when it was sent before, or else a free one. That
    /// is its judge and its number if its address has them, and otherwise comes from its title.
    pub fn slug(&self, workspace: &Workspace) -> Result<String> {
        let (by_title, ours) = (slug::from_title(&self.name), self.settings());
        let by_number = ours.source.as_deref().and_then(sites::slug_of_url);
        let base = by_number.filter(|slug| slug::is_well_formed(slug)).unwrap_or(by_title.clone());
        let taken = Taken::in_workspace(workspace)?;
        let is_same = |theirs: Settings| theirs.title == ours.title && theirs.source == ours.source;
        let fits = |slug: &str| {
            let dir = workspace.problem_dir(slug);
            if dir.exists() {
                Settings::load(&dir).is_ok_and(is_same)
            } else {
                taken.check(slug).is_ok()
            }
        };
        if workspace.problem_dir(&by_title).exists() && fits(&by_title) {
            return Ok(by_title);
        }
        let (mut slug, mut number) = (base.clone(), 1);
        while !fits(&slug) {
            number += 1;
            slug = format!("{base}-{number}");
        }
        Ok(slug)
    }
}
