//! What a C++ file defines and mentions, going by its words alone.

use regex_lite::Regex;

/// Comments, raw strings, strings and characters. Words and numbers are matched only to be passed
/// over, since the `'` of `1'000` opens nothing.
const TOKEN: &str = r#"(?sx)
    //(\\\n|[^\n])* | /\*.*?\*/
    | (u8|[uUL])?R"(?<delimiter>[^\s()\\]*)\(
    | "(\\.|[^"\\\n])*" | '(\\.|[^'\\\n])*'
    | (?<word>\d[\w']* | \w+)"#;

/// Those of C++, of C and of the compiler.
const STANDARD_HEADER: &str = r"(?x)
    ^\w+$ | ^(bits|ext|sys|tr1|tr2)/
    | ^(assert|ctype|float|\w*intrin|inttypes|limits|math|std\w+|string|time|unistd)\.h$";

pub struct Outline {
    /// With no comments, and with every literal empty.
    code: String,
    /// What it includes besides the standard headers.
    pub own_headers: Vec<String>,
    pub strings: Vec<String>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline =
            Outline { code: String::new(), own_headers: Vec::new(), strings: Vec::new() };
        let (token, mut rest) = (regex(TOKEN), text);
        while let Some(found) = token.captures(rest) {
            let whole = found.get(0).expect("a match has a whole");
            outline.code += &rest[..whole.start()];
            rest = &rest[whole.end()..];
            if let Some(word) = found.name("word") {
                outline.code += word.as_str();
            } else if let Some(delimiter) = found.name("delimiter") {
                let end = format!("){}\"", delimiter.as_str());
                rest = rest.split_once(&end).map_or("", |(_, after)| after);
                outline.code += "\"\"";
            } else if whole.as_str().starts_with('/') {
                outline.code += " ";
            } else {
                outline.add_literal(&whole.as_str()[1..whole.len() - 1]);
            }
        }
        outline.code += rest;
        for found in regex(r"#\s*include\s*<([^>]+)>").captures_iter(&outline.code) {
            outline.own_headers.push(found[1].to_string());
        }
        let standard = regex(STANDARD_HEADER);
        outline.own_headers.retain(|name| !standard.is_match(name));
        outline
    }

    fn add_literal(&mut self, content: &str) {
        if self.code.trim_end().ends_with("include") {
            self.own_headers.push(content.to_string());
        } else {
            self.strings.push(content.to_string());
        }
        self.code += "\"\"";
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    pub fn defines_type(&self, name: &str) -> bool {
        self.has(&format!(
            r"\b(struct|class|enum)\s+{name}\s*(final\s*)?[:{{]|\b(using|define)\s+{name}\b|\btypedef\b[^;]*\b{name}\s*;|\}}\s*{name}\s*;"
        ))
    }

    pub fn defines_constant(&self, name: &str) -> bool {
        self.has(&format!(r"\b{name}\s*(=[^=]|\{{)|\bdefine\s+{name}\b"))
    }

    /// Whether `solve` is declared outside all braces, and as no member.
    pub fn has_free_solve(&self) -> bool {
        regex(r"[^:.\w]solve\s*[(=]").find_iter(&self.code).any(|found| {
            let above = &self.code[..found.end()];
            above.matches('{').count() == above.matches('}').count()
        })
    }

    pub fn macros(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for found in regex(r"#\s*define\s+(\w+)").captures_iter(&self.code) {
            names.push(found.get(1).expect("the pattern has a group").as_str());
        }
        names
    }
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

#[cfg(test)]
mod tests {
    use super::Outline;

    #[test]
    fn solve_is_free_only_outside_braces_whatever_stands_before_it() {
        let is_free = |text| Outline::of(text).has_free_solve();
        assert!(is_free("struct Solution {}solve(int n);"));
        assert!(!is_free("struct Solution {solve(int n); };"));
        // Code that is copied from a web page may have no-break spaces.
        assert!(is_free("struct Solution {}; int\u{a0}solve(int n);"));
        assert!(!is_free("struct Solution { int\u{a0}solve(int n); };"));
    }
}
