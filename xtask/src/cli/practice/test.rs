//! `practice test`.

use std::path::PathBuf;

use anyhow::Result;

use super::{Status, ask, finish};
use crate::catalogue::cases::Data;
use crate::practice::session::Session;
use crate::report::{self, progress::ProgressLine};
use crate::support::files;
use crate::support::watch::Saves;

#[derive(clap::Args)]
pub struct Args {
    /// An input of your own; `-` for standard input [default: the samples]
    file: Option<PathBuf>,
    /// Run again after each save
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn run(session: &mut Session, args: &Args) -> Result<Status> {
    let input = match &args.file {
        Some(path) if path.as_os_str() == "-" => Some(Data::Bytes(files::read_stdin()?)),
        // A pipe can be read only once.
        Some(path) if !path.is_file() => Some(Data::Bytes(files::read(path)?)),
        Some(path) => Some(Data::File(path.clone())),
        None => None,
    };
    if !args.watch {
        return once(session, input.as_ref(), args.json);
    }
    let mut saves = Saves::new()?;
    saves.watch(&ask(session, Session::folder_to_watch)?)?;
    let mut input_path = None;
    if let Some(Data::File(path)) = &input {
        saves.watch(path)?;
        input_path = Some(path.canonicalize()?);
    }
    let matters = |path: &PathBuf| {
        files::name(path).starts_with("attempt-") || Some(path) == input_path.as_ref()
    };
    loop {
        if let Err(error) = once(session, input.as_ref(), false) {
            report::error(error);
        }
        report::watching();
        while !saves.wait()?.iter().any(matters) {}
    }
}

fn once(session: &mut Session, input: Option<&Data>, json: bool) -> Result<Status> {
    let tested = ask(session, |it| it.test(input, &ProgressLine))?;
    report::submit::tested(&tested);
    Ok(finish(tested.result, json))
}
