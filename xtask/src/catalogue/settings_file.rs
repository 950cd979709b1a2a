//! Edits problem.toml, and keeps the user's comments and layout.

/// Sets each key to its value, which is TOML. A key takes the place of its old line, or of the
/// comment that offers it. Otherwise it goes above the first table.
pub fn with_keys(text: &str, keys: &[(&str, String)]) -> String {
    let mut lines: Vec<String> = text.trim_end().lines().map(String::from).collect();
    for (key, value) in keys {
        let top = lines.iter().take_while(|line| !is_table(line)).count();
        let sets = |line: &str| line.split_once('=').is_some_and(|(name, _)| name.trim() == *key);
        let set = lines[..top].iter().position(|line| sets(line));
        let offered = lines[..top].iter().position(|line| line.strip_prefix('#').is_some_and(sets));
        let line = format!("{key} = {value}");
        match set.or(offered) {
            Some(at) => lines[at] = line,
            None => lines.insert(top, line),
        }
    }
    lines.join("\n") + "\n"
}

fn is_table(line: &str) -> bool {
    line.trim_start().trim_start_matches('[').starts_with("extra")
        && line.trim_start().starts_with('[')
}
