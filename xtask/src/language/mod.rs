//! The languages that a solution may be written in. Each has a folder, behind [`Toolchain`].

mod c;
mod cpp;
mod debugger;
mod definitions;
mod driver;
mod entry;
mod folder;
mod function;
mod go;
mod header;
mod inputs;
mod java;
mod javascript;
mod program;
mod python;
pub mod rust;
mod script;
pub mod source;
mod tool;
mod typescript;

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use clap::ValueEnum;

use crate::calls::notation::{Notation, Spelling};
use crate::calls::{Method, Signature};
use crate::catalogue::problem::Problem;
use crate::process::Variable;
use crate::support::cache::Cache;
use crate::support::files;
use function::Functions;
use source::{Built, Source};

pub use function::{Bridge, Width};
pub use program::{CompileError, Compiled, Crash, Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    C,
    Java,
    #[value(alias = "js")]
    Javascript,
    #[value(alias = "ts")]
    Typescript,
    Go,
}

/// All that the runner knows of one language.
trait Toolchain {
    /// The name that people write, such as `C++`.
    fn title(&self) -> &'static str;

    /// The file extensions, in lower case, the usual one first.
    fn extensions(&self) -> &'static [&'static str];

    fn build(&self, source: &Source, cache: &Cache) -> Result<Built>;

    /// The flags that fit a runtime's stack and heap to the memory limit.
    fn runtime_flags(&self, _memory_mb: u64) -> Vec<String> {
        Vec::new()
    }

    /// The memory that the runtime may use for itself, on top of the limit. The runtime's flags
    /// must then hold the program's own data to the limit.
    fn runtime_memory_mb(&self) -> u64 {
        0
    }

    /// The environment variables that the runtime reads, fixed so that a verdict is the same in any
    /// shell.
    fn environment(&self, _memory_mb: u64) -> Vec<Variable> {
        Vec::new()
    }

    /// Whether the language's launcher can print a stack trace of a program that is stuck.
    fn can_trace(&self) -> bool {
        false
    }

    /// Extra environment variables for programs that we compiled, and not for a user's executable.
    fn built_environment(&self) -> Vec<Variable> {
        Vec::new()
    }

    /// How far past the memory limit a program may go before it is killed, so that the runtime can
    /// report a stack overflow. The verdict still uses the real limit.
    fn headroom_mb(&self) -> u64 {
        0
    }

    /// The messages that the runtime prints on a crash, and what each means.
    fn crash_messages(&self) -> &'static [(&'static str, Crash)];

    /// Returns a shorter standard error, if the runtime has buried the user's lines in its own.
    fn shorten_crash(&self, _stderr: &str) -> Option<String> {
        None
    }

    /// The starter of a whole program. It reads standard input, and then fails.
    fn blank_starter(&self) -> &'static str;

    /// How the lines begin that have to come before all other code, in their order.
    fn opening_lines(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns `None` if every attempt in this language is a whole program.
    fn functions(&self) -> Option<&dyn Functions> {
        None
    }

    /// The factor by which practice multiplies a problem's time limit.
    fn time_factor(&self) -> u32 {
        1
    }

    /// Whether a file runs from its first line, with no `main` and no compiler to check its entry.
    fn is_interpreted(&self) -> bool {
        false
    }

    /// Whether the driver takes several inputs at once, because the runtime starts slowly.
    fn runs_batches(&self) -> bool {
        false
    }

    /// Returns the shell command that runs `argv` under the language's usual debugger. Returns
    /// `None` if a breakpoint in the code is enough.
    fn debugger(&self, argv: &[OsString], stdin: Option<&Path>) -> Option<String> {
        Some(debugger::native(argv, stdin))
    }
}

/// The file that an attempt starts from.
pub struct Starter {
    pub text: String,
    /// Why the starter is a whole program, if a function was wanted.
    pub no_function: Option<String>,
}

