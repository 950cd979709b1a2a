//! A program's standard input, and whether the program read from it.

use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, Write};
use std::path::Path;
use std::process::Stdio;

/// Every system's pipe holds this much, so filling one never blocks.
const PIPE_BYTES: u64 = 4096;

/// How a program gets a file as its standard input.
#[derive(Clone, Copy)]
pub enum Stdin<'a> {
    /// The file itself, as on a judge. Every verdict comes from such a run.
    File(&'a Path),
    /// The file's first 4 KiB, in a pipe.
    Pipe(&'a Path),
}

/// Our own handle on an input that a program shares with us.
pub enum SharedStdin {
    Empty,
    File(File),
    Pipe { reader: PipeReader, length: u64 },
}

impl SharedStdin {
    pub fn open(path: Option<&Path>, is_piped: bool) -> io::Result<Self> {
        let Some(path) = path else { return Ok(SharedStdin::Empty) };
        let file = File::open(path)?;
        if !is_piped {
            return Ok(SharedStdin::File(file));
        }
        let mut start = Vec::new();
        file.take(PIPE_BYTES).read_to_end(&mut start)?;
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(&start)?;
        Ok(SharedStdin::Pipe { reader, length: start.len() as u64 })
    }

    /// The handle to give to the program.
    pub fn for_child(&self) -> io::Result<Stdio> {
        Ok(match self {
            SharedStdin::Empty => Stdio::null(),
            SharedStdin::File(file) => file.try_clone()?.into(),
            SharedStdin::Pipe { reader, .. } => reader.try_clone()?.into(),
        })
    }

    /// Whether the program moved the file's position, or took bytes out of the pipe.
    pub fn was_read(self) -> bool {
        match self {
            SharedStdin::Empty => false,
            SharedStdin::File(mut file) => file.stream_position().is_ok_and(|at| at > 0),
            SharedStdin::Pipe { mut reader, length } => {
                io::copy(&mut reader, &mut io::sink()).is_ok_and(|left| left < length)
            }
        }
    }
}
