//! Other systems and toolchains, as far as Linux can stand in for them.

mod stacks;
mod toolchains;
#[cfg(unix)]
mod tools;
mod windows_rules;
