//! The functions that a file defines, in the languages that write `name(parameters) { body }`.
//!
//! The scan only proposes names for a driver to call. The compiler decides whether a call fits.

use crate::calls::Signature;
use crate::support::text::names::is_same_name;

pub struct Definition<'a> {
    pub name: &'a str,
    /// The token before the name.
    pub after: &'a str,
    /// The tokens from the name to the body.
    pub heading: Vec<&'a str>,
    pub body: Vec<&'a str>,
}

/// The definitions whose names a signature may want.
pub struct Definitions<'a>(pub Vec<Definition<'a>>);

impl<'a> Definitions<'a> {
    pub fn in_tokens(tokens: &[&'a str], signature: &Signature) -> Self {
        let is_wanted = |word: &str| {
            signature.is_entry_name(word)
                || signature.methods.iter().any(|method| is_same_name(&method.name, word))
        };
        let mut definitions = Vec::new();
        for at in 1..tokens.len() {
            let (after, name, rest) = (tokens[at - 1], tokens[at], &tokens[at + 1..]);
            if rest.first() != Some(&"(") || [".", "new"].contains(&after) || !is_wanted(name) {
                continue;
            }
            let mut length = 0;
            while rest.get(length).is_some_and(|token| !["{", "}", ";", ")", "="].contains(token)) {
                length += group(&rest[length..], ["(", ")"]).len();
            }
            if rest.get(length) == Some(&"{") {
                let (heading, body) =
                    (rest[..length].to_vec(), group(&rest[length..], ["{", "}"]).to_vec());
                definitions.push(Definition { name, after, heading, body });
            }
        }
        Definitions(definitions)
    }

    /// The names that the function may have, the likeliest first. That is the site's name, unless
    /// the function of that name is a helper of `solve`.
    pub fn entry_names(&self, signature: &Signature) -> Vec<&'a str> {
        let mut names: Vec<&str> = Vec::new();
        for Definition { name, .. } in &self.0 {
            if signature.is_site_name(name) && !names.contains(name) {
                names.push(name);
            }
        }
        names.push("solve");
        let is_helper = |name: &str| {
            names.iter().any(|other| self.calls(other, name) && !self.calls(name, other))
        };
        let (helpers, entries): (Vec<&str>, Vec<&str>) = names.iter().partition(|it| is_helper(it));
        [entries, helpers].concat()
    }

    fn calls(&self, caller: &str, callee: &str) -> bool {
        self.0.iter().any(|it| it.name == caller && it.body.contains(&callee))
    }

    /// The file's own spelling of a method that the starter calls `usual`.
    pub fn method_name(&self, usual: String) -> String {
        let names = || self.0.iter().map(|it| it.name);
        let own = names().find(|it| *it == usual).or(names().find(|it| is_same_name(it, &usual)));
        own.map_or(usual.clone(), String::from)
    }
}

/// The tokens from an opening bracket to its partner, or to the end if it has none. Any other
/// token is a group by itself.
pub fn group<'t, 'a>(tokens: &'t [&'a str], [open, close]: [&str; 2]) -> &'t [&'a str] {
    let mut depth = 0;
    let last = tokens.iter().position(|token| {
        depth += i32::from(*token == open) - i32::from(*token == close);
        depth == 0
    });
    last.map_or(tokens, |last| &tokens[..=last])
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Splits the code into words and punctuation, without comments and literals.
pub fn tokens(mut rest: &str) -> Vec<&str> {
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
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
        let word_length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}
