//! Commands and what they printed, written down as a terminal would show them.

use std::process::Command;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

use super::redact;
use crate::support::{Said, Sandbox};

pub struct Transcript<'a> {
    sandbox: &'a Sandbox,
    text: String,
    /// A value for `TZ` in which it is about noon, so that no test meets midnight.
    zone: String,
    pub today: Date,
}

impl<'a> Transcript<'a> {
    pub fn new(sandbox: &'a Sandbox) -> Self {
        let now = Timestamp::now();
        let today_in_utc = Offset::UTC.to_datetime(now);
        let hours_west = today_in_utc.hour() - 12;
        let zone = format!("NOON{hours_west:+}");
        let today = TimeZone::posix(&zone).unwrap().to_datetime(now).date();
        Transcript { sandbox, text: String::new(), zone, today }
    }

    /// Runs `xtask` with these blank-separated arguments.
    pub fn run(&mut self, arguments: &str) -> Said {
        self.run_command(arguments, self.sandbox.command(arguments))
    }

    /// Runs a command that was prepared elsewhere, and shows it with these arguments.
    pub fn run_command(&mut self, arguments: &str, mut command: Command) -> Said {
        for name in ["COLUMNS", "LINES", "RUST_BACKTRACE", "CARGO_TERM_COLOR"] {
            command.env_remove(name);
        }
        // By this the runner knows to spell its advice as `cargo xtask`.
        command.env("CARGO_MANIFEST_DIR", env!("CARGO_MANIFEST_DIR"));
        let said = Said::by(command.env("TZ", &self.zone));

        self.text += format!("$ xtask {arguments}").trim_end();
        self.text += "\n";
        if arguments.contains("--json") && !said.stdout.is_empty() {
            assert_eq!(said.stdout.lines().count(), 1, "a document is one line: {said:?}");
            self.push(&redact::document(said.json()));
        } else {
            self.push(&said.stdout);
        }
        if !said.stderr.is_empty() {
            self.text += "[stderr]\n";
            self.push(&said.stderr);
        }
        self.text += &format!("[exit {}]\n\n", said.code.expect("no signal ends the runner"));
        said
    }

    /// Tells the reader what happens between two commands.
    pub fn comment(&mut self, text: &str) {
        self.text += &format!("# {text}\n");
    }

    pub fn cat(&mut self, path: &str) {
        self.text += &format!("$ cat {path}\n");
        self.push(&self.sandbox.read(path));
        self.text += "\n";
    }

    /// Holds the transcript against `expected/NAME.snap`.
    pub fn assert_matches(self, name: &str) {
        let mut settings = insta::Settings::new();
        settings.set_snapshot_path("expected");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, self.text));
    }

    fn push(&mut self, printed: &str) {
        self.text += &redact::text(printed, &self.sandbox.root, self.today);
        if !printed.is_empty() && !printed.ends_with('\n') {
            self.text += "[no newline]\n";
        }
    }
}
