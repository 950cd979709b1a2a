//! What a running program uses right now.

use std::time::Duration;

use crate::process::Usage;

#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// Whether some thread is on a CPU or queueing for one.
    pub runnable: bool,
}

/// The process and its descendants: their CPU time summed, and the largest one's memory.
#[cfg(target_os = "linux")]
pub fn sample(pid: u32) -> Sample {
    // SAFETY: `sysconf` takes no pointers.
    let [ticks, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let mut sample = Sample::default();
    let mut pending = vec![pid];
    while let Some(pid) = pending.pop() {
        let Ok(stat) = std::fs::read(format!("/proc/{pid}/stat")) else { continue };
        let number = |index| stat_field(&stat, index).parse::<u64>().unwrap_or(0);
        // Fields 14 to 17 are user and system time, its own and its reaped children's.
        sample.usage.cpu +=
            Duration::from_millis((14..=17).map(number).sum::<u64>() * 1000 / ticks);
        sample.usage.memory_kib = sample.usage.memory_kib.max(Some(number(24) * page / 1024));

        for thread in std::fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten()
        {
            let stat = || std::fs::read(thread.path().join("stat")).unwrap_or_default();
            sample.runnable = sample.runnable || stat_field(&stat(), 3) == "R";
            let children =
                std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            pending.extend(children.split_whitespace().flat_map(str::parse::<u32>));
        }
    }
    sample
}

/// A field as proc(5) numbers them. The second, the name, may hold any byte.
#[cfg(target_os = "linux")]
fn stat_field(stat: &[u8], index: usize) -> &str {
    let after_name = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    str::from_utf8(after_name).ok().and_then(|rest| rest.split(' ').nth(index - 2)).unwrap_or("")
}

#[cfg(target_os = "macos")]
#[expect(deprecated, reason = "libc points to another crate for one call")]
pub fn sample(pid: u32) -> Sample {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: `proc_taskinfo` is integers throughout, and both pointers are to live values.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(pid as _, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        libc::mach_timebase_info(&mut scale);
        task
    };
    let ticks = task.pti_total_user + task.pti_total_system;
    let cpu = Duration::from_nanos(ticks * u64::from(scale.numer) / u64::from(scale.denom));
    let usage =
        Usage { cpu, wall: Duration::ZERO, memory_kib: Some(task.pti_resident_size / 1024) };
    Sample { usage, runnable: task.pti_numrunning > 0 }
}

/// Elsewhere a program counts as idle, so the wall clock stops it.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn sample(_pid: u32) -> Sample {
    Sample { usage: Usage { cpu: Duration::ZERO, ..Usage::default() }, runnable: false }
}
