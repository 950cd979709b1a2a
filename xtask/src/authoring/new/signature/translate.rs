//! Rewrites a signature in annotated Python, or in Java, as one in Rust.

use anyhow::{Context, Result, bail, ensure};
use heck::ToSnakeCase;
use regex_lite::Regex;

use crate::calls::{MAX_TYPE_DEPTH, NodeKind};

const ADVICE: &str = "copy the site's signature in Rust, in annotated Python or in Java, such as \
                      `def twoSum(self, nums: List[int], target: int) -> List[int]:`";
pub const NODES: [&str; 3] = ["ListNode", "TreeNode", "Node"];

/// A function or a constructor, with its types still in its own language.
struct Foreign {
    class: Option<String>,
    /// `new` for a constructor.
    name: String,
    parameters: Vec<(String, String)>,
    /// `None` if the function returns nothing.
    result: Option<String>,
}

/// Returns a text that is Rust already as it is.
pub fn to_rust(text: &str) -> Result<String> {
    let comments = r#"(?ms)/\*.*?\*/|//[^\n]*|#[^\n]*|""".*?"""|'{3}.*?'{3}|^```[^\n]*"#;
    let code = regex(comments).replace_all(text, " ");
    let has = |pattern: &str| regex(pattern).is_match(&code);
    let functions = if has(r"\bfn\s+\w") {
        return Ok(text.to_string());
    } else if has(r"\bdef\s+\w+\s*\(") {
        python(&code)?
    } else if has(r"\b(func|fun|function|var|const|let|vector|string|bool)\b\s*[\w<(&]|public:|::")
    {
        bail!("this signature is in a language that cannot be read; {ADVICE}")
    } else {
        java(&code)?
    };
    ensure!(!functions.is_empty(), "the signature has no function; {ADVICE}");

    let is_class = functions.iter().any(|it| it.name == "new");
    let mut rust = String::new();
    for function in functions.iter().filter(|it| it.class == functions[0].class) {
        rust += &heading(function, is_class).with_context(|| format!("in `{}`", function.name))?;
    }
    Ok(format!("impl {} {{\n{rust}}}", functions[0].class.as_deref().unwrap_or("Solution")))
}

/// Sites give one name to several kinds of nodes. This puts `kit`'s name for the kind into `rust`.
/// The words of the `pasted` text tell the kind: those of the node's definition, or of the function.
pub fn with_node_kinds(rust: &str, pasted: &str) -> Result<String> {
    let words = pasted.to_snake_case();
    let has = |word: &str| words.split('_').any(|it| it == word);
    let node = |kind: NodeKind| format!("Rc<RefCell<{}>>", kind.rust_name());
    let shared = |name: &str| regex(&format!(r"Rc<\s*RefCell<\s*{name}\s*>\s*>"));
    let mut rust = shared("ListNode").replace_all(rust, node(NodeKind::Cycle)).into_owned();
    // A list in a `Box` cannot have a cycle, so one who wrote that in Rust meant it.
    if has("cycle") && !pasted.contains("Box<ListNode>") {
        rust = rust.replace("Box<ListNode>", &node(NodeKind::Cycle));
    }
    if !shared("Node").is_match(&rust) {
        return Ok(rust);
    }
    let kind = match (has("neighbors") || has("graph"), has("random")) {
        (true, false) => NodeKind::Graph,
        (false, true) => NodeKind::Random,
        _ => bail!(
            "the signature does not tell what a `Node` holds; write `GraphNode` for one with \
             `neighbors`, or `RandomNode` for one with `next` and `random`"
        ),
    };
    Ok(shared("Node").replace_all(&rust, node(kind)).into_owned())
}

fn python(code: &str) -> Result<Vec<Foreign>> {
    let item = regex(
        r"(?m)^class\s+(?<class>\w+)|^(?<indent>[ \t]*)def\s+(?<name>\w+)\s*\((?<list>[^)]*)\)(?:\s*->(?<result>[^:\n]+))?",
    );
    let (mut functions, mut class, mut outermost) = (Vec::new(), None, None);
    for found in item.captures_iter(code) {
        if let Some(name) = found.name("class") {
            (class, outermost) = (Some(name.as_str().to_string()), None);
            continue;
        }
        let (name, indent) = (&found["name"], found["indent"].len());
        class.take_if(|_| indent == 0);
        let is_nested = indent > *outermost.get_or_insert(indent);
        let is_private = name.starts_with('_') && name != "__init__";
        if is_nested || is_private || class.as_deref().is_some_and(|it| NODES.contains(&it)) {
            continue;
        }
        let mut parameters = Vec::new();
        for parameter in split_list(&found["list"]).into_iter().filter(|it| *it != "self") {
            let (parameter, ty) = parameter.split_once(':').with_context(|| {
                format!(
                    "`{parameter}` of `{name}` has no type; add one, as in `{parameter}: List[int]`"
                )
            })?;
            parameters.push((
                parameter.trim().to_string(),
                ty.split('=').next().unwrap_or(ty).to_string(),
            ));
        }
        let result = found.name("result").map(|it| it.as_str().trim().to_string());
        ensure!(
            result.is_some() || name == "__init__",
            "`{name}` has no result type; add one, as in `-> int`, or `-> None` if it changes a list in place"
        );
        let name = if name == "__init__" { "new" } else { name }.to_string();
        let result = result.filter(|it| it != "None");
        functions.push(Foreign { class: class.clone(), name, parameters, result });
    }
    Ok(functions)
}

