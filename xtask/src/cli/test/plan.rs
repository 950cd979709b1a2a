//! Turns the arguments of `test` into programs and cases.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::Args;
use crate::authoring::import::package::ContestPackage;
use crate::catalogue::cases::{self, Case, FoundCases};
use crate::catalogue::checker;
use crate::catalogue::package::Binary;
use crate::catalogue::settings::{self, Settings};
use crate::catalogue::workspace::Workspace;
use crate::judge::solution;
use crate::judge::suite::Suite;
use crate::judge::{Form, Rules, programs};
use crate::support::cache::Cache;
use crate::support::files::{self, shown};

/// Which of the requested problems a round judges.
pub enum RoundScope {
    All,
    Only(BTreeSet<String>),
}

impl RoundScope {
    pub fn includes(&self, slug: &str) -> bool {
        match self {
            RoundScope::All => true,
            RoundScope::Only(slugs) => slugs.contains(slug),
        }
    }
}

/// The suites to run, and the errors that kept others from running.
#[derive(Default)]
pub struct TestPlan {
    pub suites: Vec<Suite>,
    /// The slugs of the drafts that were skipped, because the user did not name them.
    pub skipped: Vec<String>,
    /// The problem.toml of each draft that the user named.
    pub drafts: Vec<PathBuf>,
    /// Files under `--cases` that belong to no case.
    pub unused_files: Vec<PathBuf>,
    /// The requirements of a package under `--cases` that are not met.
    pub warnings: Vec<String>,
    pub errors: Vec<anyhow::Error>,
    /// `--changed` found no problem to judge.
    pub is_unchanged: bool,
}

impl TestPlan {
    pub fn make(args: &Args, scope: &RoundScope) -> Self {
        let mut plan = TestPlan::default();
        let planned = match (&args.solution, &args.cases) {
            (Some(solution), Some(cases)) if args.is_standalone() => {
                plan.standalone(args, solution, cases)
            }
            _ => plan.in_workspace(args, scope),
        };
        if let Err(error) = planned {
            plan.errors.push(error);
        }
        // For `--watch`, the checker's files count as dependencies of every solver.
        for suite in &mut plan.suites {
            for solver in &mut suite.solvers {
                solver.sources.extend_from_slice(suite.rules.checker_sources());
            }
        }
        plan
    }

    fn standalone(&mut self, args: &Args, solution: &Path, dir: &Path) -> Result<()> {
        let is_function = args.form.get() == Some(Form::Function);
        ensure!(!is_function, "--function needs a SLUG, whose problem gives the signature");
        let mut cases = self.foreign_cases(dir, args)?;
        if cases.is_empty() {
            return Ok(());
        }
        if let Some(text) = &args.case {
            cases::filter(&mut [&mut cases], text)?;
        }
        let mut settings = match ContestPackage::around(dir, &cases)? {
            Some(package) if !dir.join(settings::FILE).is_file() => {
                self.package_settings(package, args)?
            }
            _ => Settings::load(dir)?,
        };
        args.overrides.apply(&mut settings);
        let cache = match Workspace::find() {
            Ok(workspace) => workspace.cache("solutions"),
            Err(_) => Cache::of_user()?,
        };
        let rules = Rules::of_folder(dir, &settings, &cache)?;
        let solvers = vec![solution::standalone(solution, &cache)?];
        let problem = files::name(&dunce::canonicalize(dir)?);
        self.suites.push(Suite { problem, rules, solvers, cases });
        Ok(())
    }

    /// Returns the package's settings. Fails if some are unsupported and no flag replaces them.
    fn package_settings(&mut self, mut package: ContestPackage, args: &Args) -> Result<Settings> {
        let settings = package.settings_in_place();
        ensure!(
            package.gaps.is_empty() || args.overrides.sets_comparison(),
            "this package cannot be judged as its authors meant; to judge it anyway, choose a \
             --compare or a --checker\n  {}",
            package.gaps.join("\n  ")
        );
        self.unused_files.retain(|path| !package.has_used(path));
        self.warnings.extend(package.gaps);
        self.warnings.extend(package.notes);
        Ok(settings)
    }

