//! The benchmark behind docs/performance.md: `cargo run -p xtask --example speed`.

mod timing;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use timing::{compare, run};

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").canonicalize()?;
    tiny_cases(&root)
}

fn tiny_cases(root: &Path) -> Result<()> {
    run(root, "cargo xtask test cube-roll")?;
    let (solver, dir) = ("target/release/cube-roll", "target/speed/tiny");
    fs::create_dir_all(root.join(dir))?;
    let case = |n: usize, extension: &str| root.join(format!("{dir}/{n}.{extension}"));
    for n in 1..=1000 {
        // On a board of sixes, every turn scores 6 × 4.
        fs::write(case(n, "in"), format!("2 {}\n6 6\n6 6\n", n % 9 + 1))?;
        fs::write(case(n, "out"), format!("{}\n", 24 * (n % 9 + 1)))?;
    }
    let bare_loop = || {
        (1..=1000).try_for_each(|n| {
            let mut command = Command::new(root.join(solver));
            let output = command.env_clear().stdin(File::open(case(n, "in"))?).output()?;
            ensure!(output.stdout == fs::read(case(n, "out"))?, "wrong answer on case {n}");
            Ok(())
        })
    };
    let ours = format!("cargo xtask test --solution {solver} --cases {dir}");
    compare(
        "1,000 tiny cases",
        7,
        &[
            ("bare serial loop", &bare_loop),
            ("cargo xtask test", &|| run(root, &ours)),
            ("cargo xtask test -j 1", &|| run(root, &format!("{ours} -j 1"))),
        ],
    )
}
