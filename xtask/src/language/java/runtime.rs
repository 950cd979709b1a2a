//! Our own Java classes, which are compiled once for each JDK.
//!
//! That run of `javac` also archives the classes of `javac` itself, so that it starts sooner from
//! then on. See <https://docs.oracle.com/en/java/javase/17/vm/class-data-sharing.html>.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, ensure};

use super::class_path::{self, CLASSES};
use super::javac;
use super::jdk::{self, Jdk};
use crate::language::tool::flag_with_path;
use crate::process::{Run, Variable};
use crate::support::cache::{Cache, Entry};
use crate::support::files;
use crate::support::text::excerpt;

pub const LAUNCHER: &str = "whetstone.Launcher";
/// The class that starts a function's driver. Its first argument is the driver's class.
pub const RELOADER: &str = "whetstone.Reloader";

/// The first file is all that a whole program needs, and is valid Java 8.
pub const SOURCES: [(&str, &str); 4] = [
    ("Launcher.java", include_str!("runtime/Launcher.java")),
    ("Lists.java", include_str!("runtime/Lists.java")),
    ("Reloader.java", include_str!("runtime/Reloader.java")),
    ("Wire.java", include_str!("runtime/Wire.java")),
];

const ARCHIVE: &str = "javac.jsa";

pub struct Runtime(Entry);

impl Runtime {
    pub fn of(jdk: &Jdk, for_function: bool, cache: &Cache) -> Result<Runtime> {
        let sources = if for_function { &SOURCES[..] } else { &SOURCES[..1] };
        let compile = |stage: &Path| {
            let archiving = flag_with_path("-J-XX:ArchiveClassesAtExit=", &stage.join(ARCHIVE));
            let mut run = compile(jdk, sources, stage, &[archiving])?;
            if !run.succeeded() {
                // A JDK that came without an archive of its own cannot make one.
                run = compile(jdk, sources, stage, &[])?;
            }
            let output = [&run.stdout, run.stderr.text().as_bytes()].concat();
            ensure!(
                run.succeeded(),
                "the compiler fails even on the runner's own code; check it and its flags{}",
                excerpt::stderr_beneath(&output.into())
            );
            Ok(())
        };
        Ok(Runtime(cache.entry(&(jdk.identity, sources), compile)?))
    }

    /// The option with which `javac` uses the archive, if there is one.
    pub fn javac_option(&self) -> Option<OsString> {
        let archive = self.0.dir.join(ARCHIVE);
        archive.is_file().then(|| flag_with_path("-J-XX:SharedArchiveFile=", &archive))
    }

    pub fn copy_classes_to(&self, dir: &Path) -> Result<()> {
        class_path::copy_classes(&self.0.dir.join(CLASSES), dir)
    }
}

fn compile(jdk: &Jdk, sources: &[(&str, &str)], stage: &Path, options: &[OsString]) -> Result<Run> {
    let scratch = files::stage(stage)?;
    let classes = stage.join(CLASSES);
    std::fs::create_dir_all(&classes)?;
    let mut argv = javac::command(jdk);
    argv.extend_from_slice(options);
    argv.extend(["-cp".into(), scratch.path().into(), "-d".into(), classes.into()]);
    for (name, text) in sources {
        files::create(&scratch.path().join(name), text.as_bytes())?;
        argv.push(scratch.path().join(name).into());
    }
    jdk::run(&argv, vec![Variable::unset(javac::OPTIONS_VARIABLE)])
}
