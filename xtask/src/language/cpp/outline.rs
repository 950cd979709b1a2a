//! The names that a C++ file defines, found by scanning its text.
//!
//! A driver has to know them before the compiler runs: it supplies the types that a file leaves
//! out, and undefines the file's macros.

use regex_lite::Regex;

use crate::language::definitions::tokens;
use crate::language::source::Source;
use crate::support::files;

/// Matches comments, raw strings, strings and characters. Words and numbers are matched only to be
/// skipped, since the `'` in `1'000` opens no literal.
const TOKEN: &str = r#"(?sx)
    //(\\\n|[^\n])* | /\*.*?\*/
    | (u8|[uUL])?R"(?<delimiter>[^\s()\\]*)\(
    | "(\\.|[^"\\\n])*" | '(\\.|[^'\\\n])*'
    | (?<word>\d[\w']* | \w+)"#;

pub struct Outline {
    /// The text without its comments, and with every literal emptied.
    code: String,
}

impl Outline {
    /// Scans the file, and the headers beside it that it includes.
    pub fn with_headers(source: &Source) -> Self {
        let text = String::from_utf8_lossy(&source.text);
        let mut code = without_comments_and_literals(&text);
        for include in regex(r#"(?m)^\s*#\s*include\s*["<]([^">]+)"#).captures_iter(&text) {
            let path = source.dir().join(&include[1]);
            // A standard header such as <queue> must not be taken for an executable of that name.
            if (include[0].contains('"') || path.extension().is_some())
                && path.is_file()
                && let Ok(header) = files::read(&path)
            {
                code += "\n";
                code += &without_comments_and_literals(&String::from_utf8_lossy(&header));
            }
        }
        Outline { code }
    }

    pub fn has_includes(&self) -> bool {
        self.matches(r"#\s*include")
    }

    pub fn starts_with_all_headers(&self) -> bool {
        self.matches(r"^\s*#\s*include\s*<bits/stdc\+\+\.h>")
    }

    pub fn uses_namespace_std(&self) -> bool {
        self.matches(r"\busing\s+namespace\s+std\s*;")
    }

    pub fn tokens(&self) -> Vec<&str> {
        tokens(&self.code)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.matches(&format!(r"\b{name}\b"))
    }

    pub fn defines_type(&self, name: &str) -> bool {
        self.matches(&format!(
            r"\b(struct|class|enum)\s+{name}\s*(final\s*)?[:{{]|\b(using|define)\s+{name}\b|\btypedef\b[^;]*\b{name}\s*;|\}}\s*{name}\s*;"
        ))
    }

    pub fn defines_constant(&self, name: &str) -> bool {
        self.matches(&format!(r"\b{name}\s*(=[^=]|\{{)|\bdefine\s+{name}\b"))
    }

    /// Whether some method `entry` calls its parameters by these `names`, and no free `entry` does.
    /// The compiler cannot tell two functions apart by that.
    pub fn only_a_method_has_parameters(&self, entry: &str, names: &[String]) -> bool {
        let parameters: Vec<String> =
            names.iter().map(|name| format!(r"[^()]*\b{name}\s*")).collect();
        let definition = regex(&format!(r"\b{entry}\s*\({}\)[\s\w]*\{{", parameters.join(",")));
        let is_method = |start: usize| {
            let above = &self.code[..start];
            above.ends_with("::") || above.matches('{').count() > above.matches('}').count()
        };
        let starts: Vec<usize> = definition.find_iter(&self.code).map(|it| it.start()).collect();
        !starts.is_empty() && starts.into_iter().all(is_method)
    }

    pub fn macros(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for definition in regex(r"#\s*define\s+(\w+)").captures_iter(&self.code) {
            names.push(definition.get(1).expect("the pattern has a group").as_str());
        }
        names
    }

    fn matches(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }
}

fn without_comments_and_literals(text: &str) -> String {
    let (pattern, mut rest, mut code) = (regex(TOKEN), text, String::new());
    while let Some(captures) = pattern.captures(rest) {
        let token = captures.get(0).expect("group 0 is the whole match");
        code += &rest[..token.start()];
        rest = &rest[token.end()..];
        if let Some(delimiter) = captures.name("delimiter") {
            let end = format!("){}\"", delimiter.as_str());
            rest = rest.split_once(&end).map_or("", |(_, after)| after);
        }
        let word = captures.name("word").map(|word| word.as_str().replace('\'', ""));
        code += match &word {
            Some(word) => word,
            None if token.as_str().starts_with('/') => " ",
            None => "\"\"",
        };
    }
    code + rest
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}
