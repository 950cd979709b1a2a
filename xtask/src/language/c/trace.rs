//! What went into a C or C++ build, going by what the compiler and the linker said.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::language::Language;
use crate::language::inputs::{self, Input};
use crate::language::source::Source;
use crate::support::files;

/// What lies here counts as part of the compiler, and is not read again for every run.
const SYSTEM_FOLDERS: [&str; 7] =
    ["/usr/include", "/usr/lib", "/usr/lib64", "/lib", "/lib64", "/Library", "/Applications"];

pub struct Trace<'a> {
    pub source: &'a Source,
    /// Relative paths count from here.
    pub cwd: &'a Path,
    /// The build's own files lie here, and are no inputs.
    pub scratch: &'a Path,
    pub flags: &'a [OsString],
    /// From `-v`.
    pub preamble: &'a str,
    /// From `-MD`.
    pub headers: &'a str,
    /// From `-Wl,-t`.
    pub libraries: &'a str,
}

impl Trace<'_> {
    /// With a second source among the flags, the headers of only one are listed.
    pub fn is_whole(&self) -> bool {
        let is_source =
            |path: &PathBuf| matches!(Language::of(path), Some(Language::C | Language::Cpp));
        !self.headers.is_empty()
            && !self.libraries.is_empty()
            && !self.files_in_flags().iter().any(is_source)
    }

    pub fn inputs(&self) -> Vec<Input> {
        // Make's own escapes.
        let list = self.headers.replace("\\#", "#").replace("$$", "$");
        let mut headers = inputs::in_makefile(&list, self.cwd);
        headers.retain(|path| !path.starts_with(self.scratch));

        let mut inputs = Vec::new();
        for folder in self.header_folders(&headers) {
            // A precompiled header is read in place of its source, and is on no list.
            for path in files::entries(&folder).unwrap_or_default() {
                if ["gch", "pch"].contains(&files::extension(&path).as_str()) {
                    inputs.push(Input::Tool(path));
                }
            }
            inputs.push(Input::Folder(folder));
        }
        inputs.extend(self.library_folders().into_iter().map(Input::Folder));
        inputs.extend(self.compiler_proper().into_iter().map(Input::Tool));
        for path in [headers, self.linked_files(), self.files_in_flags()].concat() {
            inputs.push(if is_system(&path) { Input::Tool(path) } else { Input::File(path) });
        }
        inputs
    }

    /// Every folder in which a new file could change what an `#include` finds.
    fn header_folders(&self, headers: &[PathBuf]) -> BTreeSet<PathBuf> {
        let mut roots = self.search_path();
        // For `<bits/stdc++.h>`, the compiler looks in `bits` below each root.
        let mut subfolders = subfolders_named_in(&self.source.text);
        subfolders.insert(PathBuf::new());
        for folder in headers.iter().filter_map(|header| header.parent()) {
            for root in &roots {
                if let Ok(subfolder) = folder.strip_prefix(root) {
                    subfolders.insert(subfolder.to_path_buf());
                }
            }
        }
        // A name in quotes is first looked for beside the file that gives it.
        for header in headers.iter().filter(|header| !is_system(header)) {
            roots.insert(header.with_file_name(""));
            subfolders.extend(subfolders_named_in(&files::read(header).unwrap_or_default()));
        }

        let mut folders = roots.clone();
        for root in roots.iter().filter(|root| root.is_dir()) {
            for subfolder in &subfolders {
                // If it is missing, the nearest folder above it will show when it comes.
                if let Some(folder) = root.join(subfolder).ancestors().find(|path| path.is_dir()) {
                    folders.insert(folder.to_path_buf());
                }
            }
        }
        folders
    }

    /// The folders that headers are looked for in, with those that do not exist yet.
    fn search_path(&self) -> BTreeSet<PathBuf> {
        let mut folders = BTreeSet::from([self.source.dir().to_path_buf()]);
        let mut in_list = false;
        for line in self.preamble.lines() {
            if let Some(quoted) = line.strip_prefix("ignoring nonexistent directory ") {
                folders.insert(self.cwd.join(quoted.trim_matches('"')));
            } else if line.ends_with("search starts here:") {
                in_list = true;
            } else if line == "End of search list." {
                in_list = false;
            } else if in_list && let Some(folder) = line.strip_prefix(' ') {
                folders.insert(self.cwd.join(folder));
            }
        }
        // The file that `-include` names is first looked for where the compiler runs.
        if self.flags.iter().any(|flag| flag == "-include") {
            folders.insert(self.cwd.to_path_buf());
        }
        folders
    }

    /// The program, such as `cc1plus`, that the command leaves the work to.
    fn compiler_proper(&self) -> Vec<PathBuf> {
        let commands = self.preamble.lines().filter(|line| line.starts_with(" /"));
        let programs = commands.filter_map(|line| line.split_whitespace().next());
        programs.map(PathBuf::from).filter(|path| path.is_file()).collect()
    }

    fn linked_files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for line in self.libraries.lines() {
            // A linker may also write `libx.a(member.o)`, `(libx.a)member.o` or `-lx (libx.so)`.
            for part in [line].into_iter().chain(line.split(['(', ')'])) {
                let path = self.cwd.join(part);
                if path.is_file() && !path.starts_with(self.scratch) {
                    paths.push(path);
                    break;
                }
            }
        }
        paths
    }

    /// The user's own, which are searched before the system's.
    fn library_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if let Some(list) = std::env::var_os("LIBRARY_PATH") {
            folders.extend(std::env::split_paths(&list).map(|folder| self.cwd.join(folder)));
        }
        let mut flags = self.flags.iter().map(|flag| flag.to_string_lossy());
        while let Some(flag) = flags.next() {
            if flag == "-L" {
                folders.push(self.cwd.join(&*flags.next().unwrap_or_default()));
            } else if let Some(folder) = flag.strip_prefix("-L") {
                folders.push(self.cwd.join(folder));
            }
        }
        folders
    }

    /// Such as `extra.o`, `@flags.txt` or `-specs=mine`.
    fn files_in_flags(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for flag in self.flags {
            let flag = flag.to_string_lossy();
            paths.push(self.cwd.join(&*flag));
            if let Some((_, name)) = flag.split_once(['@', '=']) {
                paths.push(self.cwd.join(name));
            }
        }
        paths.retain(|path| path.is_file());
        paths
    }
}

fn is_system(path: &Path) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder))
}

/// The `a/b` of each `<a/b/c.h>` or `"a/b/c.h"`. No compiler lists a file that `__has_include`
/// looked for in vain, so only the text can say where it would appear.
fn subfolders_named_in(text: &[u8]) -> BTreeSet<PathBuf> {
    let mut subfolders = BTreeSet::new();
    for after in String::from_utf8_lossy(text).split("include").skip(1) {
        if let Some(rest) = after.trim_start_matches([' ', '\t', '(']).strip_prefix(['<', '"'])
            && let Some((name, _)) = rest.split_once(['>', '"', '\n'])
            && let Some((subfolder, _)) = name.rsplit_once('/')
        {
            subfolders.insert(PathBuf::from(subfolder));
        }
    }
    subfolders
}
