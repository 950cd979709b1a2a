//! Whetstone's runner. docs/architecture.md has the map.

mod analysis;
mod authoring;
mod calls;
mod catalogue;
mod cli;
mod judge;
mod language;
mod practice;
mod process;
mod report;
mod support;

use std::process::ExitCode;

use cli::Status;
use report::Writer;

fn main() -> ExitCode {
    process::serve_if_supervisor();
    catalogue::checker::recognize_sources_with(|path| language::Language::of(path).is_some());
    // The main thread's stack is too small to parse deeply nested code.
    support::parallel::spawn(run).join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn run() -> ExitCode {
    practice::protect_existing_folders();
    let mut out = Writer::for_command();
    let command = cli::parse(&out);
    let empty_document = command.empty_document();
    if empty_document.is_some() {
        out.reserve_stdout();
    }

    let status = practice::rename::finish_pending().and_then(|()| command.run(&mut out));
    let status = status.unwrap_or_else(|error| {
        out.error(&error);
        if let Some(empty) = empty_document {
            report::json::print_error(&mut out, empty, &format!("{error:#}"));
        }
        Status::Unjudged
    });
    language::rust::cargo::forget_libraries();
    process::shut_down();
    ExitCode::from(status as u8)
}
