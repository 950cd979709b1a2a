//! The user's editor, on this terminal or in a window.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::support::files::shown;
use crate::support::text::escape::split_words;

/// Editors that open their own window. Any other editor gets the terminal, and is waited for.
const WINDOWED: &str = "atom bbedit clion code code-insiders codium cursor fleet geany gedit \
    gnome-text-editor goland gvim idea kate kwrite lapce mate mousepad mvim neovide notepad \
    notepad++ open pluma pycharm rustrover subl sublime_text webstorm windsurf xdg-open xed zed \
    zeditor";

pub struct Editor {
    variable: &'static str,
    program: PathBuf,
    arguments: Vec<String>,
}

impl Editor {
    /// Finds the editor that `VISUAL` or `EDITOR` names. `file` is used only in the error.
    pub fn from_env(file: &Path) -> Result<Self> {
        for variable in ["VISUAL", "EDITOR"] {
            let value = std::env::var(variable).unwrap_or_default();
            let mut words = if Path::new(&value).is_file() {
                vec![value]
            } else {
                split_words(&value).with_context(|| format!("{variable} has an open quote"))?
            };
            if words.is_empty() {
                continue;
            }
            let name = words.remove(0);
            let Ok(program) = which::which(&name) else {
                bail!("{variable} names {name}, which is no program");
            };
            return Ok(Editor { variable, program, arguments: words });
        }
        bail!("set VISUAL or EDITOR to your editor, or open {} yourself", shown(file))
    }

    pub fn has_window(&self) -> bool {
        let name = self.program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        if name == "emacs" {
            let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].map(std::env::var_os) != [None, None];
            let in_terminal = |flag: &String| ["-nw", "--no-window-system"].contains(&&**flag);
            return has_display && !self.arguments.iter().any(in_terminal);
        }
        WINDOWED.split_whitespace().any(|known| known == name)
    }

    /// Opens `file`, and waits until the editor exits.
    pub fn run(&self, file: &Path) -> Result<()> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).arg(file);
        if self.has_window() {
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            // A separate process group keeps Ctrl-Z from stopping the editor.
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
        }
        let name = format!("the editor in {}", self.variable);
        let status = command.status().with_context(|| format!("cannot start {name}"))?;
        ensure!(status.success(), "{name} ended with {status}");
        Ok(())
    }
}
