//! The file that an attempt starts from. In Rust it is derived from the reference, not stored.

use std::path::Path;

use anyhow::Result;
use syn::spanned::Spanned;
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, UseTree, Visibility};

use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::support::files;
use crate::support::syntax::{RustFile, edited, range_of, tokens, words};

const OUTLINE_HEADING: &str = "What you are given:";

/// None unless the reference hands a `solve`, or a type that it implements, to its library.
pub fn typed(problem: &Problem) -> Result<Option<String>> {
    let Some(library) = problem.package.library() else { return Ok(None) };
    let library_name = problem.package.name.replace('-', "_");
    let library = RustFile::read(&library)?;
    let reference = RustFile::read(&problem.reference().source)?;
    let Some(main) = reference.function("main") else { return Ok(None) };
    let mut main = without_attributes(&reference, main, &main.attrs).to_string();
    if library.items.is_empty() || !words(&main).contains(&library_name.as_str()) {
        return Ok(None);
    }
    let Some(mut task) = task(&reference, &main) else { return Ok(None) };
    // The name that the reference gives its function may tell the technique.
    if let Some(name) = Signature::handed_to_run(&reference)
        && reference.function(&name).is_some()
    {
        task = task.replacen(&format!("fn {name}"), "fn solve", 1);
        main = main.replace(&format!("run({name})"), "run(solve)");
    }

    let aliases = aliases(&reference, &task);
    let code = format!("{aliases}{task}");
    let mut given = outline(&library, |_| true);
    let mut imports = imports(&reference, &library_name, &words(&code));
    if !given.is_empty() {
        imports.push(format!("use {library_name}::*;\n"));
    }
    for (name, dir) in problem.package.dependencies()? {
        let Some(dir) = dir else { continue };
        let (parts, names) = mentioned_in(&dir, &format!("{code}\n{}", given.join("\n")))?;
        given.extend(parts);
        if !names.is_empty() {
            let name = name.replace('-', "_");
            imports.retain(|line| !line.starts_with(&format!("use {name}::")));
            imports.push(match &names[..] {
                [only] => format!("use {name}::{only};\n"),
                _ => format!("use {name}::{{{}}};\n", names.join(", ")),
            });
        }
    }
    imports.sort_by_key(|line| (!line.starts_with("use std"), line.clone()));

    let brief = library.function("run").map(|run| library.attributes(&run.attrs, "///"));
    let (imports, brief) = (imports.concat(), brief.unwrap_or_default());
    let mut text = format!("{imports}\n{aliases}{brief}{task}\n{main}\n");
    if !given.is_empty() {
        for line in format!("{OUTLINE_HEADING}\n\n{}", given.join("\n\n")).lines() {
            text += format!("\n// {line}").trim_end();
        }
        text.push('\n');
    }
    Ok(Some(text.trim_start().to_string()))
}

/// An attempt less the comment in which its starter outlined the library.
pub fn without_outline(attempt: &str) -> String {
    let heading = format!("// {OUTLINE_HEADING}");
    let (mut code, mut is_outline) = (String::new(), false);
    for line in attempt.split_inclusive('\n') {
        let goes_on = is_outline && (line.starts_with("// ") || line.trim_end() == "//");
        is_outline = goes_on || line.trim_end() == heading;
        if !is_outline {
            code += line;
        }
    }
    code
}

/// The outline of each type of the crate in `dir` that `code` mentions, or that those do in turn,
/// and their names. A name that `code` defines is its own.
fn mentioned_in(dir: &Path, code: &str) -> Result<(Vec<String>, Vec<String>)> {
    let mut paths = files::entries(&dir.join("src"))?;
    paths.retain(|path| files::extension(path) == "rs");
    paths.sort();
    let sources = paths.iter().map(|path| RustFile::read(path)).collect::<Result<Vec<_>>>()?;
    let outlines = |wanted: &dyn Fn(&str) -> bool| -> Vec<String> {
        sources.iter().flat_map(|source| outline(source, wanted)).collect()
    };
    let own_words = words(code);
    let is_own = |name: &str| {
        ["type", "struct", "enum"]
            .iter()
            .any(|&kind| own_words.windows(2).any(|it| it == [kind, name]))
    };
    let mut parts = Vec::new();
    loop {
        let shown = format!("{code}\n{}", parts.join("\n"));
        let mut mentioned = words(&shown);
        mentioned.retain(|name| !is_own(name));
        let more = outlines(&|name| mentioned.contains(&name));
        if more == parts {
            mentioned.sort();
            mentioned.dedup();
            mentioned.retain(|word| !outlines(&|name| name == *word).is_empty());
            return Ok((parts, mentioned.into_iter().map(String::from).collect()));
        }
        parts = more;
    }
}

/// What the user fills in: `solve`, or else a type that `main` names, with its trait's methods.
fn task(reference: &RustFile, main: &str) -> Option<String> {
    let handed = Signature::handed_to_run(reference).and_then(|name| reference.function(&name));
    if let Some(solve) = handed.or(reference.function("solve")) {
        return Some(emptied(reference, &solve.sig, ""));
    }
    for item in &reference.items {
        let Item::Impl(design) = item else { continue };
        let name = reference.text_of(&design.self_ty);
        if design.trait_.is_some() && words(main).contains(&name) {
            let members = design.items.iter().map(|member| match member {
                ImplItem::Fn(method) => emptied(reference, &method.sig, "    "),
                other => format!("    {}\n", reference.text_of(other)),
            });
            let members = members.collect::<Vec<_>>().join("\n");
            let fields = "    // Your fields. What the methods do is told below.";
            let head = head(reference, design);
            return Some(format!("struct {name} {{\n{fields}\n}}\n\n{head} {{\n{members}}}\n"));
        }
    }
    None
}

