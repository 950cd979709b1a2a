//! A problem as the Competitive Companion browser extension describes it.

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::authoring::new::slug::{self, Taken};
use crate::catalogue::cases::{Case, Data, Origin};
use crate::catalogue::settings::{MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS, Settings};
use crate::catalogue::workspace::Workspace;
use crate::support::text::encoding::clean;

/// A limit, and the range of values that are stored unchanged.
struct Limit {
    name: &'static str,
    unit: &'static str,
    /// With less than this, some runtimes cannot even start.
    least: u64,
    most: u64,
}

const TIME: Limit = Limit { name: "time", unit: "ms", least: 250, most: MAX_TIME_LIMIT_MS };
const MEMORY: Limit = Limit { name: "memory", unit: "MB", least: 64, most: MAX_MEMORY_LIMIT_MB };

impl Limit {
    /// Returns the value to store. A page with no limit sends none, or 0.
    fn stored(&self, sent: Option<f64>) -> Option<u64> {
        let sent = sent.filter(|&sent| sent > 0.0)?;
        Some((sent.round() as u64).clamp(self.least, self.most))
    }
}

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

    /// Returns a message for each limit that is stored higher than it was sent.
    pub fn raised_limits(&self) -> Vec<String> {
        let mut messages = Vec::new();
        for (limit, sent) in [(TIME, self.time_limit), (MEMORY, self.memory_limit)] {
            let Limit { name, unit, least, .. } = limit;
            if let Some(sent) = sent
                && sent > 0.0
                && sent < least as f64
            {
                messages.push(format!(
                    "its {name} limit of {sent} {unit} is too little for some languages to \
                     start, so problem.toml has {least} {unit}"
                ));
            }
        }
        messages
    }

    pub fn settings(&self) -> Settings {
        Settings {
            title: Some(self.name.clone()),
            source: self.url.clone().filter(|url| !url.is_empty()),
            time_limit_ms: TIME.stored(self.time_limit),
            memory_limit_mb: MEMORY.stored(self.memory_limit),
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

    /// Returns the slug that this problem got when it was sent before, or else a free one.
    pub fn slug(&self, workspace: &Workspace) -> Result<String> {
        let (base, ours) = (slug::from_title(&self.name), self.settings());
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
        let (mut slug, mut number) = (base.clone(), 1);
        while !fits(&slug) {
            number += 1;
            slug = format!("{base}-{number}");
        }
        Ok(slug)
    }
}
