//! Running GCC or Clang, for both C and C++.
//!
//! The compiler runs in the user's current folder, so that relative paths in flags work.

use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::precompiled;
use crate::language::inputs::{self, BuildInput};
use crate::language::source::{Built, Compilation, EXECUTABLE, Source};
use crate::language::tool::{self, Search, Tool};
use crate::process::{self, Run, Variable};
use crate::support::cache::{Cache, Entry};
use crate::support::digest::Digest;
use crate::support::files;
use crate::support::text::excerpt;

const GUARD: &str = include_str!("guard.c");
const RUNTIME_OBJECT: &str = "guard.o";
const ALL_HEADERS: &str = include_str!("stdc++.h");

/// The file name that the compiler's messages give for the lines of a driver.
pub const DRIVER_FILE: &str = "<whetstone-driver>";

/// The environment variables that add to the search path for headers.
const INCLUDE_VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// The other environment variables that the compiler and the linker read.
const OTHER_VARIABLES: [&str; 6] = [
    "LIBRARY_PATH",
    "LD_RUN_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
    "SOURCE_DATE_EPOCH",
];

/// Headers in these folders count as installed with the compiler.
const SYSTEM_FOLDERS: [&str; 5] =
    ["/usr/include", "/usr/lib", "/usr/lib64", "/Library", "/Applications"];

/// The differences between building C and building C++.
pub struct Dialect {
    pub compiler: Search<'static>,
    /// The language's name for the `-x` flag.
    pub name: &'static str,
    pub flags: &'static [&'static str],
    /// The environment variable that holds the user's flags.
    pub flags_variable: &'static str,
}

/// The code that turns a function attempt into a program.
#[derive(Default, Hash)]
pub struct Driver {
    /// Code that goes above the user's text.
    pub before: String,
    /// Code that goes below the user's text, under the file name [`DRIVER_FILE`].
    pub after: String,
    /// Code that is compiled separately, so that its headers cannot clash with the user's names.
    pub runtime: &'static str,
}

struct Compiler<'a> {
    driver: &'a Driver,
    tool: Tool,
    dialect: &'static str,
    /// Our flags and then the user's, which therefore win.
    flags: Vec<OsString>,
    /// Flags that go after the source files, where a linker expects libraries.
    link_flags: Vec<OsString>,
    cwd: PathBuf,
}

impl Dialect {
    pub fn build(&self, source: &Source, driver: Option<&Driver>, cache: &Cache) -> Result<Built> {
        let mut flags: Vec<OsString> = self.flags.iter().map(OsString::from).collect();
        if cfg!(unix) {
            flags.push("-pthread".into());
        }
        if driver.is_some() {
            // Line tables are enough to locate a crash.
            flags.push("-g1".into());
        }
        flags.extend(tool::flags(self.flags_variable)?);
        flags.extend(tool::flags("CPPFLAGS")?);
        if source.for_debugger {
            flags.extend(["-O0".into(), "-g".into()]);
        }
        // We ask for the list of headers ourselves, and choose where it is written.
        flags.retain(|flag| flag != "-MD" && flag != "-MMD");
        let no_driver = Driver::default();
        let compiler = Compiler {
            driver: driver.unwrap_or(&no_driver),
            tool: self.compiler.find()?,
            dialect: self.name,
            flags,
            link_flags: [tool::flags("LDFLAGS")?, tool::flags("LDLIBS")?].concat(),
            cwd: std::env::current_dir()?,
        };
        let mut preprocessed = None;
        if compiler.may_include_user_files(source) {
            preprocessed = Some(compiler.preprocess(source, &cache.stage()?.dir)?);
        }
        let Compiler { tool, flags, link_flags, cwd, .. } = &compiler;
        let variables =
            (INCLUDE_VARIABLES.map(std::env::var_os), OTHER_VARIABLES.map(std::env::var_os));
        let code = (GUARD, ALL_HEADERS, driver, preprocessed);
        let settings = (tool.identity, flags, link_flags, cwd, variables, code);
        let header_key = (tool.identity, flags, OTHER_VARIABLES.map(std::env::var_os));
        let compile = |stage: &Path| {
            // What is shared between builds must not depend on a file of the user's.
            let (header, runtime);
            if preprocessed.is_none() {
                header = compiler.precompiled_header(source, cache, &header_key)?;
                let key = (&header_key, GUARD, compiler.driver.runtime, self.name);
                runtime = cache.entry(&key, |dir| compiler.compile_runtime(dir))?;
            } else {
                (header, runtime) = (None, cache.stage()?);
                compiler.compile_runtime(&runtime.dir)?;
            }
            compiler.compile(source, stage, &runtime.dir, header.as_ref().map(|entry| &*entry.dir))
        };
        source.compile_or_reuse(cache, settings, compile, |entry| source.executable_in(entry))
    }
}

