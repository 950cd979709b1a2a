//! The languages besides Rust in which an attempt may be a function.

use anyhow::Result;

use super::round_trip::{self, Specimens};
use super::starters::blank_source;
use super::{Checked, Finding};
use crate::catalogue::workspace::Workspace;
use crate::language::Language;
use crate::support::parallel;

const OTHERS: [Language; 5] =
    [Language::Python, Language::Java, Language::Cpp, Language::Javascript, Language::Go];

pub struct Languages<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) installed: Vec<Language>,
    /// The others, each with what is wrong.
    pub missing: Vec<(Language, anyhow::Error)>,
}

impl<'a> Languages<'a> {
    /// A language is installed if it can build a blank program.
    pub fn find(workspace: &'a Workspace, jobs: usize) -> Self {
        let build_blank = |&language: &Language| {
            blank_source(workspace, language)?.build(&workspace.cache("solutions"))
        };
        let (mut installed, mut missing) = (Vec::new(), Vec::new());
        for (language, built) in OTHERS.into_iter().zip(parallel::map(jobs, &OTHERS, build_blank)) {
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
        let mut specimens = Specimens::default();
        for problem in checked {
            specimens.extend(problem.specimens);
        }
        let parcels = specimens.parcels();
        if parcels.is_empty() {
            return Vec::new();
        }
        let send = |&language: &Language| {
            (language, round_trip::send_all(self.workspace, language, &parcels))
        };
        parallel::map(jobs, &self.installed, send)
    }
}
