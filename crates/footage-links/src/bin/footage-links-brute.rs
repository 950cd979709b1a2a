//! Rewrite the text, one untidy place at a time, until none is left.
//!
//! O(n²) time, O(n) memory.

fn solve(folder: &str, link: &str) -> String {
    let mut path =
        if link.starts_with('/') { format!("{link}/") } else { format!("{folder}/{link}/") };
    while path.contains("//") || path.contains("/./") {
        path = path.replace("//", "/").replace("/./", "/");
    }
    while let Some(at) = path.find("/../") {
        let name_start = path[..at].rfind('/').unwrap_or(0);
        path.replace_range(name_start..at + 3, "");
    }
    if path.len() > 1 {
        path.pop();
    }
    path
}

fn main() {
    footage_links::run(solve);
}
