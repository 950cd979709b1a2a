//! `listen`, on a port that the system picks.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{Running, Sandbox};

fn listen(sandbox: &Sandbox, flags: &str) -> (Running, u16) {
    let running = Running::start(sandbox.command(&format!("listen --port 0 {flags}")));
    let greeting = running.until("localhost:");
    let port = greeting.split([':', '.']).nth(1).unwrap().parse().unwrap();
    (running, port)
}

/// The status of the reply.
fn send(port: u16, request: &str) -> u16 {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply.split(' ').nth(1).unwrap().parse().unwrap()
}

fn post(port: u16, origin: &str, body: impl ToString) -> u16 {
    let body = body.to_string();
    send(
        port,
        &format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ),
    )
}

fn task(name: &str, url: &str, batch_size: usize) -> Value {
    json!({
        "name": name, "url": url, "interactive": false, "timeLimit": 1000, "memoryLimit": 256,
        "tests": [{"input": "1 2\n", "output": "3\n"}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "batch": {"id": "one-click", "size": batch_size},
    })
}

const EXTENSION: &str = "chrome-extension://abc";

#[test]
fn a_contest_gives_distinct_drafts_and_once_ends_after_it() {
    let sandbox = Sandbox::workspace();
    let (mut running, port) = listen(&sandbox, "--once");
    let sent =
        [("Sum", "a"), ("Sum", "b"), ("Sum", "a"), ("미로 탐색", "c"), ("2048", "d"), ("???", "e")];
    for (name, url) in sent {
        assert_eq!(post(port, EXTENSION, task(name, url, sent.len())), 200);
    }
    assert_eq!(running.child.wait().unwrap().code(), Some(0));
    let skipped = sandbox.xtask("test --json").exits(0).json()["skipped"].clone();
    assert_eq!(skipped, json!(["miro-tamsaeg", "p-2048", "problem", "sum-2", "sum-3"]));
}

#[test]
fn a_problem_is_named_by_its_judge_and_number() {
    let sandbox = Sandbox::workspace();
    let (mut running, port) = listen(&sandbox, "--once");
    let urls = [
        "https://www.acmicpc.net/problem/2252",
        "https://codeforces.com/contest/1234/problem/B2",
        "https://atcoder.jp/contests/abc300/tasks/abc300_a",
    ];
    for url in urls {
        assert_eq!(post(port, EXTENSION, task("Sum", url, urls.len())), 200);
    }
    assert_eq!(running.child.wait().unwrap().code(), Some(0));
    let skipped = sandbox.xtask("test --json").exits(0).json()["skipped"].clone();
    assert_eq!(skipped, json!(["atcoder-abc300-a", "boj-2252", "cf-1234b2"]));
}

#[test]
fn bad_requests_and_a_stalled_client_stop_nobody() {
    let sandbox = Sandbox::workspace();
    let (running, port) = listen(&sandbox, "");
    let mut stalled = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stalled.write_all(b"POST / HTTP/1.1\r\nContent-Le").unwrap();
    for origin in ["https://example.com", "HTTP://example.com", "null"] {
        assert_eq!(post(port, origin, task("Page", "a", 1)), 403);
    }
    assert_eq!(post(port, EXTENSION, "{\"name\": 1"), 400);
    assert_eq!(send(port, "\u{1}\u{2}\r\n\r\n"), 400);
    assert_eq!(send(port, "GET / HTTP/1.1\r\n\r\n"), 405);
    assert_eq!(send(port, "POST / HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"), 413);
    assert_eq!(post(port, EXTENSION, task("Good", "a", 1)), 200);
    assert!(running.until("good: added 1 case").contains("over 16 MiB"));
    assert!(!sandbox.has("problems/page"));
}

#[test]
fn what_cannot_be_judged_as_sent_is_said_plainly() {
    let sandbox = Sandbox::workspace();
    let (running, port) = listen(&sandbox, "");
    let mut talk = task("Talk", "a", 1);
    talk["interactive"] = true.into();
    assert_eq!(post(port, EXTENSION, talk), 422);
    running.until("is interactive, which is not supported yet");
    let mut bare = task("Bare", "b", 1);
    (bare["input"], bare["tests"]) = (json!({"type": "file", "fileName": "a.in"}), json!([]));
    assert_eq!(post(port, EXTENSION, bare), 200);
    assert!(running.until("has no samples").contains("reads a file"));
}
