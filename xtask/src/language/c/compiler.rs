//! Calling GCC or Clang, for C and C++ alike.
//!
//! The compiler runs where the user stands, so that relative paths in flags mean what they say.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::trace::Trace;
use crate::language::CompileError;
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Search, Tool};
use crate::process::{Run, Variable};
use crate::support::cache::Cache;
use crate::support::digest::Digest;
use crate::support::files;
use crate::support::watch::neighbours;

const GUARD: &str = include_str!("guard.c");

/// The name by which the compiler knows a driver's lines.
pub const DRIVER_FILE: &str = "<whetstone-driver>";

/// The variables that the compiler and the linker read for themselves.
const VARIABLES: [&str; 9] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_RUN_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
    "SOURCE_DATE_EPOCH",
];

/// What sets C apart from C++.
pub struct Dialect {
    pub compiler: Search<'static>,
    /// As `-x` takes it.
    pub name: &'static str,
    pub flags: &'static [&'static str],
    /// The variable with the user's flags.
    pub flags_variable: &'static str,
}

/// What makes a program of a file that is only a function.
#[derive(Default, Hash)]
pub struct Driver {
    /// It goes above the user's text.
    pub before: String,
    /// It goes below, and calls itself [`DRIVER_FILE`].
    pub after: String,
    /// Compiled apart, so that its headers take no names from the user.
    pub runtime: &'static str,
    /// The complaint if the user's text compiles by itself, and not with `after`.
    pub misfit: String,
}

struct Compiler<'a> {
    driver: &'a Driver,
    tool: Tool,
    dialect: &'static str,
    /// Ours and then the user's, which therefore win.
    flags: Vec<OsString>,
    /// They follow the source, where a linker wants its libraries.
    link_flags: Vec<OsString>,
    cwd: PathBuf,
}

impl Dialect {
    pub fn build(&self, source: &Source, driver: Option<&Driver>, cache: &Cache) -> Result<Built> {
        let mut flags: Vec<OsString> = self.flags.iter().map(OsString::from).collect();
        if driver.is_some() {
            // Enough to find the lines of a crash.
            flags.push("-g1".into());
        }
        flags.extend(tool::flags(self.flags_variable)?);
        flags.extend(tool::flags("CPPFLAGS")?);
        if source.for_debugger {
            flags.extend(["-O0".into(), "-g".into()]);
        }
        // It would leave headers off the list.
        flags.retain(|flag| flag != "-MMD");
        let no_driver = Driver::default();
        let compiler = Compiler {
            driver: driver.unwrap_or(&no_driver),
            tool: self.compiler.find()?,
            dialect: self.name,
            flags,
            link_flags: [tool::flags("LDFLAGS")?, tool::flags("LDLIBS")?].concat(),
            cwd: std::env::current_dir()?,
        };
        let Compiler { tool, flags, link_flags, cwd, .. } = &compiler;
        let variables = VARIABLES.map(std::env::var_os);
        // The compiler lists the headers of the last file only, so the whole folder counts.
        let mut folder = Vec::new();
        if !source.linked_with.is_empty() {
            for path in neighbours(source.dir()) {
                folder.push((Digest::of_file(&path), path));
            }
        }
        let settings = (tool.identity, flags, link_flags, cwd, variables, GUARD, driver, folder);
        let compile = |stage: &Path| compiler.compile(source, stage);
        source.compile_or_reuse(cache, settings, compile, |entry| source.executable_in(entry))
    }
}