/// A function with nothing done, and no `mut` on an argument: which ones change would be a hint.
fn emptied(file: &RustFile, signature: &syn::Signature, indent: &str) -> String {
    let signature = file.text_of(signature);
    let mut cuts = Vec::new();
    for run in tokens(signature).windows(3) {
        if matches!(run[0].text, "(" | ",") && run[1].text == "mut" {
            cuts.push((run[1].range.start..run[2].range.start, String::new()));
        }
    }
    format!("{indent}{} {{\n{indent}    todo!()\n{indent}}}\n", edited(signature, cuts))
}

/// The reference's type aliases that the task mentions, or that those do in turn.
fn aliases(reference: &RustFile, task: &str) -> String {
    let mut unused = Vec::new();
    for item in &reference.items {
        if let Item::Type(alias) = item {
            let code = without_attributes(reference, alias, &alias.attrs);
            unused.push((alias.ident.to_string(), code));
        }
    }
    let mut text = String::new();
    loop {
        let mentioned = [words(task), words(&text)].concat();
        let next = unused.iter().position(|(name, _)| mentioned.contains(&name.as_str()));
        let Some(index) = next else { return text };
        text = format!("{}\n\n{text}", unused.remove(index).1);
    }
}

/// Those of the reference's imports that the task mentions. The others would tell how it is solved.
fn imports(reference: &RustFile, library: &str, mentioned: &[&str]) -> Vec<String> {
    let mut imports = Vec::new();
    for item in &reference.items {
        if let Item::Use(import) = item
            && let Some(path) = pruned(&import.tree, "", mentioned)
            && words(&path).first() != Some(&library)
        {
            imports.push(format!("use {path};\n"));
        }
    }
    imports
}

/// What follows `parent::` in an import, less the names that are not `mentioned`.
fn pruned(tree: &UseTree, parent: &str, mentioned: &[&str]) -> Option<String> {
    let keep_if = |name: &str, text: String| mentioned.contains(&name).then_some(text);
    match tree {
        UseTree::Glob(_) => Some("*".to_string()),
        UseTree::Name(leaf) if leaf.ident == "self" => keep_if(parent, "self".to_string()),
        UseTree::Name(leaf) => keep_if(&leaf.ident.to_string(), leaf.ident.to_string()),
        UseTree::Rename(leaf) => {
            keep_if(&leaf.rename.to_string(), format!("{} as {}", leaf.ident, leaf.rename))
        }
        UseTree::Path(path) => {
            let name = path.ident.to_string();
            Some(format!("{name}::{}", pruned(&path.tree, &name, mentioned)?))
        }
        UseTree::Group(group) => {
            let kept: Vec<String> =
                group.items.iter().filter_map(|tree| pruned(tree, parent, mentioned)).collect();
            match &kept[..] {
                [] => None,
                [only] if !only.starts_with("self") => Some(only.clone()),
                _ => Some(format!("{{{}}}", kept.join(", "))),
            }
        }
    }
}

/// The public types and constants with a `wanted` name, and the signatures of their methods.
fn outline(file: &RustFile, wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let mut parts = Vec::new();
    for item in &file.items {
        let (attributes, visibility, name) = match item {
            Item::Struct(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Enum(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Const(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Type(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Trait(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Impl(block) => {
                let owner = words(file.text_of(&block.self_ty));
                let methods = public_methods(file, block);
                if !methods.is_empty() && owner.first().is_some_and(|name| wanted(name)) {
                    parts.push(format!("{} {{\n{methods}}}", head(file, block)));
                }
                continue;
            }
            _ => continue,
        };
        if is_public(visibility) && wanted(&name.to_string()) {
            let mut code = without_attributes(file, item, attributes);
            if let Item::Struct(it) = item
                && let Fields::Named(fields) = &it.fields
                && !fields.named.iter().any(|field| is_public(&field.vis))
            {
                code = code.trim_end_matches(file.text_of(fields)).trim_end();
            }
            let documentation = file.attributes(attributes, "///");
            parts.push(documentation + &file.attributes(attributes, "#[derive") + code);
        }
    }
    parts
}

fn public_methods(file: &RustFile, block: &ItemImpl) -> String {
    let mut methods = String::new();
    for member in &block.items {
        if let ImplItem::Fn(method) = member
            && is_public(&method.vis)
        {
            methods += &format!("    pub {};\n", file.text_of(&method.sig));
        }
    }
    methods
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// From `impl` to the opening brace.
fn head<'a>(file: &'a RustFile, block: &ItemImpl) -> &'a str {
    let brace = block.brace_token.span.open().byte_range();
    file.text[range_of(&block.impl_token).start..brace.start].trim_end()
}

fn without_attributes<'a>(file: &'a RustFile, item: &impl Spanned, all: &[Attribute]) -> &'a str {
    let mut code = file.text_of(item);
    for attribute in all {
        code = code.trim_start_matches(file.text_of(attribute)).trim_start();
    }
    code
}
