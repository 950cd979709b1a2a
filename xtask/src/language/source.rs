//! One source file, and the steps of a build that languages share.
//!
//! A compiler gets a clean copy of the file in a folder of the cache. So nothing is written
//! beside the user's file, and a save during the build cannot end up under the wrong key.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::{CompileError, Compiled, Language, Program, tool};
use crate::support::cache::{Cache, stamp};
use crate::support::files::{self, shown};
use crate::support::text::encoding;

const MAX_SOURCE_MIB: usize = 4;
/// Windows wants the extension, and no other system minds it.
pub(super) const EXECUTABLE: &str = "solution.exe";

pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub language: Language,
    /// What is compiled, which need not be what the file holds.
    pub text: Vec<u8>,
}

/// One call of a compiler: `tool FLAGS FILE_NAME LAST…`.
pub(super) struct Compile<'a> {
    pub tool: &'a Path,
    pub flags: &'a str,
    /// What the copy is called.
    pub file_name: &'a str,
    pub last: &'a [&'a Path],
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let text = encoding::clean(&files::read(path)?).into_owned();
        ensure!(
            text.len() <= MAX_SOURCE_MIB << 20,
            "{} is over {MAX_SOURCE_MIB} MiB, the most that is compiled",
            shown(path)
        );
        Ok(Source { path: std::path::absolute(path)?, language, text })
    }

    pub fn build(&self, cache: &Cache) -> Result<Compiled> {
        self.language.toolchain().build(self, cache)
    }

    /// Gives the folder of the compiler's work.
    pub(super) fn compile(
        &self,
        cache: &Cache,
        Compile { tool, flags, file_name, last }: Compile,
    ) -> Result<Result<PathBuf, CompileError>> {
        let mut headers = BTreeMap::new();
        local_headers(&self.path, &self.text, &mut headers);
        let key = (stamp(tool), flags, file_name, &self.text, headers);
        if let Some(dir) = cache.find(&key) {
            return Ok(Ok(dir));
        }
        let stage = cache.stage()?;
        files::create(&stage.path().join(file_name), &self.text)?;
        let mut argv = vec![OsString::from(tool)];
        argv.extend(flags.split_whitespace().map(OsString::from));
        // A name that starts with a dash or an at sign would be read as an option.
        let prefix = if file_name.starts_with(char::is_alphanumeric) { "" } else { "./" };
        argv.push(format!("{prefix}{file_name}").into());
        argv.extend(last.iter().map(OsString::from));
        if let Err(CompileError(said)) = tool::run(&argv, Some(stage.path()))? {
            return Ok(Err(CompileError(said.replace(file_name, &files::name(&self.path)))));
        }
        Ok(Ok(cache.store(&key, stage)?))
    }

    /// The same, for a compiler that is told to make [`EXECUTABLE`].
    pub(super) fn compile_executable(&self, cache: &Cache, compile: Compile) -> Result<Compiled> {
        let built = self.compile(cache, compile)?;
        Ok(built.map(|dir| Program::executable(dir.join(EXECUTABLE), Some(self.language))))
    }

    /// What an interpreter is given: the file itself, so that it finds its neighbours, unless
    /// the interpreter could not read it as it is saved.
    pub(super) fn script(&self, cache: &Cache) -> Result<PathBuf> {
        let (name, extension) = (files::name(&self.path), files::extension(&self.path));
        if name.ends_with(&extension) && !encoding::is_utf16(&files::read(&self.path)?) {
            return Ok(self.path.clone());
        }
        let name = Path::new(&name).with_extension(extension);
        let copy = |stage: &Path| files::create(&stage.join(&name), &self.text);
        Ok(cache.entry(&(&name, &self.text), copy)?.join(name))
    }
}

/// Collects the files that `#include "…"` brings in, since they are part of the content.
fn local_headers(path: &Path, text: &[u8], headers: &mut BTreeMap<PathBuf, Vec<u8>>) {
    for line in String::from_utf8_lossy(text).lines() {
        let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
        if directive.is_some_and(|directive| directive.starts_with("include"))
            && let Some(name) = line.split('"').nth(1)
            && let Ok(header) = path.with_file_name(name).canonicalize()
            && header.is_file()
            && !headers.contains_key(&header)
            && let Ok(text) = files::read(&header)
        {
            headers.insert(header.clone(), text.clone());
            local_headers(&header, &text, headers);
        }
    }
}