impl Compiler<'_> {
    fn compile(&self, source: &Source, stage: &Path) -> Result<Compilation> {
        let scratch = tempfile::tempdir_in(stage)?;
        let scratch = scratch.path();
        let (guard, list) = (scratch.join("guard.o"), scratch.join("headers.d"));
        let guard_run = self.compile_guard(&guard, scratch)?;

        let copy = write_copy(source, &self.driver.before, &self.driver.after, scratch)?;
        let mut arguments = self.flags_for(source);
        arguments.extend(["-MD".into(), "-MF".into(), list.clone().into(), "-Wl,-t".into()]);
        arguments.extend(["-o".into(), stage.join(EXECUTABLE).into()]);
        arguments.extend(["-x".into(), self.dialect.into()]);
        for path in &source.linked_with {
            arguments.push(path.into());
        }
        arguments.push(copy.into());
        arguments.extend(["-x".into(), "none".into()]);
        if guard_run.succeeded() {
            arguments.push(guard.into());
        }
        arguments.extend(self.link_flags.clone());
        arguments.push("-lm".into());
        let mut run = self.run(&arguments, scratch)?;

        let headers = files::read(&list).unwrap_or_default();
        let trace = Trace {
            source,
            cwd: &self.cwd,
            scratch,
            flags: &[&self.tool.argv[1..], &self.flags, &self.link_flags].concat(),
            preamble: &guard_run.stderr.text(),
            headers: &String::from_utf8_lossy(&headers),
            libraries: &String::from_utf8_lossy(&run.stdout),
        };
        let is_whole = guard_run.succeeded() && trace.is_whole();
        let inputs = if is_whole || !run.succeeded() { Some(trace.inputs()) } else { None };
        // The linker's list is no part of a complaint.
        run.stdout.clear();
        let mut error = tool::compile_error(&run)?;
        if let Some(complaint) = &error
            && complaint.text().contains(DRIVER_FILE)
        {
            error = Some(self.complaint_without_driver(source, complaint, scratch)?);
        }
        Ok(Compilation { error, inputs })
    }

    /// One brace left open makes nonsense of all the driver's lines, so ask again without them.
    fn complaint_without_driver(
        &self,
        source: &Source,
        with_driver: &CompileError,
        scratch: &Path,
    ) -> Result<CompileError> {
        let folder = tempfile::tempdir_in(scratch)?;
        let copy = write_copy(source, &self.driver.before, "", folder.path())?;
        let mut arguments = self.flags_for(source);
        arguments.extend(["-fsyntax-only".into(), "-x".into(), self.dialect.into(), copy.into()]);
        if let Some(complaint) = tool::compile_error(&self.run(&arguments, scratch)?)? {
            return Ok(complaint);
        }
        // A mistake in a template of the user's shows only when the driver calls it.
        let mut said = String::new();
        let own_line = format!("{}:", files::shown(&source.path));
        for line in with_driver.uncoloured().lines() {
            if line.starts_with(&own_line) && line.contains(" error: ") {
                said += &format!("{line}\n");
            }
        }
        Ok(CompileError::Compiler(said + &self.driver.misfit))
    }

    fn flags_for(&self, source: &Source) -> Vec<OsString> {
        let mut flags: Vec<OsString> = vec!["-iquote".into(), source.dir().into()];
        flags.extend(self.flags.clone());
        flags.extend(self.naming_flags(source));
        flags
    }

    /// With `-v`, this also makes the compiler say where it looks for headers.
    fn compile_guard(&self, object: &Path, scratch: &Path) -> Result<Run> {
        let text = scratch.join("guard.c");
        files::create(&text, [GUARD, self.driver.runtime].concat().as_bytes())?;
        let mut arguments = self.flags.clone();
        arguments.extend(["-v", "-w", "-c", "-x", self.dialect].map(OsString::from));
        arguments.extend([text.into(), "-o".into(), object.into()]);
        self.run(&arguments, scratch)
    }

    /// What goes with the `#line` at the head of the copy.
    fn naming_flags(&self, source: &Source) -> Vec<OsString> {
        let mut flags = Vec::new();
        // With the bare name in it, `#include __FILE__` finds the copy.
        let shown = files::shown(&source.path);
        if let Some(folder) = shown.strip_suffix(&files::name(&source.path))
            && !folder.is_empty()
        {
            flags.push(format!("-fmacro-prefix-map={folder}=").into());
        }
        // GCC quotes lines from the file that is named, and cannot read UTF-16.
        let is_utf16 = files::read(&source.path).is_ok_and(|bytes| bytes.contains(&0));
        if is_utf16 && !self.tool.probe_output.contains("clang") {
            flags.push("-fno-diagnostics-show-caret".into());
        }
        flags
    }

    fn run(&self, arguments: &[OsString], scratch: &Path) -> Result<Run> {
        // What it says is read here, so it has to be in English.
        let env = [Variable::set("TMPDIR", scratch), Variable::set("LANGUAGE", "en")];
        tool::run(&[&self.tool.argv, arguments].concat(), Some(&self.cwd), &env)
    }
}

/// Writes the snapshot under the name of the user's file, which every message then gives.
fn write_copy(source: &Source, before: &str, after: &str, scratch: &Path) -> Result<PathBuf> {
    // It lies as deep as the original, so that `../x.h` finds nothing until `-iquote` is tried.
    let mut copy = scratch.to_path_buf();
    for _ in source.dir().components() {
        copy.push("_");
    }
    copy.push(files::name(&source.path));

    let name = files::shown(&source.path);
    let name = name.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let head = format!("{before}#line 1 \"{name}\"\n");
    files::create(&copy, &[head.as_bytes(), &source.text, after.as_bytes()].concat())?;
    Ok(copy)
}
