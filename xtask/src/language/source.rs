//! One source file as it was at one moment, and the steps of a build that languages share.
//!
//! What is built and run is the text that was read, in a folder of the cache. So nothing is
//! written beside the user's file, and a save changes no run that has begun.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};

use super::inputs::{Input, Receipt, own_paths};
use super::rust::Libraries;
use super::{CompileError, Compiled, Language, Program, tool};
use crate::calls::Signature;
use crate::support::cache::{Cache, Entry};
use crate::support::files::{self, shown};
use crate::support::nesting;
use crate::support::text::{encoding, excerpt};

const MAX_SOURCE_MIB: usize = 4;
const RECEIPT_FILE: &str = ".receipt";
/// Windows wants the extension, and no other system minds it.
pub(super) const EXECUTABLE: &str = "solution.exe";

#[derive(Clone)]
pub struct Source {
    /// Absolute.
    pub path: PathBuf,
    pub language: Language,
    /// What is compiled, which need not be what the file holds.
    pub text: Vec<u8>,
    /// The other source files of a C or C++ program.
    pub linked_with: Vec<PathBuf>,
    /// The crates that a Rust file may use.
    pub libraries: Option<Libraries>,
    /// If it is only a function, to be built with a driver: what it has to be.
    pub function: Option<Arc<Signature>>,
    /// Unoptimised, and with all that a debugger needs.
    pub for_debugger: bool,
}

pub struct Built {
    pub program: Compiled,
    /// The other files and folders that went into it, as far as they are known.
    pub sources: Vec<PathBuf>,
}

/// How one call of a compiler went.
pub(super) struct Compilation {
    pub error: Option<CompileError>,
    /// All that it read besides the source. None if it cannot tell, and so has to build again.
    pub inputs: Option<Vec<Input>>,
}

impl Source {
    pub fn read(path: &Path, language: Language) -> Result<Self> {
        let text = encoding::clean(&files::read(path)?).into_owned();
        ensure!(
            text.len() <= MAX_SOURCE_MIB << 20,
            "{} is over {MAX_SOURCE_MIB} MiB, the most that is compiled",
            shown(path)
        );
        if language == Language::Rust {
            nesting::check_file(path, &String::from_utf8_lossy(&text))?;
        }
        Ok(Source::new(std::path::absolute(path)?, language, text))
    }

    pub fn new(path: PathBuf, language: Language, text: Vec<u8>) -> Self {
        Source {
            path,
            language,
            text,
            linked_with: Vec::new(),
            libraries: None,
            function: None,
            for_debugger: false,
        }
    }

    pub fn dir(&self) -> &Path {
        self.path.parent().expect("a file has a folder")
    }

    /// An error means that the code could not be judged, and says nothing about it.
    pub fn build(&self, cache: &Cache) -> Result<Built> {
        let toolchain = self.language.toolchain();
        let built = toolchain.build(self, cache)?;
        let Err(complaint) = &built.program else { return Ok(built) };
        tool::ensure_not_machine_fault(complaint, &self.text)?;

        // A complaint that names no line of the file may be of a lost linker or a bad flag.
        if !complaint.uncoloured().contains(&format!("{}:", files::name(&self.path))) {
            let empty = cache.stage()?;
            let path = empty.dir.join("blank").with_extension(self.language.extension());
            let blank = Source {
                path,
                text: toolchain.blank_starter().into(),
                linked_with: Vec::new(),
                function: None,
                ..self.clone()
            };
            files::create(&blank.path, &blank.text)?;
            if let Err(complaint) = toolchain.build(&blank, cache)?.program {
                let said = excerpt::stderr_beneath(&complaint.uncoloured().into_bytes().into());
                bail!("the compiler fails even on a blank program; check it and its flags{said}");
            }
        }
        Ok(built)
    }

    /// Finds an earlier build whose inputs are unchanged, or lets `compile` fill an empty folder.
    /// `settings` is all else that shapes a build: the tool's identity, flags and variables.
    pub(super) fn compile_or_reuse(
        &self,
        cache: &Cache,
        settings: impl Hash,
        compile: impl FnOnce(&Path) -> Result<Compilation>,
        program: impl FnOnce(Entry) -> Program,
    ) -> Result<Built> {
        let key = (&self.path, &self.text, &self.function, self.for_debugger, settings);
        if let Some(entry) = cache.find(&key)
            && let Ok(receipt) = files::read(&entry.dir.join(RECEIPT_FILE))
            && let Ok(receipt) = serde_json::from_slice::<Receipt>(&receipt)
            && receipt.still_holds()
        {
            return Ok(Built { program: Ok(program(entry)), sources: own_paths(&receipt.inputs) });
        }

        let (mut entry, started) = (cache.stage()?, SystemTime::now());
        let Compilation { error, inputs } = compile(&entry.dir)?;
        let sources = own_paths(inputs.as_deref().unwrap_or_default());
        if let Some(error) = error {
            return Ok(Built { program: Err(error), sources });
        }
        if let Some(receipt) = inputs.map(Receipt::of)
            && receipt.has_held_since(started)
            && let Ok(receipt) = serde_json::to_vec(&receipt)
        {
            files::create(&entry.dir.join(RECEIPT_FILE), &receipt)?;
            entry = cache.store(&key, entry)?;
        }
        Ok(Built { program: Ok(program(entry)), sources })
    }

    /// The program in a folder where the compiler has made [`EXECUTABLE`].
    pub(super) fn executable_in(&self, entry: Entry) -> Program {
        Program::built(self.language, entry.dir.join(EXECUTABLE), Vec::new(), entry)
    }
}
