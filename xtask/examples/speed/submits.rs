//! The wait for a submit's verdict.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::timing::{command, compare, succeed, time};

const SLUG: &str = "heritage-line";
const ANSWERS: [(&str, &str); 4] = [
    ("rust", "crates/heritage-line/src/main.rs"),
    ("python", "problems/heritage-line/solution.py"),
    ("java", "problems/heritage-line/solution.java"),
    ("javascript", "problems/heritage-line/solution.js"),
];
/// An easy problem, a usual one, and one with the longest inputs.
const FIRST_SUBMITS: [&str; 3] = ["gift-voucher", SLUG, "morning-mail"];

pub fn submits(root: &Path) -> Result<()> {
    println!("A first submit in Rust, after a test of the samples");
    for slug in FIRST_SUBMITS {
        let folder = format!("practice-first-{slug}");
        start(root, &folder, slug, "rust", &format!("crates/{slug}/src/main.rs"))?;
        practice(root, &folder, "test")?;
        let took = time(|| practice(root, &folder, "submit"))?;
        println!("  {slug:44} {:8.1} s", took.as_secs_f64());
    }

    for (language, answer) in ANSWERS {
        start(root, &format!("practice-{language}"), SLUG, language, answer)?;
    }
    compare(
        &format!("A warm submit of {SLUG}"),
        7,
        &[
            ("Rust", &|| practice(root, "practice-rust", "submit")),
            ("Python", &|| practice(root, "practice-python", "submit")),
            ("Java", &|| practice(root, "practice-java", "submit")),
            ("JavaScript", &|| practice(root, "practice-javascript", "submit")),
        ],
    )
}

/// Starts the first attempt of a new practice folder, and fills it in.
fn start(root: &Path, folder: &str, slug: &str, language: &str, answer: &str) -> Result<()> {
    practice(root, folder, &format!("start {slug} --lang {language}"))?;
    let attempt = root.join(folder).join(slug).join("attempt-1");
    let extension = Path::new(answer).extension().unwrap_or_default();
    fs::copy(root.join(answer), attempt.with_extension(extension))?;
    Ok(())
}

fn practice(root: &Path, folder: &str, arguments: &str) -> Result<()> {
    let mut command = command(root, &format!("cargo xtask practice {arguments}"));
    succeed(command.env("XTASK_PRACTICE_DIR", root.join(folder))).map(drop)
}
