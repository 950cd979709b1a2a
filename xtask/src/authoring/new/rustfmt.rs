//! Laying out generated code as `cargo fmt` would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// None if rustfmt is not installed, or fails. It takes its settings from `root`.
pub fn formatted(code: &str, root: &Path) -> Option<String> {
    let mut command = Command::new("rustfmt");
    command.args(["--edition", "2021"]).current_dir(root);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let written = child.stdin.take()?.write_all(code.as_bytes());
    let output = child.wait_with_output().ok()?;
    if written.is_err() || !output.status.success() || output.stdout.is_empty() {
        return None;
    }
    String::from_utf8(output.stdout).ok()
}
