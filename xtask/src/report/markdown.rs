//! The little Markdown that statements and notes use, for a terminal.

use super::style::{BOLD, CODE, DIM, paint};
use crate::support::text::escape::prose;

pub fn render(text: &str) -> String {
    let mut rendered = Vec::new();
    let mut fenced = false;
    for line in text.trim().lines().map(|line| prose(line.trim_end())) {
        if let Some(tag) = line.trim_start().strip_prefix("```") {
            fenced = !fenced;
            rendered
                .extend(["input", "output"].contains(&tag).then(|| paint(DIM, format!("  {tag}"))));
        } else if fenced {
            rendered.push(format!("    {line}"));
        } else if let Some(heading) =
            line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '))
        {
            rendered.push(paint(BOLD, heading));
        } else {
            rendered.push(inline(&line));
        }
    }
    rendered.join("\n")
}

/// Code and bold get their style in place of their marks. A mark with no partner stays.
fn inline(line: &str) -> String {
    let marks = [("`", "`", CODE), ("**", "**", BOLD), ("<http", ">", DIM)];
    let spans = marks.iter().filter_map(|&(open, close, style)| {
        let (before, rest) = line.split_once(open)?;
        let (inside, after) = rest.split_once(close)?;
        Some((
            before,
            paint(style, format!("{}{inside}", open.strip_prefix('<').unwrap_or(""))),
            after,
        ))
    });
    match spans.min_by_key(|(before, ..)| before.len()) {
        Some((before, styled, after)) => format!("{before}{styled}{}", inline(after)),
        None => line.to_string(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn marks_go_and_examples_stay_as_they_are() {
        let text = "## A\n`a**b` **c** <https://d> 2 < 3 `\n```input \n# `x`\n```\n\x1b[2J";
        let plain = crate::support::text::escape::uncoloured(&super::render(text));
        assert_eq!(plain, "A\na**b c https://d 2 < 3 `\n  input\n    # `x`\n\\x1b[2J");
    }
}
