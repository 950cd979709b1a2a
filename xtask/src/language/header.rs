//! Joins a user's header and a starter.

/// Puts `header` above `starter`. Only the lines that begin with one of `openings`, such as Go's
/// `package`, move up past the header's code, and each appears once.
pub fn joined(header: &str, starter: &str, openings: &[&str]) -> String {
    // A line that opens a group, such as `import (`, stays with its group.
    let rank = |line: &str| {
        openings.iter().position(|start| line.starts_with(start) && !line.ends_with('('))
    };
    let is_comment = |line: &&str| line.is_empty() || line.starts_with(['/', '*', ' ', '#']);
    let mut header: Vec<&str> = header.trim_end().lines().collect();
    let mut top: Vec<&str> =
        header.drain(..header.iter().copied().take_while(is_comment).count()).collect();

    let is_in_header = |line: &str| {
        let imported = line.strip_prefix("import ").unwrap_or(line);
        header.iter().any(|own| own.trim() == line || own.trim() == imported)
    };
    let (mut first, body): (Vec<&str>, Vec<&str>) =
        starter.lines().partition(|it| rank(it).is_some());
    first.retain(|line| !is_in_header(line));
    let (own_first, code): (Vec<&str>, Vec<&str>) =
        header.iter().partition(|it| rank(it).is_some());
    let mut first = [own_first, first].concat();
    first.sort_by_key(|line| rank(line));

    top.extend(first);
    top.extend(code);
    format!("{}\n\n{}\n", top.join("\n").trim_end(), body.join("\n").trim())
        .trim_start()
        .to_string()
}

#[cfg(test)]
mod tests {
    use super::joined;

    #[test]
    fn a_header_comes_first_but_for_what_the_language_needs_there() {
        assert_eq!(joined("// Mine\n", "fn f() {}\n", &[]), "// Mine\n\nfn f() {}\n");
        let starter = "package main\n\nimport \"fmt\"\nimport \"os\"\n\nfunc f() {}\n";
        assert_eq!(
            joined("// Mine\nimport (\n\t\"os\"\n)\n", starter, &["package ", "import "]),
            "// Mine\npackage main\nimport \"fmt\"\nimport (\n\t\"os\"\n)\n\nfunc f() {}\n"
        );
    }
}
