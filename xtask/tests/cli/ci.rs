//! `--junit` and `--shard`.

use crate::support::{SUM, Sandbox};

#[test]
fn junit_is_xml_whatever_a_solver_printed() {
    let sandbox = Sandbox::workspace();
    let wild = r#"fn main() {
        let bytes = b"]]><&\"'\0\x1b[2J\xff\xef\xbf\xbe\r\x0c";
        std::io::Write::write_all(&mut std::io::stdout(), bytes).unwrap();
        std::io::Write::write_all(&mut std::io::stderr(), bytes).unwrap();
    }"#;
    sandbox.problem("wild", wild);
    sandbox.problem("broken", "fn main() { <&> }");
    sandbox.problem("later", SUM);
    sandbox.write("problems/later/problem.toml", "draft = true");
    sandbox.case("problems/sum/a&b's", "1", "1");
    sandbox.write("problems/sum/half.in", "1");
    sandbox.xtask("test --junit reports/out").exits(2);

    let text = sandbox.read("reports/out");
    let document = roxmltree::Document::parse(&text).unwrap();
    let totals = ["tests", "failures", "errors", "skipped"];
    let totals = totals.map(|name| document.root_element().attribute(name).unwrap());
    assert_eq!(totals, ["8", "3", "1", "1"]);
    let all = |tag: &str, attribute: &str| -> Vec<&str> {
        let nodes = document.descendants().filter(|node| node.has_tag_name(tag));
        nodes.map(|node| node.attribute(attribute).unwrap()).collect()
    };
    assert_eq!(all("failure", "type"), ["CE", "WA", "WA"]);
    assert!(all("testcase", "name").contains(&"a&b's"));
    assert!(document.descendants().filter_map(|node| node.text()).any(|it| it.contains("]]><&")));

    // An earlier report gives way, even to one of a run that judged nothing. Other files do not.
    sandbox.xtask("test nothing --junit reports/out").exits(2);
    assert!(sandbox.read("reports/out").contains("tests=\"1\" failures=\"0\" errors=\"1\""));
    sandbox.xtask("test sum --junit crates/sum/src/main.rs").exits(2).says("choose another name");
    assert_eq!(sandbox.read("crates/sum/src/main.rs"), SUM);
}

#[test]
fn shards_are_disjoint_cover_everything_and_build_only_their_own() {
    let sandbox = Sandbox::workspace();
    ["a", "b", "c", "d"].iter().for_each(|slug| sandbox.problem(slug, SUM));
    sandbox.write("problems/b/problem.toml", "draft = true");
    let shard = |index: usize| {
        let said = sandbox.xtask(&format!("test --json --case negative --shard {index}/3"));
        said.exits(0).column("problem")
    };
    assert_eq!(shard(1), ["a", "sum"]);
    assert!(sandbox.has("target/release/a.d") && !sandbox.has("target/release/c.d"));
    assert_eq!([shard(2), shard(3)], [["c"], ["d"]]);
    sandbox.xtask("check --shard 3/3").exits(0).says("1 problem sound");

    sandbox.xtask("test --shard 5/5").exits(2).says("use fewer shards");
    for bad in ["0/3", "4/3", "1/0", "1", "a/b"] {
        sandbox.xtask(&format!("test --shard {bad}")).exits(2).says("expected I/N");
    }
}
