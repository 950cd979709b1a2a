//! Java. A file's class may have any name.

use anyhow::Result;

use super::source::{Built, Compilation, Source};
use super::tool::{self, Search};
use super::{Crash, Program, Toolchain};
use crate::support::cache::Cache;

const BLANK_STARTER: &str = r#"import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        StringTokenizer tokens = new StringTokenizer(new String(System.in.readAllBytes()));
        // For example: int n = Integer.parseInt(tokens.nextToken());
        // Gather a long answer in a StringBuilder, and print it once.
        throw new UnsupportedOperationException("read the input and print the answer");
    }
}
"#;
const JDK: &str = "a JDK (on Debian: apt install default-jdk)";

pub struct Java;

impl Toolchain for Java {
    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built> {
        let tool =
            Search { variable: "JAVAC", names: &["javac"], question: &["--version"], package: JDK }
                .find()?;
        let names = Names::in_source(&String::from_utf8_lossy(&source.text));
        let compile = |stage: &std::path::Path| {
            crate::support::files::create(
                &stage.join(format!("{}.java", names.file)),
                &source.text,
            )?;
            let mut argv = tool.argv.clone();
            argv.extend("-encoding UTF-8 -nowarn -d .".split(' ').map(Into::into));
            argv.push(format!("./{}", format!("{}.java", names.file)).into());
            let run = tool::run(&argv, Some(stage), &[])?;
            Ok(Compilation { error: tool::complaint(&run)?, inputs: None })
        };
        source.compile_or_reuse(cache, tool.identity, compile, |entry| {
            Program::built(
                source.language,
                "java".into(),
                vec!["-cp".into(), entry.dir.clone().into(), names.main.clone().into()],
                entry,
            )
        })
    }

    fn runtime_flags(&self, memory_mb: u64) -> Vec<String> {
        // A heap that starts small is collected before its garbage counts as memory used.
        let flags = format!(
            "-Xss{}m -Xms8m -Xmx{}m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8",
            memory_mb.min(1024),
            memory_mb.max(8)
        );
        flags.split(' ').map(String::from).collect()
    }

    fn crash_messages(&self) -> &'static [(&'static str, Crash)] {
        &[("StackOverflowError", Crash::StackOverflow), ("OutOfMemoryError", Crash::OutOfMemory)]
    }

    fn blank_starter(&self) -> &'static str {
        BLANK_STARTER
    }
}

/// What `javac` and `java` have to be told about a file.
struct Names {
    /// The stem that `javac` demands of the file: that of its public class.
    file: String,
    /// The class that holds `main`, with its package.
    main: String,
}

impl Names {
    fn in_source(source: &str) -> Names {
        let (mut package, mut class, mut depth) = (String::new(), "", 0);
        let (mut public, mut main) = (None, None);
        let mut is_public = false;
        let tokens = tokens(source);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["{", ..] => (depth, is_public) = (depth + 1, false),
                ["}", ..] => depth -= 1,
                ["package", ..] => {
                    let name = tokens[at + 1..].iter().copied().take_while(|&token| token != ";");
                    package = name.collect::<String>() + ".";
                }
                ["public", ..] if depth == 0 => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if depth == 0 => {
                    class = name;
                    if is_public {
                        public = Some(name);
                    }
                }
                ["void", "main", ..] if depth > 0 && (main.is_none() || public == Some(class)) => {
                    main = Some(class)
                }
                _ => {}
            }
        }
        let file = public.or(main).unwrap_or("Main");
        Names { file: file.to_string(), main: package + main.unwrap_or(file) }
    }
}

/// The words and marks of the code, less comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = skipped.iter().find(|(open, _)| rest.starts_with(open)) {
            let mut chars = rest[open.len()..].chars();
            while !chars.as_str().is_empty() && !chars.as_str().starts_with(close) {
                if chars.next() == Some('\\') && open == close {
                    chars.next();
                }
            }
            rest = chars.as_str().strip_prefix(close).unwrap_or_default();
            continue;
        }
        let word_length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}

#[cfg(test)]
mod tests {
    #[test]
    fn main_need_not_be_in_the_public_class() {
        let names = super::Names::in_source(
            "package a.b; // public class Decoy {}\n public final class Lib { class In { char c = '}'; } }\n\
             class Go { public static void main(String[] args) {} }",
        );
        assert_eq!((&*names.file, &*names.main), ("Lib", "a.b.Go"));
    }
}