fn java(code: &str) -> Result<Vec<Foreign>> {
    let item = regex(
        r"\bclass\s+(?<class>\w+)|(?<start>[\w<>\[\], \t]*?)\b(?<name>\w+)\s*\((?<list>[^()]*)\)|[{}]",
    );
    let (mut functions, mut class, mut depth) = (Vec::new(), None::<String>, 0);
    for found in item.captures_iter(code) {
        depth += i32::from(&found[0] == "{") - i32::from(&found[0] == "}");
        if let Some(name) = found.name("class").filter(|_| depth == 0) {
            class = Some(name.as_str().to_string());
        }
        let Some(name) = found.name("name").map(|it| it.as_str()) else { continue };
        let words: Vec<&str> = found["start"].split_whitespace().collect();
        let is_skipped = words.contains(&"private") || words.contains(&"new") || name == "main";
        if is_skipped
            || depth != i32::from(class.is_some())
            || class.as_deref().is_some_and(|it| NODES.contains(&it))
        {
            continue;
        }
        let result: String =
            words.into_iter().filter(|it| !["public", "static", "final"].contains(it)).collect();
        let mut parameters = Vec::new();
        for parameter in split_list(&found["list"]) {
            let (ty, parameter) = parameter
                .trim_start_matches("final ")
                .rsplit_once(char::is_whitespace)
                .with_context(|| format!("`{parameter}` of `{name}` has no type; {ADVICE}"))?;
            let brackets = parameter.find('[').unwrap_or(parameter.len());
            parameters.push((
                parameter[..brackets].to_string(),
                format!("{ty}{}", &parameter[brackets..]),
            ));
        }
        let name = if class.as_deref() == Some(name) { "new" } else { name }.to_string();
        ensure!(name == "new" || !result.is_empty(), "`{name}` has no result type; {ADVICE}");
        let result = Some(result).filter(|it| !it.is_empty() && it != "void");
        functions.push(Foreign { class: class.clone(), name, parameters, result });
    }
    Ok(functions)
}

fn heading(Foreign { name, parameters, result, .. }: &Foreign, is_class: bool) -> Result<String> {
    let mut list = Vec::from_iter((is_class && name != "new").then(|| "&self".to_string()));
    // A function that returns nothing changes its first list or tree in place.
    let mut changes_one = !is_class && result.is_none();
    for (name, ty) in parameters {
        let ty = rust_type(ty, 1)?;
        let is_changed =
            (ty.starts_with("Vec<") || ty.contains("Node>")) && std::mem::take(&mut changes_one);
        list.push(format!("{name}: {}{ty}", if is_changed { "&mut " } else { "" }));
    }
    let result = result.as_deref().map(|ty| rust_type(ty, 1)).transpose()?;
    Ok(format!("fn {name}({}) -> {};\n", list.join(", "), result.as_deref().unwrap_or("()")))
}

/// Translates a type of either language.
fn rust_type(written: &str, level: usize) -> Result<String> {
    ensure!(
        level <= MAX_TYPE_DEPTH,
        "a type is nested more than {MAX_TYPE_DEPTH} levels deep; use a flatter type"
    );
    let written = written.trim().trim_matches(['"', '\'']);
    let inner = |text: &str| rust_type(text, level + 1);
    let optional = |text: &str| {
        inner(text).map(|it| if it.starts_with("Option<") { it } else { format!("Option<{it}>") })
    };
    if let Some(item) = written.strip_suffix("[]") {
        return Ok(format!("Vec<{}>", inner(item)?));
    }
    if let Some(item) = written.strip_suffix("None").and_then(|it| it.trim_end().strip_suffix('|'))
    {
        return optional(item);
    }
    let (name, arguments) = match written.split_once(['[', '<']) {
        Some((name, rest)) => (name, split_list(rest.strip_suffix([']', '>']).unwrap_or(rest))),
        None => (written, Vec::new()),
    };
    Ok(match (name.trim().rsplit('.').next().unwrap_or(name), &arguments[..]) {
        ("int" | "Integer", []) => "i32".into(),
        ("long" | "Long", []) => "i64".into(),
        ("float" | "double" | "Float" | "Double", []) => "f64".into(),
        ("bool" | "boolean" | "Boolean", []) => "bool".into(),
        ("char" | "Character", []) => "char".into(),
        ("str" | "String", []) => "String".into(),
        ("ListNode", []) => "Option<Box<ListNode>>".into(),
        (node @ ("TreeNode" | "Node" | "GraphNode" | "RandomNode" | "CycleNode"), []) => {
            format!("Option<Rc<RefCell<{node}>>>")
        }
        ("List" | "list" | "ArrayList", [item]) => format!("Vec<{}>", inner(item)?),
        ("Optional", [item]) => optional(item)?,
        ("Tuple" | "tuple", fields @ [_, _, ..]) => {
            format!(
                "({})",
                fields.iter().map(|it| inner(it)).collect::<Result<Vec<_>>>()?.join(", ")
            )
        }
        _ => bail!(
            "the type `{written}` is not supported; a signature may have numbers, booleans, characters, \
             strings, lists, arrays, tuples, Optional, ListNode, TreeNode and Node"
        ),
    })
}

/// Splits at the commas that are outside brackets.
fn split_list(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |letter: char| {
        depth += i32::from("[<".contains(letter)) - i32::from("]>".contains(letter));
        letter == ',' && depth == 0
    };
    text.split(is_separator).map(str::trim).filter(|it| !it.is_empty()).collect()
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}
