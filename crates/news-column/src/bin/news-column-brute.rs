//! No arithmetic: join a line to see if it fits, and then hand out spaces one at a time.
//!
//! O(m · w) time for a result of m characters and a width of w; O(m) memory.

fn solve(words: &[String], width: usize) -> Vec<String> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for word in words {
        match rows.last_mut() {
            Some(row) if format!("{} {word}", row.join(" ")).len() <= width => {
                row.push(word.clone());
            }
            _ => rows.push(vec![word.clone()]),
        }
    }
    let last_row = rows.len() - 1;
    for (index, row) in rows.iter_mut().enumerate() {
        let last_word = row.len() - 1;
        let growing =
            if index == last_row || last_word == 0 { last_word..row.len() } else { 0..last_word };
        for word in growing.cycle() {
            if row.join(" ").len() == width {
                break;
            }
            row[word].push(' ');
        }
    }
    rows.iter().map(|row| row.join(" ")).collect()
}

fn main() {
    news_column::run(solve);
}
