//! A program from one source file, in any language.
//!
//! A compiler gets a clean copy of the file in a folder of the cache. So nothing is written
//! beside the user's file, and a save during the build cannot end up under the wrong key.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{CompileError, Compiled, Program, Runtime, java, toolchain};
use crate::language::Language;
use crate::process::{self, Limits, Request};
use crate::support::cache::{Cache, stamp};
use crate::support::files::{self, shown};
use crate::support::text::encoding;

const MAX_SOURCE_MIB: usize = 4;
/// Windows wants the extension, and no other system minds it.
const EXECUTABLE: &str = "solution.exe";

/// Prints the true interpreter, since a launcher's time would count against the solution.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub language: Language,
    /// What is compiled, which need not be what the file holds.
    pub text: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let text = encoding::clean(&files::read(path)?).into_owned();
        ensure!(
            text.len() <= MAX_SOURCE_MIB << 20,
            "{} is over {MAX_SOURCE_MIB} MiB, the most that is compiled",
            shown(path)
        );
        Ok(Source { path: std::path::absolute(path)?, language, text })
    }

    pub fn build(&self, cache: &Cache) -> Result<Compiled> {
        let tool = toolchain::find(self.language)?;
        let name = files::name(&self.path);
        let dir = self.path.parent().expect("a file has a folder");
        let c_family = |language: &str| {
            let flags = format!("-O2 -DONLINE_JUDGE -o {EXECUTABLE} -x {language}");
            let last = ["-lm".as_ref(), "-iquote".as_ref(), dir];
            self.compile(cache, &tool, &name, &flags, &last).map(native)
        };
        match self.language {
            Language::Rust => match self.build_as_rust(2021, cache)? {
                Err(error) if error.0.contains("2024") => self.build_as_rust(2024, cache),
                built => Ok(built),
            },
            Language::Cpp => c_family("c++ -std=gnu++2a"),
            Language::C => c_family("c"),
            // Go reads meaning into names such as `a_test.go`.
            Language::Go => {
                let flags = format!("build -trimpath -o {EXECUTABLE}");
                self.compile(cache, &tool, "main.go", &flags, &[]).map(native)
            }
            Language::Java => self.java(cache, &tool),
            Language::Python | Language::Javascript => self.script(cache, tool),
        }
    }

    pub fn build_as_rust(&self, edition: u32, cache: &Cache) -> Result<Compiled> {
        let flags = format!(
            "--edition={edition} -Copt-level=3 -Coverflow-checks=on -Cstrip=debuginfo -Awarnings \
             --color=always --crate-name=solution -o {EXECUTABLE}"
        );
        let rustc = toolchain::find(Language::Rust)?;
        self.compile(cache, &rustc, &files::name(&self.path), &flags, &[]).map(native)
    }

    /// Runs `tool FLAGS NAME LAST…` on a copy called `name`, and gives the folder of its work.
    fn compile(
        &self,
        cache: &Cache,
        tool: &Path,
        name: &str,
        flags: &str,
        last: &[&Path],
    ) -> Result<Result<PathBuf, CompileError>> {
        let mut headers = BTreeMap::new();
        local_headers(&self.path, &self.text, &mut headers);
        cache.entry((stamp(tool), flags, name, &self.text, headers), |stage| {
            files::create(&stage.join(name), &self.text)?;
            let mut argv = vec![OsString::from(tool)];
            argv.extend(flags.split_whitespace().map(OsString::from));
            // A name that starts with a dash or an at sign would be read as an option.
            let prefix = if name.starts_with(char::is_alphanumeric) { "" } else { "./" };
            argv.push(format!("{prefix}{name}").into());
            argv.extend(last.iter().map(OsString::from));
            let own_name = files::name(&self.path);
            let rename = |CompileError(text)| CompileError(text.replace(name, &own_name));
            Ok(run_tool(&argv, Some(stage))?.map(drop).map_err(rename))
        })
    }

    fn java(&self, cache: &Cache, javac: &Path) -> Result<Compiled> {
        let names = java::names(&String::from_utf8_lossy(&self.text));
        let file = format!("{}.java", names.file);
        let built = self.compile(cache, javac, &file, "-encoding UTF-8 -nowarn -d .", &[])?;
        // The runtime beside the compiler is sure to read its classes.
        let beside = javac.canonicalize()?.with_file_name("java");
        let java = Some(beside).filter(|java| java.is_file());
        let java = java.or_else(|| toolchain::on_path("java")).unwrap_or("java".into());
        Ok(built.map(|classes| Program {
            argv: vec![java.into(), "-cp".into(), classes.into(), names.main.into()],
            runtime: Runtime::Java,
        }))
    }

    /// A script runs where it is, so that it finds its neighbours. Bad syntax is a compile error.
    fn script(&self, cache: &Cache, tool: PathBuf) -> Result<Compiled> {
        let (stored, name) = (files::read(&self.path)?, files::name(&self.path));

        let has_odd_extension = !name.ends_with(&files::extension(&self.path));
        let mut script = self.path.clone();
        if encoding::is_utf16(&stored) || has_odd_extension {
            let name = Path::new(&name).with_extension(files::extension(&self.path));
            let copy = |stage: &Path| files::create(&stage.join(&name), &self.text).map(Ok);
            let Ok::<_, std::convert::Infallible>(entry) =
                cache.entry((&name, &self.text), copy)?;
            script = entry.join(name);
        }
        let (tool, script) = (OsString::from(tool), OsString::from(script));
        if self.language == Language::Javascript {
            let checked = run_tool(&[tool.clone(), "--check".into(), script.clone()], None)?;
            return Ok(
                checked.map(|_| Program { argv: vec![tool, script], runtime: Runtime::Node })
            );
        }
        // A launcher such as pyenv's picks the version by the current folder.
        let check = [tool, "-I".into(), "-c".into(), PYTHON_CHECK.into(), script.clone()];
        Ok(run_tool(&check, Some(&std::env::current_dir()?))?.map(|python| Program {
            argv: vec![python.into(), "-B".into(), script],
            runtime: Runtime::Plain,
        }))
    }
}

fn native(built: Result<PathBuf, CompileError>) -> Compiled {
    built.map(|entry| Program::native(entry.join(EXECUTABLE)))
}

/// What a compiler printed, or its complaint.
fn run_tool(argv: &[OsString], cwd: Option<&Path>) -> Result<Result<String, CompileError>> {
    let run = process::run(&Request { argv, stdin: None, cwd, limits: Limits::tool(120) })?;
    let [stdout, stderr] = [&run.stdout, &run.stderr].map(|text| String::from_utf8_lossy(text));
    // Node adds its own stack to a syntax error.
    let complaint = stderr.split("\n    at ").next().unwrap_or_default();
    Ok(match format!("{stdout}{complaint}") {
        _ if run.succeeded() => Ok(stdout.into_owned()),
        nothing if nothing.is_empty() => Err(CompileError(format!("the compiler: {}", run.ending))),
        said => Err(CompileError(said)),
    })
}

/// Collects the files that `#include "…"` brings in, since they are part of the content.
fn local_headers(path: &Path, text: &[u8], headers: &mut BTreeMap<PathBuf, Vec<u8>>) {
    for line in String::from_utf8_lossy(text).lines() {
        let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
        if directive.is_some_and(|directive| directive.starts_with("include"))
            && let Some(name) = line.split('"').nth(1)
            && let Ok(header) = path.with_file_name(name).canonicalize()
            && header.is_file()
            && !headers.contains_key(&header)
            && let Ok(text) = files::read(&header)
        {
            headers.insert(header.clone(), text.clone());
            local_headers(&header, &text, headers);
        }
    }
}
