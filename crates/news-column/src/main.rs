//! Greedy line filling, in two separate steps: choose the words of a line, and then space them.
//! Dividing the spaces by the gaps gives each gap's share, and the remainder is the number of gaps
//! on the left that get one more.
//!
//! O(m) time for a result of m characters; O(w) memory besides it, for a width of w.

fn align_left(words: &[String], width: usize) -> String {
    format!("{:<width$}", words.join(" "))
}

fn justify(words: &[String], width: usize) -> String {
    let gaps = words.len() - 1;
    let spaces = width - words.iter().map(String::len).sum::<usize>();
    let (share, wider_gaps) = (spaces / gaps, spaces % gaps);

    let mut line = words[0].clone();
    for (gap, word) in words[1..].iter().enumerate() {
        line += &" ".repeat(share + usize::from(gap < wider_gaps));
        line += word;
    }
    line
}

fn solve(words: &[String], width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut start = 0;
    while start < words.len() {
        let mut end = start + 1;
        let mut used = words[start].len();
        while end < words.len() && used + 1 + words[end].len() <= width {
            used += 1 + words[end].len();
            end += 1;
        }
        let chosen = &words[start..end];
        if end == words.len() || chosen.len() == 1 {
            lines.push(align_left(chosen, width));
        } else {
            lines.push(justify(chosen, width));
        }
        start = end;
    }
    lines
}

fn main() {
    news_column::run(solve);
}
