//! Java. `runtime/Launcher.java` starts the solution's `main`, or else a function's driver.

mod class_path;
mod completion;
mod driver;
mod javac;
mod jdk;
mod lists;
mod names;
mod outline;
mod runtime;
mod spelling;
mod starter;

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};

use super::function::Functions;
use super::source::{Built, Source};
use super::{Crash, Program, Toolchain, Width, debugger, tool};
use crate::calls::notation::Spelling;
use crate::calls::{Method, Signature};
use crate::process::Variable;
use crate::support::cache::Cache;
use crate::support::files;
use class_path::ClassPath;
use driver::Driver;
use javac::Javac;
use jdk::Jdk;
use names::Names;
use starter::Starter;

const BLANK_STARTER: &str = include_str!("templates/Main.java");

/// The environment variable that holds the user's flags for the JVM.
const FLAGS_VARIABLE: &str = "JAVA_FLAGS";

const JVM_FLAGS: [&str; 18] = [
    // No single JDK knows all of these flags.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    // With reserved pages, a stack overflow takes seconds and several times the stack's memory.
    "-XX:StackReservedPages=0",
    // The JVM's own warnings go to standard output unless it is told otherwise.
    "-Xlog:disable",
    "-Xlog:all=warning:stderr",
    "-XX:+DisplayVMOutputToStderr",
    "-DONLINE_JUDGE=true",
    // The JVM ignores TMPDIR, and each case has a folder of its own to run in.
    "-Djava.io.tmpdir=.",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// A stack of this size holds millions of calls. A larger one takes too long to unwind.
const MAX_STACK_MB: u64 = 256;

pub struct Java;

impl Toolchain for Java {
    fn title(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let (jdk, class_path) = (Jdk::find()?, ClassPath::of_user()?);
        let build_text = |text: Vec<u8>| {
            let source = &Source { text, ..source.clone() };
            let names = Names::in_source(&String::from_utf8_lossy(&source.text), &source.path);
            let build = |driver: Option<&Driver>| {
                let class_path = &class_path;
                build(&Javac { jdk: &jdk, source, names: &names, class_path, driver }, cache)
            };
            match &source.function {
                Some(signature) => driver::build(source, signature, &names, |it| build(Some(it))),
                None => build(None),
            }
        };
        let (Some(signature), Ok(text)) = (&source.function, str::from_utf8(&source.text)) else {
            return build_text(source.text.clone());
        };
        jdk.ensure_recent()?;
        if completion::may_clash_with_imports(text) {
            let built = build_text(source.text.clone())?;
            if built.program.is_ok() {
                return Ok(built);
            }
        }
        build_text(completion::complete(text, signature).into_bytes())
    }

    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        let mut flags = Vec::from(JVM_FLAGS.map(String::from));
        flags.push(format!("-Xss{}m", memory_mb.min(MAX_STACK_MB)));
        let heap_mb = memory_mb.max(16);
        flags.push(format!("-Xmx{heap_mb}m"));
        // An array has to fit in one generation, so the old one gets most of the heap.
        let young_mb = (heap_mb / 8).min(64);
        flags.push(format!("-Xmn{young_mb}m"));
        // Each step of growth costs a full collection, but a larger heap keeps more garbage. At
        // this size the old generation just holds two thirds of the limit.
        flags.push(format!("-Xms{}m", (heap_mb * 13 / 16).min(1024)));
        flags
    }

    fn runtime_memory_mb(&self) -> u64 {
        64
    }

    fn headroom_mb(&self) -> u64 {
        MAX_STACK_MB
    }

    fn environment(&self, _memory_mb: u64) -> Vec<Variable> {
        jdk::without_stray_options()
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("StackOverflowError", Crash::StackOverflow), ("OutOfMemoryError", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }

    fn opening_lines(&self) -> &'static [&'static str] {
        &["package ", "import "]
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn runs_batches(&self) -> bool {
        true
    }

    fn time_factor(&self) -> u32 {
        2
    }

    fn debugger(&self, argv: &[OsString], stdin: Option<&Path>) -> Option<String> {
        let at = argv.iter().rposition(|word| word == "-cp")?;
        let (flags, class_path, program) = (&argv[1..at], &argv[at + 1], &argv[at + 2..]);
        let mut words = vec![Path::new(&argv[0]).with_file_name("jdb").into_os_string()];
        for flag in flags {
            // jdb passes these flags on to the JVM, and they change what the program does.
            if ["-D", "-Xss"].iter().any(|start| flag.to_string_lossy().starts_with(start)) {
                words.push(flag.clone());
            }
        }
        if let Some(stdin) = stdin {
            words.push(format!("-Dwhetstone.input={}", stdin.display()).into());
        }
        words.extend(["-sourcepath".into(), class_path.clone()]);
        words.extend(["-classpath".into(), class_path.clone()]);
        words.extend_from_slice(program);
        Some(debugger::words(&words))
    }

    fn can_trace(&self) -> bool {
        true
    }
}

impl Functions for Java {
    fn starter(&self, signature: &Signature) -> String {
        Starter::of(signature).text()
    }

    fn heading(&self, method: &Method, signature: &Signature) -> String {
        Starter::of(signature).heading(method)
    }

    fn spelling(&self) -> &'static Spelling {
        &spelling::SPELLING
    }

    fn too_wide(&self) -> &'static [Width] {
        &[Width::Int, Width::Long]
    }
}

/// Compiles a source with its driver, if it has one, and returns the JVM's command line.
fn build(javac: &Javac, cache: &Cache) -> Result<Built> {
    let Javac { jdk, source, names, class_path, driver } = *javac;
    let jvm_flags = tool::flags(FLAGS_VARIABLE)?;
    let compile = |stage: &Path| {
        jdk.accepts(&jvm_flags).with_context(|| format!("check {FLAGS_VARIABLE}"))?;
        javac.compile(stage, cache)
    };
    let our_code = (runtime::SOURCES, driver);
    let settings = (jdk.identity, class_path, javac::user_options()?, &jvm_flags, our_code);
    source.compile_or_reuse(cache, settings, compile, |entry| {
        let mut arguments = jvm_flags.clone();
        arguments.extend(["-cp".into(), class_path.at_run_time(&entry.dir)]);
        let (copy, original) = (format!("{}.java", names.file), files::name(&source.path));
        let main = if driver.is_some() { runtime::RELOADER } else { &names.main };
        arguments.extend([runtime::LAUNCHER, main, &copy, &original].map(OsString::from));
        arguments.extend(driver.map(|driver| OsString::from(&driver.class)));
        Program::built(source.language, jdk.java.clone(), arguments, entry)
    })
}
