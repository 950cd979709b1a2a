//! `--function` and `--program`.

use crate::judge::Form;

#[derive(clap::Args)]
pub struct FormArgs {
    /// Judge the --solution as only a function, even if it reads standard input
    #[arg(long, requires = "solution")]
    function: bool,
    /// Judge the --solution as a whole program
    #[arg(long, requires = "solution", conflicts_with = "function")]
    program: bool,
}

impl FormArgs {
    /// Returns `None` if the form is to be detected.
    pub fn get(&self) -> Option<Form> {
        match (self.function, self.program) {
            (true, _) => Some(Form::Function),
            (_, true) => Some(Form::Program),
            _ => None,
        }
    }

    /// The flag as it was given, for a command that repeats the run.
    pub fn argument(&self) -> Option<String> {
        self.get().map(|form| match form {
            Form::Function => "--function".to_string(),
            Form::Program => "--program".to_string(),
        })
    }
}
