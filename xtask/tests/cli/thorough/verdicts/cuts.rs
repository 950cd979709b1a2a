//! Whatever is shortened keeps the part that explains the failure, and says what it left out.

use crate::support::{Said, Sandbox, installed};

fn judge(name: &str, code: &str) -> Said {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "1 2\n", "3\n");
    sandbox.write(name, code);
    sandbox.xtask(&format!("test --cases cases --solution {name} --json"))
}

#[test]
fn debug_output_before_the_answer_is_named() {
    if installed("python3") {
        let advice = "Print debug output to standard error";
        let said = judge("a.py", "print('x\\n' * 100 + '3')");
        said.exits(1).says("… 96 printed lines left out\n    1   3").says(advice);
        let said = judge("a.py", "print('x\\n' * 100 + '4')");
        said.says("1 - 3").says("101 + 4").never_says(advice);
    }
}

#[test]
fn the_first_line_of_an_error_is_found_in_a_flood() {
    if !installed("python3") {
        return;
    }
    let reports = [
        ("==7==ERROR: AddressSanitizer: heap-buffer-overflow", "  Freed heap region: fd"),
        ("fatal error: all goroutines are asleep", "goroutine 9 [chan receive]:"),
        ("Caused by: java.lang.ArithmeticException", "\\tat Main.f(Main.java:3)"),
        ("thread main panicked at a.rs:1:1:", "a long message"),
    ];
    for (first_line, further_line) in reports {
        let text = format!("'debug ' * 99999 + '{first_line}\\n' + '{further_line}\\n' * 30000");
        let said = judge("a.py", &format!("import sys\nsys.exit({text})"));
        let message = &said.column("message")[0];
        assert!(message.contains(first_line) && message.contains(" left out"), "{message}");
        assert!(message.lines().count() < 40 && message.len() < 4000, "{message}");
    }
}

#[test]
fn a_trace_keeps_the_users_frame_and_counts_the_rest() {
    if installed("python3") {
        let frames = "'\\tat java.base/Scanner\\n' * 5 + '\\tat Main.main\\n' * 8";
        let said = judge("a.py", &format!("import sys\nsys.exit('Oops\\n' + {frames})"));
        said.says("… 2 frames left out").says("at Main.main").says("… 7 frames left out");
    }
}

#[test]
fn a_compile_error_is_found_among_thousands_of_lines() {
    if installed("cc") {
        let warnings = "#warning noise\n".repeat(500);
        let said = judge("a.c", &format!("{warnings}#error the cause\n{warnings}"));
        let message = &said.column("message")[0];
        assert!(message.contains("the cause") && message.contains("lines left out"), "{message}");
        assert!(message.lines().count() < 100, "{message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stack_is_told_from_a_bad_pointer() {
    if installed("cc") {
        let endless = "int f(volatile int n) { volatile int m = f(n + 1); return m + n; }";
        let said = judge("a.c", &format!("{endless}\nint main() {{ return f(0); }}"));
        said.says("runtime error on 1: stack overflow");
        let said = judge("a.c", "int main() { int *volatile p = 0; return *p; }");
        said.says("SIGSEGV").never_says(": stack overflow");
    }
}
