//! Reading and appending to history.jsonl, under a lock.

use std::fs::File;
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::history::History;
use super::record::{self, HistoryRecord, VERSION};
use crate::support::files::{self, shown};
use crate::support::text::encoding;
use crate::support::{lock, parallel};

const LINES_PER_CHUNK: usize = 2000;

/// The history file, locked for appending. Other commands wait until this is dropped.
pub struct HistoryFile {
    path: PathBuf,
    file: File,
    /// The last write was cut off, so the next record has to start a new line.
    ends_mid_line: bool,
    pub history: History,
}

impl HistoryFile {
    pub fn lock(path: &Path) -> Result<Self> {
        let file = lock::exclusive(path)?;
        let bytes = files::read_opened(&file, path)?;
        ensure!(
            !encoding::is_utf16(&bytes),
            "{} is saved as UTF-16 and cannot be added to; save it as UTF-8",
            shown(path)
        );
        let ends_mid_line = !bytes.is_empty() && !bytes.ends_with(b"\n");
        Ok(HistoryFile { path: path.into(), file, ends_mid_line, history: parse(path, &bytes)? })
    }

    pub fn append(&mut self, record: HistoryRecord) -> Result<()> {
        let start = if self.ends_mid_line { "\n" } else { "" };
        let line = format!("{start}{}\n", record.to_json());
        let file = &mut self.file;
        let length = file.seek(SeekFrom::End(0))?;
        if let Err(error) = file.write_all(line.as_bytes()).and_then(|()| file.sync_data()) {
            _ = file.set_len(length);
            bail!("cannot add to {}; its earlier records are safe: {error}", shown(&self.path));
        }
        self.ends_mid_line = false;
        self.history.apply(record);
        Ok(())
    }

    pub fn unlock(self) -> History {
        self.history
    }
}

/// Reads the history without creating its file.
pub fn read(path: &Path) -> Result<History> {
    let file = match lock::open_to_read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(History::default()),
        file => file.with_context(|| format!("cannot read {}", shown(path)))?,
    };
    parse(path, &files::read_opened(&file, path)?)
}

fn parse(path: &Path, bytes: &[u8]) -> Result<History> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let mut history = History::default();
    let text = decode(bytes);
    let lines: Vec<&str> = text.lines().collect();
    for (number, (line, record)) in (1..).zip(lines.iter().zip(parse_records(&lines))) {
        if let Some(record) = record {
            history.apply(record);
        } else if let Ok(Versioned { version }) = serde_json::from_str(line)
            && version > VERSION
        {
            bail!(
                "{}:{number}: this is format version {version}, and this release knows \
                 {VERSION}; update it. The file was left alone",
                shown(path)
            );
        } else if !line.trim_ascii().is_empty() {
            history.damaged_lines.push(number);
        }
    }
    history.catch_up(record::now());
    Ok(history)
}

/// Parses each line, giving `None` for a bad one. A long history takes most of a command's time, so
/// all cores parse it.
fn parse_records(lines: &[&str]) -> impl Iterator<Item = Option<HistoryRecord>> {
    let chunks: Vec<&[&str]> = lines.chunks(LINES_PER_CHUNK).collect();
    let read = |chunk: &&[&str]| {
        chunk.iter().map(|line| HistoryRecord::from_json(line)).collect::<Vec<_>>()
    };
    parallel::map(parallel::cores(), &chunks, read).into_iter().flatten()
}

fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in encoding::decode(bytes).utf8_chunks() {
        text += chunk.valid();
        if !chunk.invalid().is_empty() {
            // No JSON may hold a NUL, so the line counts as damaged.
            text.push('\0');
        }
    }
    // An editor may have ended lines with a carriage return alone.
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::practice::stats::Stats;

    const FIRST_VERSION: &str = include_str!("../../tests/fixtures/history-v1.jsonl");

    fn records(bytes: &[u8]) -> Vec<HistoryRecord> {
        decode(bytes).lines().filter_map(HistoryRecord::from_json).collect()
    }

    #[test]
    fn each_event_is_written_as_it_was_read() {
        for line in FIRST_VERSION.lines() {
            assert_eq!(HistoryRecord::from_json(line).unwrap().to_json(), line);
        }
    }

    #[test]
    fn an_unknown_verdict_fails_and_a_file_or_a_text_may_be_missing() {
        let mut text = FIRST_VERSION.replace("\"WA\"", "\"PE\"");
        for field in ["\"file\"", "\"text\""] {
            text = text.replace(field, "\"other\"");
        }
        let history = parse(Path::new(""), text.as_bytes()).unwrap();
        assert!(history.damaged_lines.is_empty());
        assert_eq!(history.latest("sum").unwrap().failed_submits, 1);
    }

    #[test]
    fn a_cut_or_a_burst_of_noise_costs_only_the_line_that_it_hits() {
        let mut random = fastrand::Rng::with_seed(1);
        let lines: Vec<&str> = FIRST_VERSION.lines().collect();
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
            let (mut history, mut records) =
                (History::default(), records(FIRST_VERSION.as_bytes()));
            random.shuffle(&mut records);
            for mut record in records {
                record.at = random.choice([record.at, record.at, i64::MIN, i64::MAX]).unwrap();
                record.day = random.choice([record.day, jiff::civil::Date::MAX]).unwrap();
                history.apply(record);
            }
            assert!(history.is_solved("sum") && history.due("sum").is_some());
            let stats = Stats::new(&[], &history, jiff::civil::Date::MAX);
            assert_eq!((stats.attempts, stats.submitted), (3, 1));
            assert!(stats.design_seconds <= stats.total_seconds);
        }
    }
}
