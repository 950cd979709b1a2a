//! Compiling a Java file with the sources around it, and listing the files that `javac` read.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::class_path::{self, CLASSES, ClassPath};
use super::completion;
use super::driver::Driver;
use super::jdk::{self, Jdk};
use super::names::Names;
use super::runtime::Runtime;
use crate::language::inputs::BuildInput;
use crate::language::source::{Compilation, Source};
use crate::language::{CompileError, tool};
use crate::support::cache::Cache;
use crate::support::files::{self, shown};

pub const OPTIONS_VARIABLE: &str = "JDK_JAVAC_OPTIONS";

/// `-Xprefer:source` ignores stale class files. The `-J` flags are for javac's own JVM.
const FLAGS: &str = "-encoding UTF-8 -nowarn -Xprefer:source -implicit:class \
                     -J-XX:+IgnoreUnrecognizedVMOptions -J-Xlog:disable \
                     -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-XX:+UseSerialGC \
                     -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData";

/// The prefixes of the lines that `-verbose` adds.
const VERBOSE_PREFIXES: [&str; 6] =
    ["[parsing ", "[loading ", "[checking ", "[wrote ", "[search path ", "[total "];

pub struct Javac<'a> {
    pub jdk: &'a Jdk,
    pub source: &'a Source,
    pub names: &'a Names,
    pub class_path: &'a ClassPath,
    /// `None` for a whole program.
    pub driver: Option<&'a Driver>,
}

/// The options that `javac` reads from the environment.
pub fn user_options() -> Result<Vec<OsString>> {
    tool::flags(OPTIONS_VARIABLE)
}

pub fn command(jdk: &Jdk) -> Vec<OsString> {
    let mut argv = vec![OsString::from(&jdk.javac)];
    argv.extend(FLAGS.split_whitespace().map(OsString::from));
    argv
}

