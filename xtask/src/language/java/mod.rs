//! Java, run as a judge runs it. `Launcher.java` starts the solution's `main`.

mod class_path;
mod javac;
mod jdk;
mod names;

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result};

use super::source::{Built, Source};
use super::{Crash, Program, Toolchain, tool};
use crate::process::Variable;
use crate::support::cache::Cache;
use crate::support::files;
use class_path::ClassPath;
use javac::Javac;
use jdk::Jdk;
use names::Names;

const BLANK_STARTER: &str = r#"import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes()));
        // For example: int n = Integer.parseInt(tokens.nextToken());
        // Gather a long answer in a StringBuilder, and print it once.
        throw new UnsupportedOperationException("read the input and print the answer");
    }
}
"#;

/// Where users put the flags that they mean for the JVM.
const FLAGS_VARIABLE: &str = "JAVA_FLAGS";

const JVM_FLAGS: [&str; 17] = [
    // No one JDK knows all of these.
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

/// Enough for millions of calls. Unwinding a larger stack would outlast a time limit.
const MAX_STACK_MB: u64 = 256;

pub struct Java;

impl Toolchain for Java {
    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let jdk = Jdk::find()?;
        let names = Names::in_source(&String::from_utf8_lossy(&source.text), &source.path);
        let class_path = ClassPath::of_user()?;
        let jvm_flags = tool::flags(FLAGS_VARIABLE)?;
        let javac = Javac { jdk: &jdk, source, names: &names, class_path: &class_path };

        let compile = |stage: &Path| {
            jdk.accepts(&jvm_flags).with_context(|| format!("check {FLAGS_VARIABLE}"))?;
            javac.compile(stage)
        };
        let launcher = (javac::LAUNCHER, javac::LAUNCHER_SOURCE);
        let settings = (jdk.identity, &class_path, javac::user_options()?, &jvm_flags, launcher);
        source.compile_or_reuse(cache, settings, compile, |entry| {
            let mut arguments = jvm_flags.clone();
            arguments.extend(["-cp".into(), class_path.at_run_time(&entry.dir)]);
            let (copy, original) = (format!("{}.java", names.file), files::name(&source.path));
            arguments.extend([javac::LAUNCHER, &names.main, &copy, &original].map(OsString::from));
            Program::built(source.language, jdk.java.clone(), arguments, entry)
        })
    }

    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        let mut flags = Vec::from(JVM_FLAGS.map(String::from));
        flags.push(format!("-Xss{}m", memory_mb.min(MAX_STACK_MB)));
        let heap_mb = memory_mb.max(16);
        flags.push(format!("-Xmx{heap_mb}m"));
        // An array has to fit in one generation, so the old one gets most of the heap.
        let young_mb = (heap_mb / 8).min(64);
        flags.push(format!("-Xmn{young_mb}m"));
        // Each step of growth costs a full collection, but a larger heap hoards more garbage. At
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
}
