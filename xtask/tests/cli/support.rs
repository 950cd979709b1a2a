//! Scratch folders, and running `xtask` in them.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// A solver that prints the sum of the numbers in its input.
pub const SUM: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sum: i32 = text.split_whitespace().map(|n| n.parse::<i32>().unwrap()).fold(0, |a, b| a + b);
    println!("{sum}");
}
"#;

/// Prints SIZE digits, counting up from SEED.
pub const GENERATOR: &str = r#"fn main() {
    let args: Vec<u64> = std::env::args().skip(1).map(|arg| arg.parse().unwrap()).collect();
    (0..args[1]).for_each(|n| print!("{} ", (args[0] + n) % 10));
    println!();
}
"#;

/// [`SUM`], which first does something if its input, `text`, meets a condition.
pub fn sum_but(condition: &str, then: &str) -> String {
    SUM.replace("let sum", &format!("if {condition} {{ {then} }}\n    let sum"))
}

const LIBRARIES: [&str; 2] = ["kit", "testgen"];

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// tests/fixtures/puppet.rs, compiled once.
pub fn puppet() -> &'static str {
    static PUPPET: LazyLock<String> = LazyLock::new(|| {
        let built =
            format!("{}/puppet{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
        let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let fresh = scratch.path().join("puppet.exe");
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "--edition=2021", "-Awarnings", "-o"]).arg(&fresh);
        assert!(
            rustc
                .arg(repository().join("xtask/tests/fixtures/puppet.rs"))
                .status()
                .unwrap()
                .success()
        );
        fs::rename(fresh, &built).unwrap();
        built
    });
    &PUPPET
}

/// A folder whose path has a space and Hangul in it, as users' paths do.
pub struct Sandbox {
    pub root: PathBuf,
    _dir: TempDir,
}

impl Sandbox {
    pub fn empty() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let root = dunce::canonicalize(dir.path()).unwrap().join("my 연습");
        fs::create_dir(&root).unwrap();
        Sandbox { root, _dir: dir }
    }

    /// A workspace with one problem, `sum`.
    pub fn workspace() -> Self {
        let sandbox = Sandbox::empty();
        sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"crates/*\"]\nresolver = \"2\"\n");
        sandbox.problem("sum", SUM);
        sandbox
    }

    /// The workspace of `sum`, grown to a whole problem: a generator, a second solver and pages.
    pub fn whole_problem() -> Self {
        let sandbox = Sandbox::workspace();
        sandbox.write("crates/sum/src/bin/sum-gen.rs", GENERATOR);
        sandbox.write("crates/sum/src/bin/sum-brute.rs", SUM);
        sandbox.write("problems/sum/problem.toml", "time_limit_ms = 400\n");
        let statement = "# Sum\n\n```input\n1 2\n```\n\n```output\n3\n```\n";
        sandbox.write("problems/sum/statement.md", statement);
        sandbox
    }

    /// A workspace with this repository's settings and libraries, and these of its problems.
    pub fn with_problems(slugs: &[&str]) -> Self {
        let sandbox = Sandbox::empty();
        let manifest = fs::read_to_string(repository().join("Cargo.toml")).unwrap();
        let manifest = manifest.split("[profile.dev.package.xtask]").next().unwrap();
        sandbox.write("Cargo.toml", manifest.replace(", \"xtask\"]", "]"));
        for name in LIBRARIES.iter().chain(slugs) {
            sandbox.copy(&format!("crates/{name}"));
        }
        slugs.iter().for_each(|slug| sandbox.copy(&format!("problems/{slug}")));
        sandbox
    }

    /// Like [`Self::with_problems`]. The libraries are not optimised, so they build 4 s sooner.
    pub fn for_small_inputs(slugs: &[&str]) -> Self {
        let sandbox = Sandbox::with_problems(slugs);
        let profiles =
            LIBRARIES.map(|it| format!("[profile.release.package.{it}]\nopt-level = 0\n"));
        sandbox.write("Cargo.toml", sandbox.read("Cargo.toml") + &profiles.concat());
        sandbox
    }

    /// Copies a file or a folder from this repository.
    pub fn copy(&self, path: &str) {
        for (file, bytes) in files_in(&repository().join(path)) {
            self.write(format!("{path}/{file}").trim_end_matches('/'), bytes);
        }
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// Replaces text that has to be there.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "no {old:?} in {path}");
        self.write(path, text.replacen(old, new, 1));
    }

    /// Every file below a folder, to hold against the same later.
    pub fn snapshot(&self, dir: &str) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.root.join(dir))
    }

    /// A crate with this solver, and two cases whose answer is their sum.
    pub fn problem(&self, slug: &str, solver: &str) {
        self.write(
            &format!("crates/{slug}/Cargo.toml"),
            format!("[package]\nname = \"{slug}\"\nedition = \"2021\"\n"),
        );
        self.write(&format!("crates/{slug}/src/main.rs"), solver);
        self.case(&format!("problems/{slug}/sample-1"), "1 2\n", "3\n");
        self.case(&format!("problems/{slug}/negative"), "10 -20 3\n", "-7\n");
    }

    pub fn case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), answer);
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn remove(&self, path: &str) {
        let path = self.root.join(path);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }

    /// `xtask` with these blank-separated arguments, untouched by the tester's own settings.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(arguments.split_whitespace()).current_dir(&self.root).stdin(Stdio::null());
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy();
            if ["XTASK_", "CLICOLOR", "CARGO_TARGET_DIR"]
                .iter()
                .any(|start| text.starts_with(start))
            {
                command.env_remove(name);
            }
        }
        command.env("XDG_CACHE_HOME", self.root.with_file_name("cache"));
        // Go keeps its compiled standard library there by default, and would start afresh.
        command.env("GOCACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/go"));
        command
    }

    pub fn xtask(&self, arguments: &str) -> Said {
        Said::by(&mut self.command(arguments))
    }

    /// The puppet against the folder `cases`.
    pub fn puppet_command(&self, behaviour: &str, flags: &str) -> Command {
        let mut command = self.command(&format!("test --cases cases {flags} --solution"));
        command.arg(puppet()).env("PUPPET", behaviour).env("PUPPET_PIDS", self.root.join("pids"));
        command
    }

    pub fn puppet(&self, behaviour: &str, flags: &str) -> Said {
        Said::by(&mut self.puppet_command(behaviour, flags))
    }
}