impl Compiler<'_> {
    /// Whether a new file of the user's could change what an `#include` finds. A false alarm
    /// costs only a run of the preprocessor.
    fn may_include_user_files(&self, source: &Source) -> bool {
        let text = String::from_utf8_lossy(&source.text);
        let has_only_angle_brackets =
            text.split("include").skip(1).all(|rest| rest.trim_start().starts_with('<'));
        // Such flags are `-I`, `-isystem`, `-include`, `--sysroot` and their like.
        let is_path_flag =
            |word: &String| ["-I", "-i", "--"].iter().any(|start| word.starts_with(start));
        !has_only_angle_brackets
            || self.flag_words().iter().any(is_path_flag)
            || INCLUDE_VARIABLES.iter().any(|name| std::env::var_os(name).is_some())
            || !self.files_in_flags().is_empty()
            || !source.linked_with.is_empty()
    }

    /// Returns a digest of the code with every header included.
    fn preprocess(&self, source: &Source, scratch: &Path) -> Result<Digest> {
        let mut arguments = self.flags_for(source);
        arguments.extend(["-E", "-P", "-fpch-preprocess"].map(OsString::from));
        arguments.extend(self.source_arguments(source, scratch)?);
        let run = self.run(&arguments, scratch)?;

        // GCC names a precompiled header in place of its text.
        let text = String::from_utf8_lossy(&run.stdout);
        let mut stamps = Vec::new();
        for line in text.lines() {
            if let Some(path) = line.strip_prefix("#pragma GCC pch_preprocess ") {
                stamps.push(Digest::of_stamp(path.trim_matches('"').as_ref()));
            }
        }
        Ok(Digest::of(&(run.succeeded(), text, stamps)))
    }

    /// Returns `None` unless this is GCC, and the code includes the whole C++ library.
    fn precompiled_header(
        &self,
        source: &Source,
        cache: &Cache,
        key: &impl Hash,
    ) -> Result<Option<Entry>> {
        let code = self.driver.before.clone() + &String::from_utf8_lossy(&source.text);
        let is_gcc = self.dialect == "c++" && !self.tool.probe_output.contains("clang");
        if !is_gcc || source.for_debugger || !code.contains(precompiled::HEADER) {
            return Ok(None);
        }
        let folder = precompiled::folder(cache, key, |header, output| {
            let mut arguments = self.flags.clone();
            arguments.extend(["-w", "-x", "c++-header"].map(OsString::from));
            arguments.extend([header.into(), "-o".into(), output.into()]);
            Ok(self.run(&arguments, &output.with_file_name(""))?.succeeded())
        });
        folder.map(Some)
    }

    /// `runtime` is the folder of the compiled runtime, and `precompiled` that of a compiled header.
    fn compile(
        &self,
        source: &Source,
        stage: &Path,
        runtime: &Path,
        precompiled: Option<&Path>,
    ) -> Result<Compilation> {
        let scratch = tempfile::tempdir_in(stage)?;
        let scratch = scratch.path();
        let dep_info = scratch.join("headers.d");

        let mut arguments = self.flags_for(source);
        arguments.extend(precompiled.into_iter().flat_map(|dir| ["-isystem".into(), dir.into()]));
        arguments.extend(["-MD".into(), "-MF".into(), dep_info.clone().into()]);
        arguments.extend(["-o".into(), stage.join(EXECUTABLE).into()]);
        // The guard comes first, so that its constructor runs before the user's.
        arguments.push(runtime.join(RUNTIME_OBJECT).into());
        arguments.extend(self.source_arguments(source, scratch)?);
        arguments.extend(["-x".into(), "none".into()]);
        arguments.extend(process::stack_link_flag().map(OsString::from));
        arguments.extend(self.link_flags.clone());
        if cfg!(unix) {
            arguments.push("-lm".into());
        }
        let error = tool::compile_error(&self.run(&arguments, scratch)?)?;
        if error.is_none() {
            process::enlarge_stack(&stage.join(EXECUTABLE))?;
        }

        let mut inputs = self.headers(&dep_info, scratch);
        inputs.retain(|it| !matches!((it, precompiled), (BuildInput::File(path), Some(dir)) if path.starts_with(dir)));
        inputs.extend(source.linked_with.iter().cloned().map(BuildInput::File));
        inputs.extend(self.files_in_flags().into_iter().map(BuildInput::File));
        let is_reusable = dep_info.is_file() && !self.may_link_user_libraries();
        Ok(Compilation { error, inputs, is_reusable })
    }

    /// Writes the copy of the source, and returns the arguments that name all files to compile.
    fn source_arguments(&self, source: &Source, scratch: &Path) -> Result<Vec<OsString>> {
        // The compiler's own header of this name wins, if it has one.
        let headers = scratch.join("include");
        files::create(&headers.join("bits/stdc++.h"), ALL_HEADERS.as_bytes())?;
        let mut arguments =
            vec!["-idirafter".into(), headers.into(), "-x".into(), self.dialect.into()];
        arguments.extend(source.linked_with.iter().map(OsString::from));
        arguments
            .push(write_copy(source, &self.driver.before, &self.driver.after, scratch)?.into());
        Ok(arguments)
    }

    /// The headers that the `.d` file lists, without the build's own files in `scratch`.
    fn headers(&self, dep_info: &Path, scratch: &Path) -> Vec<BuildInput> {
        let text = files::read(dep_info).unwrap_or_default();
        // C compilers escape these two characters for Make, and rustc does not.
        let text = String::from_utf8_lossy(&text).replace("\\#", "#").replace("$$", "$");
        let mut headers = Vec::new();
        for path in inputs::parse_dep_info(&text, &self.cwd) {
            if SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder)) {
                headers.push(BuildInput::Installed(path));
            } else if !path.starts_with(scratch) {
                headers.push(BuildInput::File(path));
            }
        }
        headers
    }

    /// The linker does not report which file `-lNAME` finds, and an `@FILE` may hold such a flag.
    fn may_link_user_libraries(&self) -> bool {
        self.flag_words().iter().any(|word| word.starts_with("-l") || word.starts_with('@'))
    }

    /// The files that flags such as `extra.o` and `-specs=mine` name.
    fn files_in_flags(&self) -> Vec<PathBuf> {
        let words = self.flag_words();
        let paths = words.iter().map(|word| self.cwd.join(word.trim_start_matches('@')));
        paths.filter(|path| path.is_file()).collect()
    }

    /// Every flag, and every part of a flag such as `-Wl,-lm` or `-specs=mine`.
    fn flag_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for flag in self.flags.iter().chain(&self.link_flags) {
            let flag = flag.to_string_lossy();
            words.push(flag.to_string());
            words.extend(flag.split([',', '=']).skip(1).map(String::from));
        }
        words
    }

    fn flags_for(&self, source: &Source) -> Vec<OsString> {
        let mut flags: Vec<OsString> = vec!["-iquote".into(), source.dir().into()];
        flags.extend(self.flags.clone());
        flags.extend(self.line_directive_flags(source));
        flags
    }

    /// Compiles the guard and the driver's runtime into the folder `scratch`.
    fn compile_runtime(&self, scratch: &Path) -> Result<()> {
        let (code, object) = (scratch.join("guard.c"), scratch.join(RUNTIME_OBJECT));
        files::create(&code, [GUARD, self.driver.runtime].concat().as_bytes())?;
        let mut arguments = self.flags.clone();
        arguments.push(format!("-DBUILT_IN_STACK_BYTES={}", process::BUILT_IN_STACK_BYTES).into());
        arguments.extend(["-w", "-c", "-x", self.dialect].map(OsString::from));
        arguments.extend([code.into(), "-o".into(), object.into()]);
        let run = self.run(&arguments, scratch)?;
        let stderr = excerpt::stderr_beneath(&run.stderr);
        ensure!(
            run.succeeded(),
            "the compiler fails even on the runner's own code; check it and its flags{stderr}"
        );
        Ok(())
    }

    /// The flags that go with the `#line` directive at the top of the copy.
    fn line_directive_flags(&self, source: &Source) -> Vec<OsString> {
        let mut flags = Vec::new();
        // If `__FILE__` is the bare file name, `#include __FILE__` finds the copy.
        let shown = files::shown(&source.path);
        if let Some(folder) = shown.strip_suffix(&files::name(&source.path))
            && !folder.is_empty()
        {
            flags.push(format!("-fmacro-prefix-map={folder}=").into());
        }
        // GCC quotes lines from the original file, and cannot read UTF-16.
        let is_utf16 = files::read(&source.path).is_ok_and(|bytes| bytes.contains(&0));
        if is_utf16 && !self.tool.probe_output.contains("clang") {
            flags.push("-fno-diagnostics-show-caret".into());
        }
        flags
    }

    fn run(&self, arguments: &[OsString], scratch: &Path) -> Result<Run> {
        // We parse the compiler's messages, so they must be in English.
        let env = [Variable::set("TMPDIR", scratch), Variable::set("LANGUAGE", "en")];
        tool::run(&[&self.tool.argv, arguments].concat(), Some(&self.cwd), &env)
    }
}

/// Writes a copy of the source, with a `#line` directive so that messages name the user's file.
fn write_copy(source: &Source, before: &str, after: &str, scratch: &Path) -> Result<PathBuf> {
    // The copy is as deep as the original, so `../x.h` finds nothing until `-iquote` is tried.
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
