//! What the runner adds to a solver's own time.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::timing::{Contender, command, compare, run};

const SOLVER: &str = "target/release/cube-roll";

const COPIER: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    std::io::Write::write_all(&mut std::io::stdout(), text.as_bytes()).unwrap();
}";

const PARSER: &str = "use std::io::Write;
fn main() {
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    for token in std::io::read_to_string(std::io::stdin()).unwrap().split_ascii_whitespace() {
        writeln!(out, \"{}\", token.parse::<u32>().unwrap()).unwrap();
    }
}";

/// Writes so many cases of cube-roll, and gives their folder and the command that judges them.
pub fn write_tiny(root: &Path, count: usize) -> Result<(String, String)> {
    run(root, "cargo xtask test cube-roll")?;
    let dir = format!("target/tiny-{count}");
    fs::create_dir_all(root.join(&dir))?;
    for n in 1..=count {
        // On a board of sixes, every turn scores 6 × 4.
        fs::write(root.join(format!("{dir}/{n}.in")), format!("2 {}\n6 6\n6 6\n", n % 9 + 1))?;
        fs::write(root.join(format!("{dir}/{n}.out")), format!("{}\n", 24 * (n % 9 + 1)))?;
    }
    let judge = format!("cargo xtask test --solution {SOLVER} --cases {dir}");
    Ok((dir, judge))
}

pub fn tiny(root: &Path) -> Result<()> {
    let (dir, judge) = write_tiny(root, 1000)?;
    let case = |n: usize, extension: &str| root.join(format!("{dir}/{n}.{extension}"));
    let bare_loop = || {
        (1..=1000).try_for_each(|n| {
            let mut solver = std::process::Command::new(root.join(SOLVER));
            let output = solver.env_clear().stdin(File::open(case(n, "in"))?).output()?;
            ensure!(output.stdout == fs::read(case(n, "out"))?, "wrong answer on case {n}");
            Ok(())
        })
    };
    let (ours, serial) = (|| run(root, &judge), || run(root, &format!("{judge} -j 1")));
    let without_cargo = || run(root, &judge.replace("cargo xtask", "target/debug/xtask"));
    let oj = || run(root, &format!("oj test -j 2 -c {SOLVER} -d {dir}"));
    let mut contenders: Vec<Contender> = vec![
        ("bare serial loop", &bare_loop),
        ("test", &ours),
        ("test, without cargo", &without_cargo),
        ("test -j 1", &serial),
    ];
    match run(root, "oj --help") {
        Ok(()) => contenders.push(("oj test -j 2", &oj)),
        Err(_) => println!("SKIPPED: oj, which `pip install online-judge-tools` gives"),
    }
    compare("1,000 tiny cases", 11, &contenders)
}

pub fn large(root: &Path) -> Result<()> {
    let text: String = (0..3_000_000).map(|n| format!("{}\n", 100_000_000 + 37 * n)).collect();
    fs::create_dir_all(root.join("target/large"))?;
    let (input, answer) = ("target/large/1.in", "target/large/1.out");
    [input, answer].iter().try_for_each(|path| fs::write(root.join(path), &text))?;

    for (name, source) in [("parser", PARSER), ("copier", COPIER)] {
        fs::write(root.join(format!("target/{name}.rs")), source)?;
        run(root, &format!("rustc -O --edition=2021 --out-dir target target/{name}.rs"))?;
        let piped = || {
            let mut solver = command(root, &root.join("target").join(name).to_string_lossy());
            let mut solver =
                solver.stdin(File::open(root.join(input))?).stdout(Stdio::piped()).spawn()?;
            let output = solver.stdout.take().context("no pipe")?;
            let same = command(root, &format!("cmp - {answer}")).stdin(output).status()?;
            ensure!(solver.wait()?.success() && same.success(), "the {name} is wrong");
            Ok(())
        };
        let judge = format!("test --solution target/{name} --cases target/large");
        compare(
            &format!("30 MB in and out, through the {name}"),
            15,
            &[
                ("piped to cmp", &piped),
                ("test", &|| run(root, &format!("cargo xtask {judge}"))),
                ("test, without cargo", &|| run(root, &format!("target/debug/xtask {judge}"))),
            ],
        )?;
    }
    Ok(())
}
