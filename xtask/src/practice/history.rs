//! history.jsonl: only ever appended to, under a lock.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::ledger::Ledger;
use super::record::{Record, VERSION};
use crate::support::files::{self, shown};
use crate::support::parallel;
use crate::support::text::encoding;

/// A long history is read in pieces of this many lines, on all cores.
const LINES_AT_A_TIME: usize = 4096;

pub struct History {
    path: PathBuf,
    /// Open and locked if this is to be written to, so that nothing comes between read and write.
    file: Option<File>,
    /// A write was cut off, and the next must not be joined to it.
    ends_mid_line: bool,
    pub ledger: Ledger,
    /// The numbers of the lines that were skipped.
    pub damaged: Vec<usize>,
}

impl History {
    /// To look at. It makes no file.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = match File::open(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
            file => {
                let file = file.with_context(|| format!("cannot read {}", shown(path)))?;
                // Without the lock, the worst is to see half a line and skip it.
                _ = file.lock_shared();
                files::read_opened(&file, path)?
            }
        };
        Self::from_bytes(path, None, &bytes)
    }

    /// To add to. Other commands wait until this is dropped.
    pub fn lock(path: &Path) -> Result<Self> {
        let open = || {
            fs::create_dir_all(path.with_file_name(""))?;
            let file = File::options().read(true).append(true).create(true).open(path)?;
            file.lock().map(|()| file)
        };
        let file = open().with_context(|| format!("cannot open {}", shown(path)))?;
        let bytes = files::read_opened(&file, path)?;
        ensure!(
            !encoding::is_utf16(&bytes),
            "{} is saved as UTF-16 and cannot be added to; save it as UTF-8",
            shown(path)
        );
        Self::from_bytes(path, Some(file), &bytes)
    }

    fn from_bytes(path: &Path, file: Option<File>, bytes: &[u8]) -> Result<Self> {
        let ends_mid_line = bytes.last().is_some_and(|&byte| byte != b'\n');
        let (mut ledger, mut damaged) = (Ledger::default(), Vec::new());
        for (number, line) in parse(bytes) {
            match line {
                Line::Record(record) => ledger.apply(*record),
                Line::Damaged => damaged.push(number),
                Line::Newer(version) => bail!(
                    "{}:{number}: this is format version {version}, and this release knows \
                     {VERSION}; update it. The file was left alone",
                    shown(path)
                ),
            }
        }
        Ok(History { path: path.to_path_buf(), file, ends_mid_line, ledger, damaged })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn append(&mut self, record: Record) -> Result<()> {
        let file = self.file.as_mut().expect("opened by `lock`");
        let start = if self.ends_mid_line { "\n" } else { "" };
        let line = format!("{start}{}\n", serde_json::to_string(&record)?);
        let length = file.metadata()?.len();
        if let Err(error) = file.write_all(line.as_bytes()).and_then(|()| file.sync_data()) {
            _ = file.set_len(length);
            let path = shown(&self.path);
            return Err(error)
                .context(format!("cannot add to {path}; its earlier records are safe"));
        }
        self.ends_mid_line = false;
        self.ledger.apply(record);
        Ok(())
    }
}

#[derive(Debug, PartialEq)]
pub enum Line {
    Record(Box<Record>),
    Damaged,
    Newer(u64),
}

/// Each line that is not blank, with its number.
pub fn parse(bytes: &[u8]) -> Vec<(usize, Line)> {
    let bytes = encoding::decode(bytes);
    // Bytes that are not UTF-8 become a NUL, which no JSON may hold.
    let mut text = String::with_capacity(bytes.len());
    match str::from_utf8(&bytes) {
        Ok(valid) => text += valid,
        Err(_) => bytes.utf8_chunks().for_each(|chunk| {
            text.extend([chunk.valid(), if chunk.invalid().is_empty() { "" } else { "\0" }]);
        }),
    }
    // An editor may have ended lines with a carriage return alone.
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let pieces: Vec<_> = lines.chunks(LINES_AT_A_TIME).collect();
    let parsed = parallel::map(parallel::cores(), &pieces, |lines| {
        let filled = lines.iter().filter(|(_, line)| !line.trim_ascii().is_empty());
        filled.map(|&(number, line)| (number, parse_line(line))).collect::<Vec<_>>()
    });
    parsed.into_iter().flatten().collect()
}

fn parse_line(line: &str) -> Line {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    match serde_json::from_str::<Record>(line) {
        Ok(record) if record.version == VERSION && record.is_whole() => {
            Line::Record(Box::new(record))
        }
        _ => match serde_json::from_str(line) {
            Ok(Versioned { version }) if version > VERSION => Line::Newer(version),
            _ => Line::Damaged,
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::stats::Stats;

    const FIRST_VERSION: &str = include_str!("../../tests/fixtures/history-v1.jsonl");

    #[test]
    fn a_cut_or_a_burst_of_noise_costs_only_the_line_that_it_hits() {
        let mut random = fastrand::Rng::with_seed(1);
        let lines: Vec<&str> = FIRST_VERSION.lines().collect();
        let records = |bytes: &[u8]| -> Vec<Line> {
            let lines = parse(bytes).into_iter().map(|(_, line)| line);
            lines.filter(|line| *line != Line::Damaged).collect()
        };
        for _ in 0..500 {
            let hit = random.usize(..lines.len());
            let mut damaged: Vec<Vec<u8>> = lines.iter().map(|&line| line.into()).collect();
            damaged[hit].truncate(random.usize(..lines[hit].len() - 1));
            damaged[hit]
                .extend((0..random.usize(..20)).map(|_| random.u8(..)).filter(|&b| b != b'}'));
            let mut expected = records(FIRST_VERSION.as_bytes());
            expected.remove(hit);
            assert_eq!(records(&damaged.join(&b'\n')), expected);
        }
    }

    #[test]
    fn records_in_any_order_and_at_any_time_add_up_soundly() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..500 {
            let (mut ledger, mut lines) = (Ledger::default(), parse(FIRST_VERSION.as_bytes()));
            random.shuffle(&mut lines);
            for (_, line) in lines {
                let Line::Record(mut record) = line else { panic!("{line:?}") };
                record.at = random.choice([record.at, record.at, i64::MIN, i64::MAX]).unwrap();
                record.day = random.choice([record.day, jiff::civil::Date::MAX]).unwrap();
                ledger.apply(*record);
            }
            assert!(ledger.is_solved("sum") && ledger.due("sum").is_some());
            let stats = Stats::new(&[], &ledger, jiff::civil::Date::MAX);
            assert_eq!((stats.attempts, stats.submitted), (3, 1));
            assert!(stats.design_seconds <= stats.total_seconds);
        }
    }
}
