//! The wait for a verdict: the first time, after a save, and with nothing changed.

use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::timing::{command, compare, run, time};

pub fn first_verdict(root: &Path) -> Result<()> {
    println!("From a fresh clone");
    for line in ["cargo xtask test beer-walk", "cargo xtask test"] {
        run(root, "cargo clean")?;
        println!("  {line:44} {:8.1} s", time(|| run(root, line))?.as_secs_f64());
    }
    Ok(())
}

pub fn nothing_changed(root: &Path) -> Result<()> {
    compare(
        "Nothing changed",
        15,
        &[
            ("cargo build", &|| run(root, "cargo build --release -p beer-walk")),
            ("test", &|| run(root, "cargo xtask test beer-walk")),
        ],
    )
}

pub fn save_to_verdict(root: &Path) -> Result<()> {
    let reference = "crates/beer-walk/src/main.rs";
    let source = fs::read_to_string(root.join(reference))?;
    let saves = Cell::new(0);
    // Each save changes the program, and none its answers.
    let save = |path: &str| {
        saves.set(saves.get() + 1);
        let main = format!("fn main() {{ std::hint::black_box({});", saves.get());
        fs::write(root.join(path), source.replace("fn main() {", &main))
    };

    run(root, "cargo xtask practice start beer-walk")?;
    let practice_build = "cargo build --release --manifest-path practice/Cargo.toml";
    for (what, path, build, judge) in [
        ("a solver", reference, "cargo build --release -p beer-walk", "test beer-walk"),
        ("an attempt", "practice/beer-walk/attempt-1.rs", practice_build, "practice test"),
    ] {
        let after_save = |line: &str| {
            save(path)?;
            run(root, line)
        };
        let judge_line = format!("cargo xtask {judge}");
        compare(
            &format!("Save to verdict, for {what}"),
            15,
            &[("cargo build", &|| after_save(build)), (judge, &|| after_save(&judge_line))],
        )?;

        // By itself, since it would also answer the others' saves.
        let mut watcher =
            command(root, &format!("{judge_line} --watch")).stdout(Stdio::piped()).spawn()?;
        let lines = RefCell::new(BufReader::new(watcher.stdout.take().context("no pipe")?).lines());
        let verdict = || {
            let mut lines = lines.borrow_mut();
            let round =
                lines.by_ref().map_while(Result::ok).take_while(|it| !it.contains("Watching"));
            ensure!(round.filter(|line| line.starts_with("ok")).count() > 0, "nothing passed");
            Ok(())
        };
        let round = || {
            save(path)?;
            verdict()
        };
        let timed = verdict().and_then(|()| compare("  and with --watch", 15, &[(judge, &round)]));
        watcher.kill()?;
        watcher.wait()?;
        timed?;
    }
    Ok(fs::write(root.join(reference), &source)?)
}