/// What a finished command printed.
#[derive(Debug)]
pub struct Said {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// Whether the test has asserted the exit code.
    is_code_checked: Cell<bool>,
}

impl Said {
    pub fn by(command: &mut Command) -> Said {
        Said::from(command.output().unwrap())
    }

    pub fn given(command: &mut Command, input: &str) -> Said {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Said::from(child.wait_with_output().unwrap())
    }

    pub fn from(output: std::process::Output) -> Said {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Said { code: output.status.code(), stdout, stderr, is_code_checked: Cell::new(false) }
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "\n{}{}", self.stdout, self.stderr);
        self.is_code_checked.set(true);
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        assert!(all.contains(text), "no {text:?} in:\n{all}");
        self
    }

    /// A command that crashed or was refused prints little, so its silence proves nothing. Any exit
    /// code but 0 and 1 therefore has to be asserted first, with [`Said::exits`].
    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        let has_finished = matches!(self.code, Some(0 | 1)) || self.is_code_checked.get();
        assert!(has_finished, "unexpected exit code {:?}:\n{all}", self.code);
        assert!(!all.contains(text), "{text:?} in:\n{all}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// One text field of each result.
    #[track_caller]
    pub fn column(&self, field: &str) -> Vec<String> {
        let results = self.json()["results"].as_array().unwrap().clone();
        results.iter().map(|result| result[field].as_str().unwrap_or("null").to_string()).collect()
    }
}

/// Waits for something that another process is about to do.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !happened() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn files_in(dir: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(dir).into_iter().flatten();
    let file = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(dir).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}

/// The name to give [`installed`] for TypeScript.
pub const TYPESCRIPT: &str = "Node.js 22.15";

fn has_node_for_typescript() -> bool {
    let on_path = which::which_all("node").into_iter().flatten();
    std::env::var_os("NODE").map(PathBuf::from).into_iter().chain(on_path).any(|node| {
        let mut probe = Command::new(node);
        probe.args(["-e", "require('module').registerHooks.name"]);
        probe.output().is_ok_and(|output| output.status.success())
    })
}

/// Whether a compiler is here. If not, says so aloud; in CI that is a failure.
pub fn installed(tool: &str) -> bool {
    let found = match tool {
        TYPESCRIPT => has_node_for_typescript(),
        _ => Command::new(tool).arg("--version").stdin(Stdio::null()).output().is_ok(),
    };
    assert!(found || std::env::var_os("CI").is_none(), "CI has to install {tool}");
    if !found {
        // Not `eprintln!`, which the test harness would swallow.
        _ = writeln!(std::io::stderr(), "SKIPPED: a test that needs {tool}");
    }
    found
}

/// A command that goes on running, and is killed when this is dropped.
pub struct Running {
    pub child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Running { child, lines }
    }

    /// All that it prints from now up to a line with `text`.
    #[track_caller]
    pub fn until(&self, text: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(text) {
            let Ok(line) = self.lines.recv_timeout(Duration::from_secs(120)) else {
                panic!("no {text:?} in:\n{seen}")
            };
            seen += &(line + "\n");
        }
        seen
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
