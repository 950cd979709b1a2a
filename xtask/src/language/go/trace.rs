//! Shortens Go's report of a stack overflow to the user's own lines.

const START: &str = "runtime: goroutine stack exceeds ";
const CALLS_SHOWN: usize = 6;

/// Returns `None` if `stderr` reports no stack overflow. A Go program cannot recover from one, so
/// the driver cannot shorten the report itself.
pub fn shorten_stack_overflow(stderr: &str) -> Option<String> {
    let (printed, report) = stderr.rsplit_once(START)?;
    // The runtime's own stack comes first, and its idle goroutines last.
    let (_, goroutine) = report.split_once(" [running")?;
    let lines: Vec<&str> = goroutine.lines().take_while(|line| !line.is_empty()).collect();
    let mut calls = Vec::new();
    for pair in lines.windows(2) {
        let (Some((name, _)), Some(location)) =
            (pair[0].rsplit_once('('), pair[1].strip_prefix('\t'))
        else {
            continue;
        };
        if !name.starts_with("runtime.") && !name.starts_with("main.whetstone") {
            let location = location.split(" +0x").next().unwrap_or(location);
            calls.push(format!("{name}\n\t{location}\n"));
        }
    }
    calls.truncate(CALLS_SHOWN);
    Some(format!(
        "{printed}fatal error: stack overflow, of which these are the last calls\n{}",
        calls.concat()
    ))
}
