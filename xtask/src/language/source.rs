//! A snapshot of one source file, and the build steps that all languages share.
//!
//! The text that was read is built and run in a folder of the cache. So nothing is written beside
//! the user's file, and saving that file does not change a run that has begun.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};

use super::inputs::{BuildInput, Fingerprint, user_paths};
use super::rust::Libraries;
use super::{CompileError, Compiled, Language, Program, tool};
use crate::calls::Signature;
use crate::support::cache::{Cache, Entry};
use crate::support::files::{self, shown};
use crate::support::nesting;
use crate::support::text::{encoding, excerpt};

const MAX_SOURCE_MIB: usize = 4;
const FINGERPRINT_FILE: &str = ".fingerprint.json";
/// Windows needs the extension, and other systems ignore it.
pub(super) const EXECUTABLE: &str = "solution.exe";

#[derive(Clone)]
pub struct Source {
    /// The absolute path of the user's file.
    pub path: PathBuf,
    pub language: Language,
    /// The text to compile, which may differ from the contents of the file.
    pub text: Vec<u8>,
    /// The other source files of a C or C++ program.
    pub linked_with: Vec<PathBuf>,
    /// The crates that a Rust file may use.
    pub libraries: Option<Libraries>,
    /// The signature that a function attempt must have. `None` for a whole program.
    pub function: Option<Arc<Signature>>,
    /// Whether to build without optimisation and with debug information.
    pub for_debugger: bool,
}

pub struct Built {
    pub program: Compiled,
    /// The user's other files and folders that the build read, as far as they are known.
    pub sources: Vec<PathBuf>,
}

/// The result of running a compiler.
pub(super) struct Compilation {
    pub error: Option<CompileError>,
    /// What the compiler read besides the source.
    pub inputs: Vec<BuildInput>,
    /// Whether the build depends on nothing but its cache key and `inputs`. If not, it is
    /// repeated every time.
    pub is_reusable: bool,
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

    /// The name of the function or class that a starter in this language has.
    pub fn entry_name(&self, signature: &Signature) -> String {
        let function =
            || (Language::spelling(Some(self.language)).method)(signature, &signature.methods[0]);
        signature.class.clone().unwrap_or_else(function)
    }

    /// Returns `Err` if the code could not be judged. A compile error is inside the `Ok`.
    pub fn build(&self, cache: &Cache) -> Result<Built> {
        let built = self.language.toolchain().build(self, cache)?;
        match &built.program {
            Ok(_) => {}
            Err(CompileError::NoEntry { .. }) => self.ensure_starter_builds(cache)?,
            Err(error) => {
                let mut code = self.text.clone();
                for path in &built.sources {
                    code.extend(files::read(path).unwrap_or_default());
                }
                tool::ensure_not_machine_fault(error, &code)?;

                // An error that names no line of the file may come from a missing linker, a bad
                // flag, or our own code.
                if !error.uncoloured().contains(&format!("{}:", files::name(&self.path))) {
                    self.ensure_starter_builds(cache)?;
                }
            }
        }
        Ok(built)
    }

    /// Returns `Err` if the compiler fails on a starter too, so that the user is not to blame.
    fn ensure_starter_builds(&self, cache: &Cache) -> Result<()> {
        let (text, what) =
            match self.function.as_ref().and_then(|it| self.language.function_starter(it)) {
                Some(starter) => (starter, "the runner's own code"),
                None => (self.language.blank_starter().to_string(), "a blank program"),
            };
        // A folder with a fixed name lets the build be reused.
        let folder = cache.open_folder(&"starters")?;
        let starter = Source {
            path: folder.dir.join("starter").with_extension(self.language.extension()),
            text: text.into(),
            linked_with: Vec::new(),
            ..self.clone()
        };
        let errors = match self.language.toolchain().build(&starter, cache)?.program {
            Ok(_) => return Ok(()),
            Err(CompileError::NoEntry { driver_errors, .. }) => driver_errors,
            Err(error) => error.uncoloured(),
        };
        let details = excerpt::stderr_beneath(&errors.into_bytes().into());
        bail!("the compiler fails even on {what}; check it and its flags{details}")
    }

    /// Reuses an earlier build whose inputs are unchanged, or calls `compile` on an empty folder.
    /// `settings` is everything else that affects the build: the tool's identity, flags and
    /// environment variables.
    pub(super) fn compile_or_reuse(
        &self,
        cache: &Cache,
        settings: impl Hash,
        compile: impl FnOnce(&Path) -> Result<Compilation>,
        program: impl FnOnce(Entry) -> Program,
    ) -> Result<Built> {
        let key = (&self.path, &self.text, &self.function, self.for_debugger, settings);
        if let Some(entry) = cache.find(&key)
            && let Ok(json) = files::read(&entry.dir.join(FINGERPRINT_FILE))
            && let Ok(fingerprint) = serde_json::from_slice::<Fingerprint>(&json)
            && fingerprint.is_current()
        {
            let sources = user_paths(&fingerprint.inputs);
            return Ok(Built { program: Ok(program(entry)), sources });
        }

        let (stage, started) = (cache.stage()?, SystemTime::now());
        let Compilation { error, inputs, is_reusable } = compile(&stage.dir)?;
        let sources = user_paths(&inputs);
        if let Some(error) = error {
            return Ok(Built { program: Err(error), sources });
        }
        if is_reusable
            && let Some(fingerprint) = Fingerprint::of_build(inputs, started)
            && let Ok(json) = serde_json::to_vec(&fingerprint)
        {
            files::create(&stage.dir.join(FINGERPRINT_FILE), &json)?;
        }
        // A build with no fingerprint is stored too, for the debugger command that names it.
        let entry = cache.store(&key, stage)?;
        Ok(Built { program: Ok(program(entry)), sources })
    }

    /// The program in a cache entry where the compiler has written [`EXECUTABLE`].
    pub(super) fn executable_in(&self, entry: Entry) -> Program {
        Program::built(self.language, entry.dir.join(EXECUTABLE), Vec::new(), entry)
    }
}
