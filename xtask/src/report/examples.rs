//! What is said of a problem made from a signature, and of pasted examples.

use super::command_line::command_line;
use super::{error, item, plain};
use crate::authoring::import::examples::ImportedExamples;
use crate::authoring::new::Layout;
use crate::catalogue::pages::STATEMENT;
use crate::catalogue::settings;
use crate::catalogue::workspace::Workspace;
use crate::support::files::shown;
use crate::support::text::escape::visible;
use crate::support::text::names::count;

pub fn draft(workspace: &Workspace, slug: &str, layout: Layout) {
    let source = |name: &str| visible(shown(&workspace.crate_dir(slug).join(name)));
    plain(format!("Made the draft {slug}. Next:"));
    item("  1. store its examples: ", command_line(["import", slug, "FILE"]));
    item("  2. practise it:        ", command_line(["practice", "start", slug]));
    item("     or solve it in      ", source("src/main.rs"));
    if layout == Layout::Full {
        item("  3. fit to its limits   ", source(&format!("src/bin/{slug}-gen.rs")));
    }
}

pub fn imported(workspace: &Workspace, slug: &str, imported: &ImportedExamples) {
    let (cases, dir) = (&imported.cases, workspace.problem_dir(slug));
    cases.errors.iter().for_each(error);
    let mut text = format!("{slug}: added {}", count(cases.added, "sample"));
    if cases.unchanged > 0 {
        text += &format!(", {} already there", cases.unchanged);
    }
    plain(text);
    if imported.wrote_statement {
        plain(format!("  wrote {}", shown(&dir.join(STATEMENT))));
    }
    if let Some(order) = &imported.order {
        let file = shown(&dir.join(settings::FILE));
        plain(format!("  set `any_order = true` in {file}, as the text says \"in any order\""));
        if order.is_nested {
            plain(
                "  if the inner lists may be in any order too, make that `any_order = \"nested\"`",
            );
        }
    }
    if imported.as_calls {
        plain(format!("  practise it: {}", command_line(["practice", "start", slug])));
    } else {
        plain("  they are plain text, as the problem was not made with `new --signature`");
        plain(format!("  judge it:   {}", command_line(["test", slug])));
    }
}
