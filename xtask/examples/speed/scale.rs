//! Many cases, many problems, and a long history.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::cases::write_tiny;
use crate::keyboard::Screen;
use crate::timing::{command, compare, run, time};

pub fn cases(root: &Path) -> Result<()> {
    let ((_, tenth), (_, all)) = (write_tiny(root, 1000)?, write_tiny(root, 10_000)?);
    compare("Cases", 5, &[("1,000", &|| run(root, &tenth)), ("10,000", &|| run(root, &all))])?;
    peak_memory(root, &format!("{all} --json"))
}

pub fn problems(root: &Path) -> Result<()> {
    run(root, "cargo build -p xtask")?;
    let judge = format!("{} test", root.join("target/debug/xtask").display());
    let (tenth, all) = (tempfile::tempdir()?, tempfile::tempdir()?);
    println!("Problems with ten cases each, from nothing built");
    for (dir, count) in [(tenth.path(), 40), (all.path(), 400)] {
        write_problems(dir, count)?;
        println!("  {count:<44} {:8.1} s", time(|| run(dir, &judge))?.as_secs_f64());
    }
    let (tenth, all) = (tenth.path(), all.path());
    compare("  and built", 5, &[("40", &|| run(tenth, &judge)), ("400", &|| run(all, &judge))])?;
    peak_memory(all, &format!("{judge} --json"))
}

fn write_problems(root: &Path, count: usize) -> Result<()> {
    fs::write(
        root.join("Cargo.toml"),
        "[workspace]\nmembers = [\"crates/*\"]\nresolver = \"2\"\n",
    )?;
    for n in 0..count {
        let (code, cases) =
            (root.join(format!("crates/p{n}")), root.join(format!("problems/p{n}")));
        fs::create_dir_all(code.join("src"))?;
        fs::create_dir_all(&cases)?;
        fs::write(
            code.join("Cargo.toml"),
            format!("[package]\nname = \"p{n}\"\nedition = \"2021\"\n"),
        )?;
        fs::write(code.join("src/main.rs"), format!("fn main() {{ println!(\"{n}\"); }}"))?;
        for case in 0..10 {
            fs::write(cases.join(format!("{case}.in")), "\n")?;
            fs::write(cases.join(format!("{case}.out")), format!("{n}\n"))?;
        }
    }
    Ok(())
}

pub fn history(root: &Path) -> Result<()> {
    let events = ["start", "code", "test", "hint", "submit"];
    let record = |n: usize| {
        let record = serde_json::json!({
            "version": 1, "at": 1_767_258_000 + 60 * n, "day": "2026-01-01", "event": events[n % 5],
            "problem": "cube-roll", "attempt": 1 + n / 5, "verdict": "AC",
        });
        format!("{record}\n")
    };
    let path = root.join("practice/history.jsonl");
    fs::create_dir_all(root.join("practice"))?;
    fs::write(&path, (0..100_000).map(record).collect::<String>())?;
    let list = || run(root, "cargo xtask list");
    compare("100,000 records of history", 7, &[("list", &list)])?;

    run(root, "cargo xtask practice start gift-voucher --lang rust")?;
    let mut times = Vec::new();
    for _ in 0..7 {
        let started = Instant::now();
        let _screen = Screen::open(root, &root.join("practice"), "Gift Voucher")?;
        times.push(started.elapsed());
    }
    times.sort();
    println!("  {:44} {:8} ms", "the keyboard mode's first screen", times[3].as_millis());
    Ok(fs::remove_file(path)?)
}

/// Of the runner alone, as the kernel last told it: a wait would count cargo and the solvers too.
fn peak_memory(dir: &Path, line: &str) -> Result<()> {
    let mut runner = command(dir, line).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut peak = String::new();
    while runner.try_wait()?.is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", runner.id()))?;
        if let Some(figure) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = figure.trim().to_string();
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    ensure!(runner.wait()?.success(), "`{line}` failed");
    println!("  {:44} {peak:>11}", "the runner's peak memory");
    Ok(())
}
