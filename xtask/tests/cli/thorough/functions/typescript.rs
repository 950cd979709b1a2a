//! TypeScript. What it shares with JavaScript is tested there.

use super::messages::sum_as_function;
use super::site_forms::judge;
use crate::support::{TYPESCRIPT, installed};

#[test]
fn errors_name_the_users_own_lines() {
    if !installed(TYPESCRIPT) {
        return;
    }
    let sandbox = sum_as_function();
    let head = "interface Unused {\n  size: number;\n}\n";
    let crash = format!(
        "{head}function solve(numbers: any): number[] {{\n  return numbers.a.b as number[];\n}}"
    );
    judge(&sandbox, "sum", "ts", &crash).exits(1).says("a.ts:5").says("numbers.a.b as number[]");
    judge(&sandbox, "sum", "ts", &format!("{head}let solve: = 1;"))
        .exits(1)
        .says("compile error")
        .says("a.ts:4");
}

#[test]
fn a_parameter_property_works_where_node_can_translate_it() {
    if !installed(TYPESCRIPT) {
        return;
    }
    let sandbox = sum_as_function();
    let code = "enum Kind { Sum = 3 }\nclass Box {\n  constructor(public size: number) {}\n}\n\n\n\
                const solve = (numbers: number[]) => [new Box(Kind.Sum).size];";
    let said = judge(&sandbox, "sum", "ts", code);
    if said.code != Some(0) {
        said.exits(1).says("a.ts:1").says("use Node.js 22 or 24");
        return;
    }
    judge(&sandbox, "sum", "ts", &code.replace(".size]", ".a.b]")).exits(1).says("a.ts:7");
}

#[test]
fn a_local_module_is_followed() {
    if !installed(TYPESCRIPT) {
        return;
    }
    let sandbox = sum_as_function();
    sandbox.write(
        "total.ts",
        "export const total = (all: number[]): number => all.reduce((a, b) => a + b);",
    );
    let code = "import { total } from './total.ts';\nconst solve = (numbers: number[]) => [total(numbers)];";
    judge(&sandbox, "sum", "ts", code).exits(0);
}

#[cfg(unix)]
#[test]
fn an_old_node_is_named_with_the_version_that_is_needed() {
    use crate::support::{Said, Sandbox};

    let sandbox = Sandbox::workspace();
    sandbox.write("old-node", "[ \"$1\" = --version ] && echo v20.1.0");
    sandbox.write("a.ts", "console.log(3);");
    let said = Said::by(sandbox.command("test sum --solution a.ts").env("NODE", "sh old-node"));
    said.exits(2).says("Node.js 20.1.0 is too old; install Node.js 22.15 or later");
}
