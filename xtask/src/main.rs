//! Whetstone's runner. docs/architecture.md has the map.

mod bench;
mod build;
mod bundle;
mod cases;
mod check;
mod cli;
mod commands;
mod compare;
mod files;
mod import;
mod judge;
mod language;
mod overrides;
mod package;
mod pages;
mod parallel;
mod practice;
mod problem;
mod process;
mod report;
mod scaffold;
mod settings;
mod shard;
mod solution;
mod stress;
mod text;
mod watch;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

use commands::Status;

fn main() -> ExitCode {
    process::serve_if_supervisor();
    let command = cli::Cli::parse().command;
    let empty_document = command.empty_document();
    if empty_document.is_some() {
        report::reserve_stdout();
    }

    let status = command.run().unwrap_or_else(|error| {
        report::error(&error);
        if let Some(mut document) = empty_document {
            document["errors"] = [format!("{error:#}")].into();
            report::json::print(&document);
        }
        Status::Unjudged
    });
    process::shut_down();
    ExitCode::from(status as u8)
}