    fn in_workspace(&mut self, args: &Args, scope: &RoundScope) -> Result<()> {
        let require_one = |is_one: bool| {
            ensure!(is_one || args.solution.is_none(), "--solution needs one SLUG, or --cases DIR");
            ensure!(is_one || args.cases.is_none(), "--cases needs one SLUG, or --solution FILE");
            ensure!(is_one || args.overrides.checker.is_none(), "--checker needs one SLUG");
            Ok(())
        };
        require_one(args.select.slugs.len() == 1)?;
        let workspace = Workspace::find()?;
        let mut selection = args.select.get(&workspace)?;
        require_one(selection.problems.len() <= 1)?;
        if args.select.changed.is_some() && selection.is_empty() {
            (self.skipped, self.is_unchanged) = (selection.skipped, true);
            return Ok(());
        }
        if let Some(shard) = args.shard {
            shard.narrow(&mut selection)?;
        }
        (self.skipped, self.errors) = (selection.skipped, selection.errors);
        ensure!(
            !selection.problems.is_empty() || !self.errors.is_empty(),
            "there are no problems to judge"
        );

        let mut chosen = Vec::new();
        for mut problem in selection.problems {
            if scope.includes(&problem.slug) {
                args.overrides.apply(&mut problem.settings);
                let cases = match &args.cases {
                    Some(dir) => self.foreign_cases(dir, args)?,
                    None => self.take_cases(cases::find(&problem.dir), &problem.dir),
                };
                if let Some(dir) = &args.cases
                    && let Some(package) = ContestPackage::around(dir, &cases)?
                {
                    self.warnings.extend(package.differences_in_judging(&problem.dir)?);
                    self.warnings.extend(package.gaps);
                }
                if !cases.is_empty() {
                    chosen.push((problem, cases));
                }
            }
        }
        if let Some(text) = &args.case
            && !chosen.is_empty()
        {
            let mut lists: Vec<_> = chosen.iter_mut().map(|(_, cases)| cases).collect();
            cases::filter(&mut lists, text)?;
        }
        let (problems, cases): (Vec<_>, Vec<_>) =
            chosen.into_iter().filter(|(_, cases)| !cases.is_empty()).unzip();

        let wanted = |binary: &Binary| binary.is_solver() && args.solution.is_none();
        let all_programs = programs::build_all(&workspace, &problems, wanted)?;
        for ((problem, cases), programs) in problems.into_iter().zip(cases).zip(all_programs) {
            let programs = match programs {
                Ok(programs) => programs,
                Err(error) => {
                    self.errors.push(error);
                    continue;
                }
            };
            let solvers = match &args.solution {
                Some(file) => {
                    vec![solution::for_problem(file, &workspace, &problem, args.form.get())?]
                }
                None => programs.solvers,
            };
            if problem.settings.draft {
                self.drafts.push(problem.dir.join(settings::FILE));
            }
            let rules = programs.rules;
            self.suites.push(Suite { problem: problem.slug, rules, solvers, cases });
        }
        Ok(())
    }

    fn foreign_cases(&mut self, dir: &Path, args: &Args) -> Result<Vec<Case>> {
        let found = cases::find_foreign(dir)?;
        // Only unpaired data files are worth a warning, since each may be half of a case.
        let is_data = |path: &&PathBuf| {
            let is_solution = args.solution.as_deref().map(files::name) == Some(files::name(path));
            let known = ["md", "toml", "yaml", "tex", "pdf"].contains(&&*files::extension(path));
            let known = known || checker::is_header(path);
            !is_solution && !known && crate::language::Language::of(path).is_none()
        };
        self.unused_files.extend(found.others.iter().filter(is_data).cloned());
        Ok(self.take_cases(found, dir))
    }

    fn take_cases(&mut self, found: FoundCases, dir: &Path) -> Vec<Case> {
        if found.cases.is_empty() && found.errors.is_empty() {
            self.errors
                .push(anyhow!("{} has no cases; a case is NAME.in with NAME.out", shown(dir)));
        }
        self.errors.extend(found.errors);
        found.cases
    }
}