impl Javac<'_> {
    pub fn compile(&self, stage: &Path, cache: &Cache) -> Result<Compilation> {
        ensure!(
            std::env::join_paths([stage]).is_ok(),
            "Java cannot load classes from {}; move it to a path with no colon",
            shown(stage)
        );
        let runtime = Runtime::of(self.jdk, self.driver.is_some(), cache)?;
        runtime.copy_classes_to(&stage.join(CLASSES))?;
        let mut roots = vec![self.source_root().to_path_buf()];
        roots.extend(self.class_path.entries.iter().filter(|entry| entry.is_dir()).cloned());

        let mut read = Vec::new();
        let mut error = self.run(stage, &runtime, &roots, &mut read)?;
        // If another attempt is called `Stack.java`, javac expects the class `Stack` in it.
        if error.as_ref().is_some_and(reports_bad_source_file)
            && self.run(stage, &runtime, &[], &mut read)?.is_none()
        {
            error = None;
        }
        let classes: Vec<_> = read.iter().filter(|it| files::extension(it) == "class").collect();
        if error.is_none() {
            self.class_path.copy_into(stage, &classes)?;
        }
        // A class from a folder may load others at run time, which javac does not list.
        let is_reusable = classes.is_empty();

        let mut inputs = self.folders_searched(&roots, &read);
        inputs.extend(read.into_iter().map(BuildInput::File));
        inputs.extend(self.class_path.jars().cloned().map(BuildInput::File));
        for option in user_options()? {
            if let Some(file) = option.to_string_lossy().strip_prefix('@') {
                inputs.push(BuildInput::File(std::env::current_dir()?.join(file)));
            }
        }
        Ok(Compilation { error, inputs, is_reusable })
    }

    /// The folder above the file's package folders if it has them, or else the file's own folder.
    fn source_root(&self) -> &Path {
        let dir = self.source.dir();
        if dir.ends_with(&self.names.package)
            && let Some(root) = dir.ancestors().nth(self.names.package.components().count())
        {
            return root;
        }
        dir
    }

    /// Runs `javac` once, with `roots` as its source path, and adds the files it loaded to `read`.
    fn run(
        &self,
        stage: &Path,
        runtime: &Runtime,
        roots: &[PathBuf],
        read: &mut Vec<PathBuf>,
    ) -> Result<Option<CompileError>> {
        let scratch = files::stage(stage)?;
        let (log, sources) = (scratch.path().join("log"), scratch.path().join("sources"));
        let copy = sources.join(&self.names.package).join(format!("{}.java", self.names.file));
        files::create(&copy, &self.source.text)?;
        runtime.copy_classes_to(&sources)?;
        let classes = stage.join(CLASSES);

        // Neither path may be empty, since javac would then search the current folder.
        let source_path = class_path::join(&[std::slice::from_ref(&sources), roots].concat());
        let libraries = class_path::join(&[&[sources], &self.class_path.entries[..]].concat());
        let mut argv = command(self.jdk);
        argv.extend(runtime.javac_option());
        argv.extend([
            "-verbose".into(),
            "-sourcepath".into(),
            source_path,
            "-cp".into(),
            libraries,
        ]);
        // The log goes to a file, since a long stderr is cut.
        argv.extend(["-Xstdout".into(), log.clone().into(), "-d".into(), classes.into()]);
        argv.push(copy.clone().into());
        if let Some(Driver { path, text, .. }) = self.driver {
            let path = scratch.path().join("sources").join(path);
            files::create(&path, text.as_bytes())?;
            argv.push(path.into());
        }
        if self.source.for_debugger {
            argv.push("-g".into());
            // jdb finds a source by its package and its name as compiled, which the user's own
            // file need not have.
            let listed =
                stage.join(CLASSES).join(copy.strip_prefix(scratch.path().join("sources"))?);
            files::replace(&listed, &self.source.text)?;
        }
        let mut run = jdk::run(&argv, Vec::new())?;

        let log = std::fs::read(&log).unwrap_or_default();
        let mut messages = String::new();
        for line in String::from_utf8_lossy(&log).lines() {
            if !VERBOSE_PREFIXES.iter().any(|start| line.starts_with(start)) {
                messages += &format!("{line}\n");
            } else if let Some(file) = loaded_file(line).filter(|file| !file.starts_with(stage)) {
                read.push(file);
            }
        }
        messages = messages.replace(&*copy.to_string_lossy(), &shown(&self.source.path));
        for file in read {
            messages = messages.replace(&*file.to_string_lossy(), &shown(file));
        }
        run.stdout.extend(completion::without_imports(&messages).into_bytes());
        tool::compile_error(&run)
    }

    /// The folder of each package that is in use, under each root.
    fn folders_searched(&self, roots: &[PathBuf], read: &[PathBuf]) -> Vec<BuildInput> {
        let mut packages = BTreeSet::from([self.names.package.clone()]);
        packages.extend(self.names.imported.iter().cloned());
        for file in read {
            for root in roots {
                if let Ok(relative) = file.strip_prefix(root)
                    && let Some(package) = relative.parent()
                {
                    packages.insert(package.to_path_buf());
                }
            }
        }
        let mut folders = Vec::new();
        for root in roots {
            folders.push(BuildInput::Folder(root.clone()));
            for package in &packages {
                folders.push(BuildInput::Folder(root.join(package).components().collect()));
            }
        }
        folders
    }
}

fn reports_bad_source_file(error: &CompileError) -> bool {
    error.text().lines().any(|line| line.trim_start().starts_with("bad source file: "))
}

/// Parses the source, class or jar from a `[loading …]` line. Returns `None` for other lines, and
/// for the JDK's own classes.
fn loaded_file(line: &str) -> Option<PathBuf> {
    let mut name = line.strip_prefix("[loading ")?.strip_suffix(']')?;
    // `SimpleFileObject[/code/A.java]`, or `DirectoryFileObject[/code:lib/A.java]`.
    if let Some((kind, inner)) = name.split_once("FileObject[")
        && let Some(inner) = inner.strip_suffix(']')
    {
        if kind == "Directory" {
            let (root, relative) = inner.rsplit_once(':')?;
            return Some(Path::new(root).join(relative));
        }
        name = inner;
    }
    // `/code/lib.jar(/lib/A.class)`.
    if name.ends_with(')') {
        name = name.rsplit_once('(')?.0;
    }
    let path = std::path::absolute(name).ok()?;
    let is_in_jdk = path.ends_with("ct.sym") || name.starts_with("/modules/") && !path.exists();
    if is_in_jdk { None } else { Some(path) }
}
