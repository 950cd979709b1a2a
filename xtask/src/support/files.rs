//! Reads and writes files, with errors that name them.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::{Builder, TempDir, TempPath};

use crate::support::text::encoding;

/// The size of the largest file that is read.
pub const MAX_FILE_MIB: u64 = 256;
/// The name of every temporary file and folder starts with this prefix.
pub const STAGE: &str = ".xtask-";

/// Formats a path as the user would type it in the current folder. Every shell on Windows takes
/// `/` too, and some would drop a backslash.
pub fn shown(path: &Path) -> String {
    let text = from_here(path);
    if cfg!(windows) { text.replace('\\', "/") } else { text }
}

fn from_here(path: &Path) -> String {
    let Ok(here) = std::env::current_dir() else { return path.display().to_string() };
    let shared = path.components().zip(here.components()).take_while(|(a, b)| a == b).count();
    let ups = here.components().count() - shared;
    if path.is_relative() || shared < 2 || ups > 4 {
        return path.display().to_string();
    }
    let mut relative = PathBuf::from_iter(vec![".."; ups]);
    relative.extend(path.components().skip(shared));
    if relative.as_os_str().is_empty() { ".".to_string() } else { relative.display().to_string() }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_opened(&File::open(path).with_context(|| format!("cannot read {}", shown(path)))?, path)
}

pub fn read_opened(file: &File, path: &Path) -> Result<Vec<u8>> {
    let size = file.metadata().map_or(0, |file| file.len());
    read_capped(file, size).with_context(|| format!("cannot read {}", shown(path)))
}

pub fn read_stdin() -> Result<Vec<u8>> {
    read_capped(std::io::stdin(), 0).context("cannot read standard input")
}

/// `size` is only a hint, since a pipe or a device has none.
fn read_capped(source: impl Read, size: u64) -> Result<Vec<u8>> {
    let too_large = || format!("it is over {MAX_FILE_MIB} MiB, the most that is read");
    ensure!(size <= MAX_FILE_MIB << 20, too_large());
    let mut bytes = Vec::with_capacity(size as usize);
    source.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_MIB << 20, too_large());
    Ok(bytes)
}

/// Writes a new file atomically. Returns an error if the file exists.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = staged(path, bytes).and_then(|file| Ok(file.persist_noclobber(path)?));
    written.with_context(|| format!("cannot write {}", shown(path)))
}

/// Writes a file atomically, replacing any that exists.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = staged(path, bytes).and_then(|file| Ok(file.persist(path)?));
    written.with_context(|| format!("cannot write {}", shown(path)))
}

/// Writes `bytes` to a hidden temporary file beside `path`, and closes it.
fn staged(path: &Path, bytes: &[u8]) -> std::io::Result<TempPath> {
    let dir = std::path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&dir)?;
    // Opening the file here gives it the user's usual permissions, and not a temporary file's.
    let mut file = Builder::new().prefix(STAGE).make_in(dir, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file.into_temp_path())
}

/// Creates a hidden temporary folder in `dir`.
pub fn stage(dir: &Path) -> Result<TempDir> {
    fs::create_dir_all(dir)
        .and_then(|()| Builder::new().prefix(STAGE).tempdir_in(dir))
        .with_context(|| format!("cannot write in {}", shown(dir)))
}

/// Resolves `..` and links in as much of the path as exists, so that two paths can be compared.
pub fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.into()).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        // A bare drive, such as `C:`, stands for that drive's current folder.
        if real.has_root() {
            real = dunce::canonicalize(&real).unwrap_or(real);
        }
    }
    real
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| {
        #[cfg(unix)]
        let runs = std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0;
        #[cfg(not(unix))]
        let runs = ["exe", "bat", "cmd", "com"].contains(&extension(path).as_str());
        file.is_file() && runs
    })
}

/// Reads a text file as UTF-8 with LF line ends, however it was saved.
pub fn read_text(path: &Path) -> Result<String> {
    match String::from_utf8(encoding::clean(&read(path)?).into_owned()) {
        Ok(text) => Ok(text),
        Err(error) => {
            let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
            bail!("{}:{line}: this is not UTF-8; save the file as UTF-8", shown(path))
        }
    }
}

pub fn read_text_if_present(path: &Path) -> Result<Option<String>> {
    if path.is_file() { Ok(Some(read_text(path)?)) } else { Ok(None) }
}

/// Returns the line, counted from 1, that holds byte `offset`.
pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count()
}

/// Lists a folder, without the names that [`is_ignored`] matches. A missing folder has no entries.
pub fn entries(dir: &Path) -> Result<Vec<PathBuf>> {
    let listed = match fs::read_dir(dir) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        listed => listed.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()),
    };
    let mut paths: Vec<PathBuf> = listed.with_context(|| format!("cannot list {}", shown(dir)))?;
    paths.retain(|path| !is_ignored(&name(path)));
    Ok(paths)
}

/// Whether `name` is a hidden file, an editor's backup, or a leftover of an archiver or a file
/// manager.
pub fn is_ignored(name: &str) -> bool {
    let endings = ["~", ".bak", ".orig", ".swp", ".tmp", ":Zone.Identifier"];
    name.starts_with(['.', '#'])
        || endings.iter().any(|ending| name.ends_with(ending))
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Returns the last component of the path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Returns the extension in lower case, or an empty string.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
