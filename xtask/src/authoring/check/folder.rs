//! The rules for what a problem's folder holds.

use anyhow::Result;

use super::Check;
use crate::catalogue::cases::Case;
use crate::catalogue::pages::{Block, NOTES, Page, STATEMENT};
use crate::catalogue::settings;
use crate::judge::compare::Comparison;
use crate::support::files::shown;
use crate::support::text::encoding::clean;

impl Check<'_> {
    pub(super) fn folder(&mut self, cases: &[Case]) -> Result<()> {
        let problem = self.problem;
        let settings_path = problem.dir.join(settings::FILE);
        if !settings_path.is_file() {
            self.missing(format!("{} is missing", shown(&settings_path)));
        }
        for name in &problem.settings.too_slow {
            if let Err(error) = problem.solver(Some(name)) {
                self.fault(format!("{}: `too_slow` is wrong: {error}", shown(&settings_path)));
            }
        }

        let samples: Vec<&Case> = cases.iter().filter(|case| case.is_sample()).collect();
        if cases.is_empty() && !problem.settings.draft {
            self.fault("it has no cases; store one with `add`");
        } else if samples.is_empty() {
            self.missing("it has no sample: a case whose name starts with `sample`");
        }
        if Page::load(&problem.dir, NOTES)?.is_none_or(|notes| notes.hints().is_empty()) {
            self.note(format!("it has no hints: a numbered list under `## Hints` in {NOTES}"));
        }
        match Page::load(&problem.dir, STATEMENT)? {
            Some(statement) => self.examples(&statement, &samples)?,
            None => self.missing(format!("{} is missing", shown(&problem.dir.join(STATEMENT)))),
        }
        Ok(())
    }

    /// Checks that the statement's examples are exactly the samples. A statement with no examples
    /// is shown with the sample files.
    fn examples(&mut self, statement: &Page, samples: &[&Case]) -> Result<()> {
        let (path, examples) = (shown(&statement.path), statement.examples());
        if examples.is_empty() {
            return Ok(());
        }
        let same = |block: &Block, file: &[u8]| {
            Comparison::Lines.mismatch(block.text.as_bytes(), &clean(file)).is_none()
        };
        let mut unshown = samples.to_vec();
        for (input, output) in &examples {
            let mut matching = None;
            for sample in samples {
                if same(input, &sample.input.read()?) && matching.is_none() {
                    matching = Some(sample);
                }
            }
            let line = input.line;
            let Some(sample) = matching else {
                let fix = "fix it, or `add` it";
                self.fault(format!("{path}:{line}: no sample has this input; {fix}"));
                continue;
            };
            unshown.retain(|other| other.name != sample.name);
            match output {
                Some(output) if same(output, &sample.answer.read()?) => {}
                Some(Block { line, .. }) => {
                    self.fault(format!("{path}:{line}: this is not the answer of {}", sample.name))
                }
                None => self.fault(format!("{path}:{line}: this input has no ```output block")),
            }
        }
        for Case { name, .. } in unshown {
            self.missing(format!("{path} does not show {name} in ```input and ```output blocks"));
        }
        Ok(())
    }
}
