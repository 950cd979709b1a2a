//! The languages besides Rust in which an attempt may be a function.

use anyhow::Result;

use super::round_trip::{self, SampleValues};
use super::scratch::blank_source;
use super::{Checked, Finding};
use crate::catalogue::workspace::Workspace;
use crate::judge::model;
use crate::language::Language;
use crate::support::parallel;

pub struct Languages<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) installed: Vec<Language>,
    /// The languages that are not installed, each with its error.
    pub missing: Vec<(Language, anyhow::Error)>,
}

impl<'a> Languages<'a> {
    /// A language is installed if it can build a blank program.
    pub fn find(workspace: &'a Workspace, jobs: usize) -> Self {
        let build_blank = |&language: &Language| {
            blank_source(workspace, language)?.build(&workspace.cache("solutions"))
        };
        let (mut installed, mut missing) = (Vec::new(), Vec::new());
        let others: Vec<Language> = model::languages().collect();
        for (&language, built) in others.iter().zip(parallel::map(jobs, &others, build_blank)) {
            match built {
                Ok(_) => installed.push(language),
                Err(error) => missing.push((language, error)),
            }
        }
        Languages { workspace, installed, missing }
    }

    /// Sends the samples' values to each language and back.
    pub fn round_trips(
        &self,
        checked: Vec<Checked>,
        jobs: usize,
    ) -> Vec<(Language, Result<Vec<Finding>>)> {
        let mut sample_values = SampleValues::default();
        for problem in checked {
            sample_values.extend(problem.sample_values);
        }
        let groups = sample_values.groups();
        if groups.is_empty() {
            return Vec::new();
        }
        let send = |&language: &Language| {
            (language, round_trip::send_all(self.workspace, language, &groups))
        };
        parallel::map(jobs, &self.installed, send)
    }
}
