//! The wait for a verdict: the first time, after a save, and with nothing changed.

use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::keyboard::Screen;
use crate::timing::{clone, command, compare, run, time};

/// A usual problem, and the one whose solvers have the most work on their stored cases.
const SLUGS: [&str; 2] = ["gift-voucher", "beer-walk"];

pub fn first_verdict(root: &Path) -> Result<()> {
    println!("From a fresh clone");
    run(root, "cargo clean")?;
    let started = Instant::now();
    let screen = Screen::open(root, &root.join("practice-new"), "Welcome")?;
    let to_screen = started.elapsed();
    drop(screen);
    let to_verdicts = time(|| run(root, "cargo xtask test"))?;
    println!("  {:44} {:8.1} s", "to the first practice screen", to_screen.as_secs_f64());
    println!("  {:44} {:8.1} s", "and then `cargo xtask test`", to_verdicts.as_secs_f64());
    Ok(())
}

pub fn nothing_changed(root: &Path) -> Result<()> {
    SLUGS.iter().try_for_each(|slug| {
        compare(
            &format!("Nothing changed in {slug}"),
            21,
            &[
                ("cargo build", &|| run(root, &format!("cargo build --release -p {slug}"))),
                ("test", &|| run(root, &format!("cargo xtask test {slug}"))),
            ],
        )
    })
}

pub fn save_to_verdict(root: &Path) -> Result<()> {
    // The watcher gets a clone of its own, or it would answer the others' saves too.
    let twin = &clone(root)?;
    let runner = root.join("target/debug/xtask").display().to_string();
    run(root, "cargo build -p xtask")?;
    let slug = SLUGS[0];
    let reference = format!("crates/{slug}/src/main.rs");
    let source = fs::read_to_string(root.join(&reference))?;
    let saves = Cell::new(0);
    // Each save changes the program, and none its answers.
    let save = |path: PathBuf| {
        saves.set(saves.get() + 1);
        let main = format!("fn main() {{ std::hint::black_box({});", saves.get());
        fs::write(path, source.replace("fn main() {", &main))
    };

    let attempt = format!("practice/{slug}/attempt-1.rs");
    for dir in [root, twin.path()] {
        run(dir, &format!("{runner} practice start {slug}"))?;
        save(dir.join(&attempt))?;
    }
    for (path, package, judge) in [
        (&reference, format!("-p {slug}"), format!("test {slug}")),
        (&attempt, "--manifest-path practice/Cargo.toml".into(), "practice test".into()),
    ] {
        let after_save = |line: String| {
            save(root.join(path))?;
            run(root, &line)
        };
        let watcher = Watcher::start(command(twin.path(), &format!("{runner} {judge} --watch")))?;
        let watched = || {
            save(twin.path().join(path))?;
            watcher.verdict()
        };
        compare(
            &format!("From a save of {path}"),
            21,
            &[
                ("cargo build", &|| after_save(format!("cargo build --release {package}"))),
                (&judge, &|| after_save(format!("cargo xtask {judge}"))),
                (&format!("{judge} --watch"), &watched),
            ],
        )?;
    }
    Ok(fs::write(root.join(reference), &source)?)
}

/// A running `--watch`, which is killed when this is dropped.
struct Watcher {
    process: Child,
    lines: RefCell<Lines<BufReader<ChildStdout>>>,
}

impl Watcher {
    fn start(mut command: Command) -> Result<Self> {
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(process.stdout.take().context("no pipe")?).lines().into();
        let watcher = Watcher { process, lines };
        watcher.verdict().map(|()| watcher)
    }

    /// Waits for the end of a round.
    fn verdict(&self) -> Result<()> {
        let mut lines = self.lines.borrow_mut();
        let round = lines.by_ref().map_while(Result::ok).take_while(|it| !it.contains("Watching"));
        ensure!(round.filter(|line| line.starts_with("ok")).count() > 0, "nothing passed");
        Ok(())
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
