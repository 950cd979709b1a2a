//! The benchmark behind docs/performance.md: `cargo run -p xtask --example speed [PART…]`.
//!
//! It works in a scratch clone of the last commit, on Linux.

mod cases;
mod drivers;
mod edits;
mod keyboard;
mod scale;
mod submits;
mod timing;

use std::path::Path;

use anyhow::{Result, ensure};

use timing::{clone, run};

type Part = fn(&Path) -> Result<()>;

const PARTS: [(&str, Part); 11] = [
    ("submit", submits::submits),
    ("keyboard", keyboard::save_to_verdict),
    ("tiny", cases::tiny),
    ("large", cases::large),
    ("drivers", drivers::drivers),
    ("unchanged", edits::nothing_changed),
    ("save", edits::save_to_verdict),
    ("history", scale::history),
    ("cases", scale::cases),
    ("problems", scale::problems),
    ("first", edits::first_verdict),
];

fn main() -> Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    let names = PARTS.map(|(name, _)| name);
    ensure!(chosen.iter().all(|name| names.contains(&&**name)), "the parts are {names:?}");

    let clone = clone(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    run(clone.path(), "cargo fetch --locked")?;
    for (name, part) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|other| other == name) {
            part(clone.path())?;
        }
    }
    Ok(())
}
