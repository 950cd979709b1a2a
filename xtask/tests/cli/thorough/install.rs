//! The runner away from this repository.

use std::path::Path;
use std::process::Command;

use crate::support::{self, SUM, Said, Sandbox, repository};

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Sandbox::empty()
            .xtask(&format!("completions {shell}"))
            .exits(0)
            .says("bundle")
            .says("watch");
    }
}

#[test]
#[ignore = "builds the runner twice more; .ci/full does it"]
fn an_installed_runner_judges_any_workspace_and_any_folder() {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("install/target");
    let cargo = |arguments: &str, last: &str| {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments.split(' ')).arg(last).arg("--target-dir").arg(&target);
        Said::by(cargo.current_dir(repository()).env("CARGO_INSTALL_ROOT", &target)).exits(0);
    };
    cargo("package --allow-dirty -p", "xtask");
    let unpacked = target.join(concat!("package/xtask-", env!("CARGO_PKG_VERSION")));
    for (flag, source) in [
        ("--path", unpacked.display().to_string()),
        ("xtask --git", format!("file://{}", repository().display())),
    ] {
        cargo(&format!("install --debug --locked --force {flag}"), &source);
        let (workspace, bare) = (Sandbox::workspace(), Sandbox::empty());
        let installed = |sandbox: &Sandbox, arguments: &str| {
            let mut xtask = Command::new(target.join("bin/xtask"));
            xtask
                .args(arguments.split(' '))
                .current_dir(&sandbox.root)
                .env_remove("CARGO_MANIFEST_DIR");
            Said::by(xtask.env("XDG_CACHE_HOME", sandbox.root.join("cache")))
        };
        installed(&workspace, "new fresh")
            .exits(0)
            .says("xtask test fresh")
            .never_says("cargo xtask");
        installed(&workspace, "test").exits(0).says("2 passed");
        bare.write("a.rs", SUM);
        bare.case("cases/1", "1 2\n", "3\n");
        installed(&bare, "test --solution a.rs --cases cases").exits(0);

        if support::installed("python3") {
            let catalogue = Sandbox::with_problems(&["gift-voucher"]);
            installed(&catalogue, "practice start two-sum --lang python").exits(0);
            installed(&catalogue, "practice test").exits(1).says("NotImplementedError");
            let answer = catalogue.read("problems/gift-voucher/solution.py");
            catalogue.write("practice/gift-voucher/attempt-1.py", answer);
            installed(&catalogue, "practice submit").exits(0).says("Accepted");
        }
    }
}
