//! Measures processes on Linux by reading /proc. A process may end at any moment, and then its
//! files read as empty.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::ResourceSample;
use crate::process::unix::sys::sysconf;

// Fields of a `stat` file, as proc(5) numbers them.
const STATE: usize = 3;
const PARENT: usize = 4;
/// The user and system time of the process, and of the children that it has waited for.
const CPU_TICKS: [usize; 4] = [14, 15, 16, 17];
const RESIDENT_PAGES: usize = 24;

const LARGEST_GUARD_KIB: u64 = 64;

/// Lists every descendant of the supervisor, with parents before their children.
pub fn members(leader: u32) -> Vec<u32> {
    let supervisor = std::process::id();
    let mut members = children(supervisor);
    // Some kernels do not list children.
    if members.is_empty() && Stat::of(leader).number(PARENT) == u64::from(supervisor) {
        members.push(leader);
    }
    let mut next = 0;
    while next < members.len() {
        for child in children(members[next]) {
            // A child whose parent thread ends meanwhile is listed under another thread too.
            if !members.contains(&child) {
                members.push(child);
            }
        }
        next += 1;
    }
    members
}

/// Measures the program now. Memory use below `peak_kib` may be under-reported, which saves time.
pub fn sample(leader: u32, peak_kib: u64) -> ResourceSample {
    let members = members(leader);
    let mut sample = ResourceSample::default();
    let mut resident_sum_kib = 0;
    for &pid in &members {
        let stat = Stat::of(pid);
        for field in CPU_TICKS {
            let millis = stat.number(field) * 1000 / sysconf(libc::_SC_CLK_TCK);
            sample.cpu += Duration::from_millis(millis);
        }
        let resident_kib = stat.number(RESIDENT_PAGES) * sysconf(libc::_SC_PAGESIZE) / 1024;
        resident_sum_kib += resident_kib;
        sample.memory_kib = sample.memory_kib.max(resident_kib);
        sample.runnable = sample.runnable || is_runnable(pid);
    }
    if members.len() > 1 && resident_sum_kib > peak_kib {
        sample.memory_kib = sample.memory_kib.max(joint_memory_kib(&members, peak_kib));
    }
    sample
}

/// Returns the size of the largest stack. Only resident pages count, so an unused array does not.
pub fn stack_kib(leader: u32) -> u64 {
    let mut largest = 0;
    for pid in members(leader) {
        let maps = fs::read(format!("/proc/{pid}/smaps")).unwrap_or_default();
        let mut follows_guard = false;
        for region in regions(&String::from_utf8_lossy(&maps)) {
            // Another thread's stack has no name. It lies above a guard page and, from Linux 6.7,
            // has the flag for "no huge pages", which keeps it from merging with data.
            if region.contains(" [stack]\n") || (follows_guard && region.contains(" nh ")) {
                largest = largest.max(first_size_kib(&region, "Rss:"));
            }
            follows_guard =
                region.contains(" ---p ") && first_size_kib(&region, "Size:") <= LARGEST_GUARD_KIB;
        }
    }
    largest
}

/// Splits an `smaps` file into the text of each memory region.
fn regions(maps: &str) -> Vec<String> {
    let mut regions = Vec::new();
    let mut region = String::new();
    for line in maps.split_inclusive('\n') {
        region.push_str(line);
        if line.starts_with("VmFlags:") {
            regions.push(std::mem::take(&mut region));
        }
    }
    regions
}

/// Returns the memory that several processes hold together. This is slow, because the kernel walks
/// all their pages.
fn joint_memory_kib(members: &[u32], peak_kib: u64) -> u64 {
    let mut shares = Vec::new();
    let mut total = 0;
    for &pid in members {
        if !borrows_parents_memory(pid) {
            let share = share_kib(pid);
            shares.push((pid, share));
            total += share;
        }
    }
    if total <= peak_kib {
        return total;
    }
    // If a process ended meanwhile, its share passed to the others and was counted twice.
    let mut confirmed = 0;
    for (pid, share) in shares {
        confirmed += share.min(share_kib(pid));
    }
    confirmed
}

/// Returns the process's resident memory, with each page divided among those that share it (PSS).
fn share_kib(pid: u32) -> u64 {
    let text = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).unwrap_or_default();
    first_size_kib(&text, "Pss:")
}

/// Parses the size in the first line that starts with `label`, as in `Rss: 132 kB`.
fn first_size_kib(text: &str, label: &str) -> u64 {
    for line in text.lines() {
        if let Some(size) = line.strip_prefix(label) {
            return size.trim_end_matches("kB").trim().parse().unwrap_or(0);
        }
    }
    0
}

/// Whether the process is between `vfork` and `exec`. It then shares its parent's memory, and both
/// report all of it.
fn borrows_parents_memory(pid: u32) -> bool {
    const KCMP_VM: libc::c_int = 1;
    let parent = Stat::of(pid).number(PARENT) as u32;
    // SAFETY: this `kcmp` takes no pointers.
    let order = unsafe { libc::syscall(libc::SYS_kcmp, pid, parent, KCMP_VM, 0usize, 0usize) };
    if order >= 0 {
        return order == 0;
    }
    // Containers often forbid `kcmp`. Sizes that are equal to the page are nearly as good a sign.
    let sizes = |pid: u32| fs::read(format!("/proc/{pid}/statm")).unwrap_or_default();
    sizes(pid) == sizes(parent)
}

fn is_runnable(pid: u32) -> bool {
    threads(pid).iter().any(|thread| Stat::read(thread).field(STATE) == "R")
}

fn children(pid: u32) -> Vec<u32> {
    let mut children = Vec::new();
    for thread in threads(pid) {
        let listed = fs::read_to_string(thread.join("children")).unwrap_or_default();
        for word in listed.split_whitespace() {
            if let Ok(child) = word.parse() {
                children.push(child);
            }
        }
    }
    children
}

/// Lists the /proc folder of each of the process's threads.
fn threads(pid: u32) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(format!("/proc/{pid}/task")) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// The `stat` file of a process or a thread, from its third field on.
struct Stat(String);

impl Stat {
    fn of(pid: u32) -> Stat {
        Stat::read(Path::new(&format!("/proc/{pid}")))
    }

    fn read(folder: &Path) -> Stat {
        let bytes = fs::read(folder.join("stat")).unwrap_or_default();
        // The second field is a name in brackets, which may hold any byte.
        match String::from_utf8_lossy(&bytes).rsplit_once(") ") {
            Some((_, after_name)) => Stat(after_name.to_string()),
            None => Stat(String::new()),
        }
    }

    fn field(&self, field: usize) -> &str {
        self.0.split(' ').nth(field - STATE).unwrap_or("")
    }

    fn number(&self, field: usize) -> u64 {
        self.field(field).parse().unwrap_or(0)
    }
}
