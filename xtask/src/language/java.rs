//! What `javac` and `java` have to be told about a file, whose class may have any name.

use crate::support::text::code::{self, Dialect};

pub struct Names {
    /// The stem that `javac` demands of the file: that of its public class.
    pub file: String,
    /// The class that holds `main`, with its package.
    pub main: String,
}

pub fn names(source: &str) -> Names {
    let code = code::mask(source, Dialect::Java);
    let (mut package, mut public, mut main) = (String::new(), None, None);
    for item in code::items(&code).into_iter().map(|item| &code[item]) {
        if let Some(name) = item.strip_prefix("package") {
            package = name.split_whitespace().collect::<String>().replace(';', ".");
        }
        let Some((head, body)) = item.split_once('{') else { continue };
        let head: Vec<&str> = code::words(head).map(|(_, word)| word).collect();
        let declares = |pair: &&[&str]| ["class", "interface", "enum", "record"].contains(&pair[0]);
        let Some(name) = head.windows(2).find(declares).map(|pair| pair[1]) else { continue };
        let body: Vec<&str> = code::words(body).map(|(_, word)| word).collect();
        let is_public = head.contains(&"public");
        if is_public {
            public = Some(name);
        }
        if body.windows(2).any(|pair| pair == ["void", "main"]) && (is_public || main.is_none()) {
            main = Some(name);
        }
    }
    let file = public.or(main).unwrap_or("Main");
    Names { file: file.to_string(), main: package + main.unwrap_or(file) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn main_need_not_be_in_the_public_class() {
        let names = super::names(
            "package a.b; // public class Decoy {}\n public final class Lib { class In {} }\n\
             class Go { public static void main(String[] args) {} }",
        );
        assert_eq!((&*names.file, &*names.main), ("Lib", "a.b.Go"));
    }
}
