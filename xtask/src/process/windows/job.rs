//! A job object, which holds a program and all the processes that it starts.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
    WaitForSingleObject,
};

const MAX_PROCESSES: usize = 1024;
/// How many times to look whether the killed processes have gone, a millisecond apart.
const KILL_ROUNDS: u32 = 5000;

// std does not hand out a child's thread, which `ResumeThread` would need.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_PROCESSES],
}

/// Windows kills the job's processes when this handle closes, and so also when the runner dies.
pub struct Job(OwnedHandle);

impl Job {
    /// Starts `command` suspended, so that it can start nothing before it is in the job.
    pub fn start(mut command: Command) -> io::Result<(Job, Child)> {
        // SAFETY: both arguments may be null, and the new handle has no other owner.
        let handle = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = Job(handle.try_into().map_err(|_| io::Error::last_os_error())?);
        // The second flag keeps a crash from waiting in a dialog box.
        job.set_flags(
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
        )?;

        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let process = child.as_raw_handle();
        // SAFETY: both handles are open.
        let is_running = unsafe {
            AssignProcessToJobObject(job.0.as_raw_handle(), process) != 0
                && NtResumeProcess(process) >= 0
        };
        if !is_running {
            let error = io::Error::last_os_error();
            _ = child.kill();
            return Err(error);
        }
        Ok((job, child))
    }

    /// The CPU time of all processes that have ever been in the job.
    pub fn cpu(&self) -> Duration {
        let used = self.accounting();
        Duration::from_nanos(100 * (used.TotalUserTime + used.TotalKernelTime) as u64)
    }

    /// The resident memory of the living processes: their sum now, or one's peak if that is more.
    ///
    /// The job's own peak counts committed memory, which includes stacks and heaps never touched.
    pub fn memory_kib(&self) -> u64 {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; MAX_PROCESSES] };
        self.query(JobObjectBasicProcessIdList, &mut list);
        let (mut sum, mut peak) = (0, 0);
        for process in list.ids.iter().take(list.listed as usize).filter_map(|&id| open(id as u32))
        {
            let memory = memory_of(&process);
            sum += memory.WorkingSetSize;
            peak = peak.max(memory.PeakWorkingSetSize);
        }
        sum.max(peak) as u64 / 1024
    }

    /// Kills all processes, and waits until they have gone and closed their files.
    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        for _ in 0..KILL_ROUNDS {
            if self.accounting().ActiveProcesses == 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Lets the remaining processes outlive the job.
    pub fn release(&self) -> io::Result<()> {
        self.set_flags(0)
    }

    fn set_flags(&self, flags: JOB_OBJECT_LIMIT) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = flags;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size describe `limits`, which is what this class takes.
        let is_set = unsafe {
            SetInformationJobObject(self.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        };
        if is_set == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
    }

    fn accounting(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut accounting = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        self.query(JobObjectBasicAccountingInformation, &mut accounting);
        accounting
    }

    /// Leaves `answer` as it is on failure.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the pointer and the size describe `answer`, which is integers throughout.
        unsafe {
            QueryInformationJobObject(job, class, (answer as *mut T).cast(), size, null_mut())
        };
    }
}

/// Returns as soon as the process ends, or after `timeout`.
pub fn wait_for(process: &Child, timeout: Duration) {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), timeout.as_millis() as u32) };
}

/// The peak resident memory of one process, which may have ended.
pub fn peak_memory_kib(process: &Child) -> u64 {
    memory_of(process).PeakWorkingSetSize as u64 / 1024
}

fn open(id: u32) -> Option<OwnedHandle> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the call takes no pointers, and the new handle has no other owner.
    unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id)) }.try_into().ok()
}

/// Returns all zeros on failure.
fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the pointer and the size describe `memory`.
    unsafe { GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory
}
