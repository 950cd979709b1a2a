//! What a driver adds to a function, against a whole program that reads the input itself.
//!
//! Each pair in `drivers/` is `SLUG.function.EXT` and `SLUG.program.EXT`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::timing::{command, output, run};

const PAIRS: &str = "xtask/examples/speed/drivers";
const ROUNDS: usize = 7;
/// A generator has one shape for each seed.
const SEEDS: std::ops::RangeInclusive<u32> = 1..=6;

pub fn drivers(root: &Path) -> Result<()> {
    let mut names = Vec::new();
    for entry in fs::read_dir(root.join(PAIRS))? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();

    println!("CPU time on the largest input: a whole program, and a function with its driver");
    for name in &names {
        let Some((slug, extension)) = name.split_once(".function.") else { continue };
        let cases = write_largest(root, slug)?;
        let judge = |form: &str| {
            let solution = format!("{PAIRS}/{slug}.{form}.{extension}");
            cpu_ms(root, &format!("{slug} --solution {solution} --cases {cases}"))
        };
        let (mut program, mut function) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            program.push(judge("program")?);
            function.push(judge("function")?);
        }
        let (program, function) = (median(program), median(function));
        let (title, ratio) = (format!("{slug}, .{extension}"), function / program);
        println!("  {title:32} {program:8.0} ms {function:8.0} ms {ratio:6.2}x");
    }
    Ok(())
}

/// Makes a case of the longest input that the generator has, and gives its folder.
fn write_largest(root: &Path, slug: &str) -> Result<String> {
    let dir = format!("target/largest-{slug}");
    let (input, answer) = (root.join(&dir).join("1.in"), root.join(&dir).join("1.out"));
    if answer.exists() {
        return Ok(dir);
    }
    run(root, &format!("cargo build --release -p {slug}"))?;
    let mut longest = Vec::new();
    for seed in SEEDS {
        let made = output(root, &format!("target/release/{slug}-gen {seed} 100"))?;
        if made.len() > longest.len() {
            longest = made;
        }
    }
    fs::create_dir_all(root.join(&dir))?;
    fs::write(&input, longest)?;
    let mut reference = command(root, &format!("target/release/{slug}"));
    let solved = reference.stdin(fs::File::open(input)?).output()?;
    ensure!(solved.status.success(), "the reference of {slug} failed");
    fs::write(answer, solved.stdout)?;
    Ok(dir)
}

/// The time that `test` charges a solution for its one case.
fn cpu_ms(root: &Path, arguments: &str) -> Result<f64> {
    let json = output(root, &format!("cargo xtask test {arguments} --time-limit-ms 20000 --json"))?;
    let document: Value = serde_json::from_slice(&json)?;
    document["results"][0]["cpu_ms"].as_f64().context("`test` gave no time")
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
