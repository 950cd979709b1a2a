//! Split at the slashes, and keep a stack of the names from the top folder down to where we
//! are. A name pushes, and `..` undoes the latest push.
//!
//! O(n) time and memory, for n characters in all.

fn solve(folder: &str, link: &str) -> String {
    let start = if link.starts_with('/') { "" } else { folder };
    let mut names = Vec::new();
    for part in start.split('/').chain(link.split('/')) {
        match part {
            "" | "." => {}
            ".." => {
                names.pop();
            }
            name => names.push(name),
        }
    }
    format!("/{}", names.join("/"))
}

fn main() {
    footage_links::run(solve);
}
