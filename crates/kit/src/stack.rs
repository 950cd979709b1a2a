//! Room for deep recursion on every system.

/// Calls `work` on a thread with a large stack, if the runner asks for that. It does so where the
/// main thread cannot have one, as on macOS and Windows.
pub fn with_large_stack(work: impl FnOnce() + Send) {
    let wanted = std::env::var("XTASK_STACK_BYTES").ok().and_then(|bytes| bytes.parse().ok());
    let Some(bytes) = wanted else { return work() };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name("main".to_string()).stack_size(bytes);
        let thread = thread.spawn_scoped(scope, work).expect("room for a stack");
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    });
}
