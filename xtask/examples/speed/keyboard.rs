//! The keyboard mode, on the pseudo-terminal that util-linux's `script` gives it.

use std::cell::{Cell, RefCell};
use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::timing::{Contender, command, compare, run, succeed};

const SLUG: &str = "heritage-line";
const READING_TIME: Duration = Duration::from_secs(12);

struct Language {
    name: &'static str,
    file: &'static str,
    /// What makes a whole program of the starter, and the command that builds that.
    bare: Option<(&'static str, &'static str)>,
}

const LANGUAGES: [Language; 6] = [
    Language {
        name: "rust",
        file: "attempt-1.rs",
        bare: Some(("", "cargo build --release --manifest-path ../Cargo.toml")),
    },
    Language {
        name: "cpp",
        file: "attempt-1.cpp",
        bare: Some(("int main() { return solve(nullptr); }", "g++ -std=c++20 -O2 attempt-1.cpp")),
    },
    Language { name: "java", file: "attempt-1.java", bare: Some(("", "javac attempt-1.java")) },
    Language {
        name: "go",
        file: "attempt-1.go",
        bare: Some(("func main() { println(solve(nil)) }", "go build attempt-1.go")),
    },
    Language { name: "python", file: "attempt-1.py", bare: None },
    Language { name: "javascript", file: "attempt-1.js", bare: None },
];

pub fn save_to_verdict(root: &Path) -> Result<()> {
    run(root, "cargo build -p xtask")?;
    LANGUAGES.iter().try_for_each(|language| in_language(root, language))
}

fn in_language(root: &Path, Language { name, file, bare }: &Language) -> Result<()> {
    // The bare compile gets a folder of its own, or the screen would answer its saves too.
    let folders = ["watched", "bare"].map(|side| root.join(format!("practice-{side}-{name}")));
    for folder in &folders {
        let mut start = command(root, &format!("cargo xtask practice start {SLUG} --lang {name}"));
        succeed(start.env("XTASK_PRACTICE_DIR", folder))?;
    }
    let [watched, unwatched] = folders.each_ref().map(|folder| folder.join(SLUG));
    let starter = fs::read_to_string(watched.join(file))?;
    // Each save returns a number that no earlier one did.
    let number = Cell::new(7_000_000);
    let next_text = || {
        number.set(number.get() + 1);
        returning(&starter, number.get())
    };

    let screen = Screen::open(root, &folders[0], "Heritage Line")?;
    // The screen prepares the hidden tests while a user reads the statement.
    std::thread::sleep(READING_TIME);
    let on_screen = || {
        fs::write(watched.join(file), next_text())?;
        screen.wait_for(&number.get().to_string())
    };
    let (main, line) = bare.unwrap_or_default();
    let compile = || {
        fs::write(unwatched.join(file), next_text() + main)?;
        run(&unwatched, line)
    };
    let mut contenders: Vec<Contender> = vec![("the keyboard mode", &on_screen)];
    if bare.is_some() {
        contenders.insert(0, ("the bare compile", &compile));
    }
    compare(&format!("From a save in {name}"), 11, &contenders)
}

fn returning(starter: &str, number: u32) -> String {
    let mut text = String::new();
    for line in starter.lines() {
        if line.to_lowercase().contains("todo") {
            let indent = &line[..line.len() - line.trim_start().len()];
            text += &format!("{indent}return {number};\n");
        } else {
            text += &format!("{line}\n");
        }
    }
    text
}

/// A running keyboard mode, which is told to quit when this is dropped.
pub struct Screen {
    process: RefCell<Child>,
    terminal: RefCell<vt100::Parser>,
}

impl Screen {
    /// Returns once the screen shows `text`. Its frame comes sooner, with nothing in it.
    pub fn open(root: &Path, practice_folder: &Path, text: &str) -> Result<Self> {
        let mut script = command(root, "script --quiet --flush /dev/null --command");
        script.arg("stty rows 24 cols 80; cargo xtask practice");
        script.env("XTASK_PRACTICE_DIR", practice_folder).env("TERM", "xterm");
        let process = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?.into();
        let terminal = vt100::Parser::new(24.try_into()?, 80.try_into()?, 0).into();
        let screen = Screen { process, terminal };
        screen.wait_for(text)?;
        Ok(screen)
    }

    fn wait_for(&self, text: &str) -> Result<()> {
        let (mut process, mut terminal) = (self.process.borrow_mut(), self.terminal.borrow_mut());
        let output = process.stdout.as_mut().context("no pipe")?;
        let mut bytes = [0; 4096];
        while !terminal.screen().contents().contains(text) {
            let count = output.read(&mut bytes)?;
            ensure!(count > 0, "the keyboard mode ended:\n{}", terminal.screen().contents());
            terminal.process(&bytes[..count]);
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let process = self.process.get_mut();
        if let Some(keys) = &mut process.stdin {
            _ = keys.write_all(b"q");
        }
        _ = process.wait();
    }
}
