//! The unnamed file that is a program's stdout for one run.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::sys;
use crate::process::OUTPUT_CAP_MIB;

pub struct Output {
    pub file: File,
    is_on_disk: bool,
}

impl Output {
    /// Creates the file in memory where the system supports that, and otherwise in `scratch`.
    pub fn create(scratch: &Path) -> Result<Self> {
        let output = match memory_file() {
            Some(file) => Output { file, is_on_disk: false },
            None => {
                let file = tempfile::tempfile_in(scratch);
                Output {
                    file: file.context("cannot make a file for its output")?,
                    is_on_disk: true,
                }
            }
        };
        // In append mode, processes that print at once cannot write over each other.
        // SAFETY: this `fcntl` takes no pointers.
        unsafe { libc::fcntl(output.file.as_raw_fd(), libc::F_SETFL, libc::O_APPEND) };
        Ok(output)
    }

    pub fn size(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    /// Returns an error if a full disk or a size limit may have truncated the output. Few programs
    /// notice a failed write.
    pub fn ensure_whole(&self) -> Result<()> {
        let size = self.size()?;
        ensure!(
            size < sys::file_size_limit(),
            "its output reached the shell's limit on the size of a file; raise `ulimit -f`"
        );
        if self.is_on_disk {
            ensure!(
                size + free_bytes(&self.file)? >= (OUTPUT_CAP_MIB as u64) << 20,
                "the disk has no room for its output; free some space, or set TMPDIR to another disk"
            );
        }
        Ok(())
    }
}

#[cfg(target_os = "linux")]
fn memory_file() -> Option<File> {
    use std::os::fd::FromRawFd;

    // SAFETY: the name is a static C string.
    let fd = unsafe { libc::memfd_create(c"stdout".as_ptr(), libc::MFD_CLOEXEC) };
    if fd < 0 {
        return None;
    }
    // SAFETY: `fd` was opened just above, and has no other owner.
    Some(unsafe { File::from_raw_fd(fd) })
}

#[cfg(not(target_os = "linux"))]
fn memory_file() -> Option<File> {
    None
}

/// Returns the free space on the disk that holds `file`.
#[allow(clippy::unnecessary_cast, reason = "the fields' types differ between systems")]
fn free_bytes(file: &File) -> io::Result<u64> {
    // SAFETY: `statvfs` is integers throughout, for which zero is valid.
    let mut disk: libc::statvfs = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live `statvfs`.
    if unsafe { libc::fstatvfs(file.as_raw_fd(), &mut disk) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(disk.f_bavail as u64 * disk.f_frsize as u64)
}
