//! Sorts, matches and lists names for people to read.

use heck::ToLowerCamelCase;

const MOST_NAMES_LISTED: usize = 10;

/// Returns a sort key under which 2 comes before 10.
pub fn natural(name: &str) -> impl Ord + use<> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in runs {
        if run[0].is_ascii_digit() {
            // A longer number is a larger one, so its length goes before its digits.
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', digits.len().min(255) as u8]);
            key.extend(digits);
        } else {
            key.push(run[0].to_ascii_lowercase());
        }
    }
    (key, name.to_string())
}

/// Returns "; the nearest is `x`", to end an error about `wrong`, or "" if no name is near.
pub fn nearest(wrong: &str, names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let wrong = wrong.to_lowercase();
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let overlaps = name.contains(&wrong) || wrong.contains(&name);
        (!overlaps, strsim::damerau_levenshtein(&wrong, &name))
    };
    let most_typos = (wrong.chars().count() / 3).max(2);
    let best = names.into_iter().min_by_key(|name| distance(name.as_ref()));
    let near = best.filter(|name| distance(name.as_ref()) <= (true, most_typos));
    near.map(|name| format!("; the nearest is `{}`", name.as_ref())).unwrap_or_default()
}

/// Reduces a title to its letters and digits, with small numbers as digits. So `powx-n` equals
/// "Pow(x, n)", and `three-sum` equals "3Sum".
pub fn bare_title(title: &str) -> String {
    let title = title.to_lowercase();
    let mut bare = String::new();
    for word in title.split(|c: char| !c.is_alphanumeric()) {
        let number = |names: [&str; 5]| names.iter().position(|it| *it == word);
        let roman = number(["0", "1", "ii", "iii", "iv"]);
        match number(["zero", "one", "two", "three", "four"]).or(roman) {
            Some(number) => bare += &number.to_string(),
            None => bare += word,
        }
    }
    bare
}

/// Whether `part` is in `title`, with numbers as words or as digits. Only letters and digits count.
pub fn is_part_of_title(part: &str, title: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let is_number = bare_title(part).chars().all(|c| c.is_ascii_digit());
    !letters(part).is_empty()
        && (letters(title).contains(&letters(part))
            || !is_number && bare_title(title).contains(&bare_title(part)))
}

/// Compares names in any naming style: `length_of_lis` equals `lengthOfLIS`.
pub fn is_same_name(a: &str, b: &str) -> bool {
    a.replace('_', "").eq_ignore_ascii_case(&b.replace('_', ""))
}

/// Converts a name in snake_case. A name in camelCase, such as `lengthOfLIS`, stays as it is.
pub fn camel_case(name: &str) -> String {
    if name.contains('_') { name.to_lower_camel_case() } else { name.to_string() }
}

/// Formats a number with its noun: "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Joins names as "a, b, c". A long list is cut, and ends with "and 5 more".
pub fn first_few(names: &[impl AsRef<str>]) -> String {
    let shown: Vec<&str> = names.iter().take(MOST_NAMES_LISTED).map(AsRef::as_ref).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        rest => format!("{} and {rest} more", shown.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["b", "a10", "10", "a2", "2", "A3", "02", "a"];
        names.sort_by_key(|name| natural(name));
        assert_eq!(names, ["02", "2", "10", "a", "a2", "A3", "a10", "b"]);
    }

    #[test]
    fn a_long_list_is_cut_short() {
        assert_eq!(first_few(&["a", "b"]), "a, b");
        assert_eq!(first_few(&["a"; 12]), "a, a, a, a, a, a, a, a, a, a and 2 more");
    }

    #[test]
    fn a_typo_or_a_prefix_finds_the_name() {
        let keys = ["title", "time_limit_ms", "topics"];
        assert_eq!(nearest("titel", keys), "; the nearest is `title`");
        assert_eq!(nearest("time", keys), "; the nearest is `time_limit_ms`");
        assert_eq!(nearest("clone-graph", ["cube-roll"]), "");
    }
}
