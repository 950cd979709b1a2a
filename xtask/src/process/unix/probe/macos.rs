//! Measures processes on macOS with libproc. A process that has left both its parent and its group
//! is not found.

use std::time::Duration;

use super::ResourceSample;

const MAX_PROCESSES: usize = 1024;

/// A call that lists the processes of a group, or the children of a process.
type Lister = unsafe extern "C" fn(libc::pid_t, *mut libc::c_void, libc::c_int) -> libc::c_int;

/// Lists the leader's process group and all its descendants.
pub fn members(leader: u32) -> Vec<u32> {
    let mut members = list(libc::proc_listpgrppids, leader);
    if !members.contains(&leader) {
        members.push(leader);
    }
    let mut next = 0;
    while next < members.len() {
        for child in list(libc::proc_listchildpids, members[next]) {
            if !members.contains(&child) {
                members.push(child);
            }
        }
        next += 1;
    }
    members
}

pub fn sample(leader: u32, _peak_kib: u64) -> ResourceSample {
    let members = members(leader);
    let mut sample = ResourceSample::default();
    let mut footprints_kib = 0;
    for &pid in &members {
        let task = task_info(pid);
        sample.cpu += duration(task.pti_total_user + task.pti_total_system);
        sample.memory_kib = sample.memory_kib.max(task.pti_resident_size / 1024);
        sample.runnable = sample.runnable || task.pti_numrunning > 0;
        footprints_kib += footprint_kib(pid);
    }
    if members.len() > 1 {
        sample.memory_kib = sample.memory_kib.max(footprints_kib);
    }
    sample
}

fn list(lister: Lister, id: u32) -> Vec<u32> {
    let mut pids = vec![0u32; MAX_PROCESSES];
    let bytes = size_of_val(pids.as_slice()) as libc::c_int;
    // SAFETY: the pointer and the size describe `pids`.
    unsafe { lister(id as libc::pid_t, pids.as_mut_ptr().cast(), bytes) };
    pids.retain(|&pid| pid != 0);
    pids
}

/// Returns all zeros if the process has ended.
fn task_info(pid: u32) -> libc::proc_taskinfo {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: `proc_taskinfo` is integers throughout, and the pointer and the size describe one.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(pid as _, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        task
    }
}

/// Returns the memory that the system charges to the process, which leaves out shared libraries.
fn footprint_kib(pid: u32) -> u64 {
    // SAFETY: `rusage_info_v0` is integers throughout, and is what this flavour of the call fills.
    unsafe {
        let mut usage: libc::rusage_info_v0 = std::mem::zeroed();
        libc::proc_pid_rusage(pid as _, libc::RUSAGE_INFO_V0, (&raw mut usage).cast());
        usage.ri_phys_footprint / 1024
    }
}

#[expect(deprecated, reason = "libc points to another crate for one call")]
fn duration(ticks: u64) -> Duration {
    let mut scale = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live `mach_timebase_info`.
    unsafe { libc::mach_timebase_info(&mut scale) };
    Duration::from_nanos(ticks * u64::from(scale.numer) / u64::from(scale.denom))
}