impl Language {
    fn toolchain(self) -> &'static dyn Toolchain {
        match self {
            Language::Rust => &rust::Rust,
            Language::Python => &python::Python,
            Language::Cpp => &cpp::Cpp,
            Language::C => &c::C,
            Language::Java => &java::Java,
            Language::Javascript => &javascript::Javascript,
            Language::Typescript => &typescript::Typescript,
            Language::Go => &go::Go,
        }
    }

    pub fn all() -> impl Iterator<Item = Language> {
        Language::value_variants().iter().copied()
    }

    /// Finds a language by any name that `--lang` takes.
    pub fn named(name: &str) -> Option<Self> {
        Language::from_str(name, true).ok()
    }

    /// Finds a file's language by its extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = files::extension(path);
        Language::all().find(|language| language.toolchain().extensions().contains(&&*extension))
    }

    pub fn extension(self) -> &'static str {
        self.toolchain().extensions()[0]
    }

    /// The name that `--lang` takes.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The name that people write, such as `C++`.
    pub fn title(self) -> &'static str {
        self.toolchain().title()
    }

    pub fn time_factor(self) -> u32 {
        self.toolchain().time_factor()
    }

    /// The language that this one is turned into before it runs, or else this one.
    pub fn runs_as(self) -> Language {
        if self == Language::Typescript { Language::Javascript } else { self }
    }

    pub fn is_interpreted(self) -> bool {
        self.toolchain().is_interpreted()
    }

    pub fn runs_batches(self) -> bool {
        self.toolchain().runs_batches()
    }

    /// Whether an attempt may be only a function.
    pub fn has_functions(self) -> bool {
        self.toolchain().functions().is_some()
    }

    pub fn starter(self, problem: &Problem, blank: bool) -> Result<Starter> {
        let mut no_function = None;
        // The Rust starter is made from the reference's own text, so it can have any types.
        if self == Language::Rust
            && !blank
            && !Signature::of(problem).is_ok_and(|it| it.is_from_site())
            && let Some(text) = rust::starter::typed(problem)?
        {
            return Ok(Starter { text, no_function });
        }
        if !blank && let Some(functions) = self.toolchain().functions() {
            match Signature::of(problem) {
                Ok(signature) => {
                    return Ok(Starter { text: functions.starter(&signature), no_function });
                }
                Err(reason) => no_function = Some(format!("{reason:#}")),
            }
        }
        Ok(Starter { text: self.toolchain().blank_starter().to_string(), no_function })
    }

    /// Returns `starter` with the user's own `header` at its top.
    pub fn with_header(self, header: &str, starter: &str) -> String {
        header::joined(header, starter, self.toolchain().opening_lines())
    }

    /// How `language` writes names and values. With none, it is as in stored cases.
    pub fn spelling(language: Option<Self>) -> &'static Spelling {
        let functions = language.and_then(|it| it.toolchain().functions());
        functions.map_or(&Spelling::STORED, |it| it.spelling())
    }

    pub fn notation(language: Option<Self>, signature: &Arc<Signature>) -> Notation {
        Notation { signature: signature.clone(), spelling: Language::spelling(language) }
    }

    pub fn blank_starter(self) -> &'static str {
        self.toolchain().blank_starter()
    }

    /// Returns `None` for a language that has only whole programs.
    pub fn function_starter(self, signature: &Signature) -> Option<String> {
        Some(self.toolchain().functions()?.starter(signature))
    }

    /// Returns a method's first line, or `None` for a language that has only whole programs.
    pub fn heading(self, method: &Method, signature: &Signature) -> Option<String> {
        Some(self.toolchain().functions()?.heading(method, signature))
    }

    /// Whether the file's `main` only hands a function to the problem's library.
    pub fn is_library_main(self, text: &[u8], signature: &Signature) -> bool {
        let functions = self.toolchain().functions();
        functions.is_some_and(|it| it.is_library_main(&String::from_utf8_lossy(text), signature))
    }

    pub fn too_wide(self) -> &'static [Width] {
        self.toolchain().functions().map_or(&[], |functions| functions.too_wide())
    }
}
