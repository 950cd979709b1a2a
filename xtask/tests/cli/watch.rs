//! `test --watch`.

use crate::support::{Running, SUM, Sandbox, eventually};

#[test]
fn a_save_judges_again_only_what_it_affects() {
    let sandbox = Sandbox::workspace();
    sandbox.problem("other", SUM);
    let running = Running::start(sandbox.command("test --watch"));
    assert!(running.until("Watching").contains("4 passed"));
    sandbox.write("crates/sum/src/main.rs", SUM.replace("a + b", "a - b"));
    assert!(!running.until("0 passed, 2 failed").contains("other"));
    sandbox.write("problems/other/negative.out", "8\n");
    running.until("other: wrong answer on negative");
}

#[test]
fn a_save_during_a_run_is_not_lost() {
    let sandbox = Sandbox::empty();
    sandbox.case("cases/1", "", "second\n");
    let (started, saved) = (sandbox.root.join("started"), sandbox.root.join("saved"));
    let waits = format!(
        "fn main() {{ std::fs::write({started:?}, \"\").unwrap(); \
         while std::fs::metadata({saved:?}).is_err() {{}} }}"
    );
    sandbox.write("a.rs", waits);
    let watch = "test --watch --solution a.rs --cases cases --time-limit-ms 60000";
    let running = Running::start(sandbox.command(watch));
    eventually("the first run", || started.exists());
    // As editors save: by putting a new file in its place.
    sandbox.write("next", "fn main() { println!(\"second\") }");
    std::fs::rename(sandbox.root.join("next"), sandbox.root.join("a.rs")).unwrap();
    sandbox.write("saved", "");
    assert!(running.until("1 passed").contains("1 failed"));
}

#[test]
fn a_report_stays_whole_and_is_no_save_itself() {
    let sandbox = Sandbox::workspace();
    sandbox.xtask("test --watch summ").exits(2).says("the nearest is `sum`");
    sandbox.problem("other", SUM);
    let running = Running::start(sandbox.command("test --watch --junit problems/sum/report.xml"));
    running.until("Watching");
    for (path, count) in [("other/negative.out", "3 passed"), ("sum/negative.out", "2 passed")] {
        sandbox.write("next", "8\n");
        std::fs::rename(sandbox.root.join("next"), sandbox.root.join("problems").join(path))
            .unwrap();
        assert!(running.until("Watching").contains(count));
    }
    assert!(sandbox.read("problems/sum/report.xml").contains("tests=\"4\" failures=\"2\""));
}
