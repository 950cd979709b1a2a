//! The practice folder survives `git clean`, and the outer repository does not notice it.

use std::process::Command;

use crate::support::{SUM, Said, Sandbox};

const CLEANS: [&str; 2] = ["clean -xdf", "clean -Xdf"];

fn git_in(sandbox: &Sandbox, dir: &str, arguments: &str) -> Said {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]);
    Said::by(git.args(arguments.split(' ')).current_dir(sandbox.root.join(dir)))
}

#[track_caller]
fn git(sandbox: &Sandbox, arguments: &str) -> String {
    git_in(sandbox, ".", arguments).exits(0).stdout.clone()
}

fn committed_workspace(gitignore: &str) -> Sandbox {
    let sandbox = Sandbox::workspace();
    sandbox.write(".gitignore", format!("/target\nCargo.lock\n{gitignore}"));
    for arguments in ["init -q", "add -A", "commit -qm first"] {
        git(&sandbox, arguments);
    }
    sandbox
}

#[track_caller]
fn assert_survives_unnoticed(sandbox: &Sandbox, dir: &str) {
    let before = sandbox.snapshot(dir);
    assert!(!before.is_empty());
    git(sandbox, "add -A");
    assert_eq!(git(sandbox, "status --porcelain"), "");
    for clean in CLEANS {
        git(sandbox, clean);
        git_in(sandbox, dir, clean);
        assert_eq!(sandbox.snapshot(dir), before, "after git {clean}");
    }
}

#[test]
fn a_new_folder_survives_whether_or_not_the_workspace_ignores_it() {
    for gitignore in ["/practice\n", ""] {
        for command in ["practice start sum", "practice lang go"] {
            let sandbox = committed_workspace(gitignore);
            sandbox.xtask(command).exits(0);
            assert_survives_unnoticed(&sandbox, "practice");
            let excluded = sandbox.read(".git/info/exclude").contains("/practice/");
            assert_eq!(excluded, gitignore.is_empty());
        }
    }
}

#[test]
fn any_command_protects_a_folder_from_an_earlier_release() {
    for command in ["list", "--version", "test no-such-problem"] {
        let sandbox = committed_workspace("/practice\n");
        sandbox.write("practice/history.jsonl", include_str!("../fixtures/history-v1.jsonl"));
        sandbox.write("practice/sum/attempt-1.rs", SUM);
        sandbox.xtask(command);
        assert_survives_unnoticed(&sandbox, "practice");
    }
}

#[test]
fn the_runner_needs_no_git_to_protect_the_folder() {
    let sandbox = committed_workspace("/practice\n");
    Said::by(sandbox.command("practice lang go").env("PATH", "")).exits(0);
    assert_survives_unnoticed(&sandbox, "practice");
}

#[test]
fn a_chosen_folder_is_protected_if_git_ignores_it() {
    let sandbox = committed_workspace("/mine\n");
    Said::by(sandbox.command("practice start").env("XTASK_PRACTICE_DIR", "mine/desk")).exits(0);
    assert_survives_unnoticed(&sandbox, "mine/desk");
}

#[test]
fn a_folder_that_the_user_tracks_stays_in_the_outer_repository() {
    let sandbox = committed_workspace("");
    for command in ["practice start", "practice note more"] {
        Said::by(sandbox.command(command).env("XTASK_PRACTICE_DIR", "desk")).exits(0);
        git(&sandbox, "add -A");
        assert!(git(&sandbox, "status --porcelain").contains("desk/history.jsonl"));
        git(&sandbox, "commit -qm practice");
    }
    assert!(!sandbox.has("desk/.git"));
}

#[test]
fn a_folder_can_be_the_users_own_repository() {
    let sandbox = committed_workspace("/practice\n");
    sandbox.xtask("practice start").exits(0);
    for arguments in ["init -q", "add -f history.jsonl", "commit -qm mine"] {
        git_in(&sandbox, "practice", arguments).exits(0);
    }
    let before = sandbox.snapshot("practice/.git");
    sandbox.xtask("practice start").exits(0).never_says("warning");
    assert_eq!(sandbox.snapshot("practice/.git"), before);
}
