//! The stack that a judged program gets.
//!
//! Linux gives the main thread any stack that its rlimit allows, macOS at most 64 MiB, and Windows
//! what the executable's header says. Where that is too little, [`stack_variable`] tells our own
//! code to work on a thread of the right size.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Variable, platform};
use crate::support::files::shown;

/// `kit`, and each language's driver or launcher, read this variable.
pub const STACK_VARIABLE: &str = "XTASK_STACK_BYTES";
/// The stack of an executable that we build on macOS or Windows, where the size is fixed before any
/// problem's limit is known.
pub const BUILT_IN_STACK_BYTES: u64 = 256 << 20;
/// glibc gives every thread a stack of the main one's size, and the system refuses a huge one.
const LARGEST_STACK_MB: u64 = 1024;

/// The stack that the manual promises.
pub fn promised_stack_bytes(memory_mb: u64) -> u64 {
    (memory_mb.min(LARGEST_STACK_MB) << 20).min(platform::largest_stack())
}

/// The stack of the main thread of an executable that we did not build.
pub fn main_stack_bytes(memory_mb: u64) -> u64 {
    promised_stack_bytes(memory_mb).min(platform::largest_main_stack())
}

/// Sets the variable to the promised size if the main thread cannot have that, and else unsets it.
pub fn stack_variable(memory_mb: u64) -> Variable {
    let promised = promised_stack_bytes(memory_mb);
    if main_stack_bytes(memory_mb) < promised {
        Variable::set(STACK_VARIABLE, promised.to_string())
    } else {
        Variable::unset(STACK_VARIABLE)
    }
}

/// The flag with which a C compiler links an executable with the built-in stack, on macOS.
pub fn stack_link_flag() -> Option<String> {
    cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{BUILT_IN_STACK_BYTES:#x}"))
}

/// Writes the built-in stack's size into a Windows executable, as `editbin /STACK` does. Unlike a
/// flag, this works with every linker, and for what cargo builds.
pub fn enlarge_stack(executable: &Path) -> Result<()> {
    if !cfg!(windows) {
        return Ok(());
    }
    let mut bytes = fs::read(executable)?;
    if let Some(field) = stack_reserve_field(&mut bytes) {
        field.copy_from_slice(&BUILT_IN_STACK_BYTES.to_le_bytes()[..field.len()]);
        // The file may be a hard link to cargo's own, which has to stay as it is.
        fs::remove_file(executable)
            .and_then(|()| fs::write(executable, bytes))
            .with_context(|| format!("cannot write {}", shown(executable)))?;
    }
    Ok(())
}

/// Finds `SizeOfStackReserve`. See <https://learn.microsoft.com/windows/win32/debug/pe-format>.
fn stack_reserve_field(executable: &mut [u8]) -> Option<&mut [u8]> {
    let signature_at = u32::from_le_bytes(*executable.get(0x3C..)?.first_chunk()?) as usize;
    let headers = executable.get_mut(signature_at..).filter(|it| it.starts_with(b"PE\0\0"))?;
    let optional_header = headers.get_mut(24..)?;
    let is_64_bit = optional_header.starts_with(&[0x0B, 0x02]);
    optional_header.get_mut(72..if is_64_bit { 80 } else { 76 })
}

#[cfg(test)]
mod tests {
    use super::stack_reserve_field;

    #[test]
    fn the_field_is_found_only_in_a_windows_executable() {
        let mut executable = vec![0; 512];
        executable[0x3C] = 0x80;
        assert_eq!(stack_reserve_field(&mut executable), None);
        executable[0x80..0x84].copy_from_slice(b"PE\0\0");
        executable[0x98..0x9A].copy_from_slice(&[0x0B, 0x02]);
        executable[0xE0..0xE8].copy_from_slice(&(1u64 << 20).to_le_bytes());
        assert_eq!(stack_reserve_field(&mut executable).unwrap(), (1u64 << 20).to_le_bytes());
        assert_eq!(stack_reserve_field(&mut executable[..0xE4]), None);
    }
}
