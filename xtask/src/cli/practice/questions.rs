//! `practice recall` and `practice complexity`, which ask what an interviewer would.

use anyhow::Result;
use serde_json::json;

use super::{Status, call_and_report, call_session};
use crate::practice::record::Complexity;
use crate::practice::session::{Session, questions};
use crate::report::{self, Writer, progress};

#[derive(clap::Args)]
pub struct RecallArgs {
    /// The problem [default: the first short review of `practice today`]
    slug: Option<String>,
    /// Your answer: a choice's letter, or the technique's name
    #[arg(long, value_name = "T", requires = "time")]
    technique: Option<String>,
    /// Your answer: a choice's letter, or a complexity such as 'n log n'
    #[arg(long, value_name = "C", requires = "technique")]
    time: Option<String>,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

pub fn recall(out: &mut Writer, session: &mut Session, args: &RecallArgs) -> Result<Status> {
    let name = args.slug.as_deref();
    if let (Some(technique), Some(time)) = (&args.technique, &args.time) {
        let recalled = call_session(out, session, |it| it.recall(name, technique, time))?;
        report::questions::recalled(out, &recalled);
        if args.json {
            let (technique, time) = (recalled.settings.technique(), &recalled.settings.time);
            out.json(
                &json!({ "right": recalled.is_right(), "technique": technique, "time": time }),
            );
        }
        return Ok(if recalled.is_right() { Status::Ok } else { Status::Failed });
    }
    let problem = call_session(out, session, |it| it.problem_to_recall(name))?;
    let quiz = questions::choices(&problem)?;
    if args.json {
        report::questions::recall_as_json(out, &problem.slug, &quiz);
    } else {
        let view = progress::during("building", || session.statement_to_recall(problem))?;
        report::questions::recall_statement(out, &view);
        report::questions::recall_questions(out, &view.problem.slug, &quiz);
    }
    Ok(Status::Ok)
}

#[derive(clap::Args)]
pub struct ComplexityArgs {
    /// Your solution's time complexity, such as 'n log n' [default: pass]
    #[arg(long)]
    time: Option<String>,
    /// Its space complexity [default: pass]
    #[arg(long)]
    space: Option<String>,
}

pub fn complexity(out: &mut Writer, session: &mut Session, args: &ComplexityArgs) -> Result<()> {
    let given = Complexity { time: args.time.clone(), space: args.space.clone() };
    call_and_report(out, session, |it| it.state_complexity(given), report::questions::debrief)
}
