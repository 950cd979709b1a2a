//! Which case a file belongs to, going by its path.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Input,
    Answer,
}

/// `x.in`, with `x.out` or `x.ans`.
pub fn by_extension(path: &str) -> Option<(Side, String)> {
    let (name, extension) = path.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((Side::Input, name.to_string())),
        "out" | "ans" => Some((Side::Answer, name.to_string())),
        _ => None,
    }
}
