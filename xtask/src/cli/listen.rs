//! `listen`: receives problems from the Competitive Companion browser extension.

use std::collections::HashMap;

use anyhow::Result;

use super::Status;
use super::import::import_task;
use crate::authoring::import::server::{self, Arrival};
use crate::catalogue::workspace::Workspace;
use crate::report::{self, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// The port [default: the first free one of those that the extension tries]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// End after one problem, or one whole contest
    #[arg(long)]
    once: bool,
}

pub fn run(out: &mut Writer, args: &Args) -> Result<Status> {
    let workspace = Workspace::find()?;
    let (port, arrivals) = server::start(args.port)?;
    report::authoring::listening(out, port);
    let mut received = HashMap::<String, usize>::new();
    let mut worst = Status::Ok;
    for arrival in arrivals {
        let (task, reply) = match arrival {
            Arrival::Task(task, reply) => (task, reply),
            Arrival::Refused(reason) => {
                out.warning(format!("refused a request: {reason}"));
                continue;
            }
        };
        let imported = import_task(out, &workspace, None, &task);
        let status = imported.unwrap_or_else(|error| {
            out.error(error);
            Status::Unjudged
        });
        reply.send(status == Status::Ok);
        worst = worst.max(status);

        let mut batch_is_complete = true;
        if let Some(batch) = task.batch {
            let count = received.entry(batch.id).or_default();
            *count += 1;
            batch_is_complete = *count >= batch.size;
        }
        if args.once && batch_is_complete {
            break;
        }
    }
    Ok(worst)
}
