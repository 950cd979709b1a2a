//! The file that a Rust attempt starts from, which is derived from the problem's reference.

use std::path::Path;

use anyhow::Result;
use syn::spanned::Spanned;
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, UseTree, Visibility};

use crate::calls::Signature;
use crate::catalogue::problem::Problem;
use crate::support::files;
use crate::support::syntax::{RustFile, edited, range_of, tokens, words};

const OUTLINE_HEADING: &str = "What you are given:";

/// Returns the starter, or `None` if the reference hands no function or type to its library.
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
    // The name that the reference gives its function may give the technique away.
    if let Some(name) = Signature::passed_to_run(&reference)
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
        let (parts, names) = types_used_from(&dir, &format!("{code}\n{}", given.join("\n")))?;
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

    let run_doc = library.function("run").map(|run| library.attributes(&run.attrs, "///"));
    let (imports, run_doc) = (imports.concat(), run_doc.unwrap_or_default());
    let mut text = format!("{imports}\n{aliases}{run_doc}{task}\n{main}\n");
    if !given.is_empty() {
        for line in format!("{OUTLINE_HEADING}\n\n{}", given.join("\n\n")).lines() {
            text += format!("\n// {line}").trim_end();
        }
        text.push('\n');
    }
    Ok(Some(text.trim_start().to_string()))
}

/// Returns an attempt without the comment in which its starter outlined the library.
pub fn without_outline(attempt: &str) -> String {
    let heading = format!("// {OUTLINE_HEADING}");
    let (mut code, mut is_outline) = (String::new(), false);
    for line in attempt.split_inclusive('\n') {
        let continues = is_outline && (line.starts_with("// ") || line.trim_end() == "//");
        is_outline = continues || line.trim_end() == heading;
        if !is_outline {
            code += line;
        }
    }
    code
}

/// Returns the outlines and the names of the types of the crate in `dir` that `code` uses, directly
/// or through another type. A type that `code` defines itself is left out.
fn types_used_from(dir: &Path, code: &str) -> Result<(Vec<String>, Vec<String>)> {
    let mut paths = files::entries(&dir.join("src"))?;
    paths.retain(|path| files::extension(path) == "rs");
    paths.sort();
    let sources = paths.iter().map(|path| RustFile::read(path)).collect::<Result<Vec<_>>>()?;
    let outlines = |wanted: &dyn Fn(&str) -> bool| -> Vec<String> {
        sources.iter().flat_map(|source| outline(source, wanted)).collect()
    };
    let code_words = words(code);
    let is_defined_in_code = |name: &str| {
        ["type", "struct", "enum"]
            .iter()
            .any(|&kind| code_words.windows(2).any(|it| it == [kind, name]))
    };
    let mut parts = Vec::new();
    loop {
        let shown = format!("{code}\n{}", parts.join("\n"));
        let mut mentioned = words(&shown);
        mentioned.retain(|name| !is_defined_in_code(name));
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

/// The code that the user fills in: `solve`, or else the type that `main` names and its methods.
fn task(reference: &RustFile, main: &str) -> Option<String> {
    let passed_function =
        Signature::passed_to_run(reference).and_then(|name| reference.function(&name));
    if let Some(solve) = passed_function.or(reference.function("solve")) {
        return Some(stub(reference, &solve.sig, ""));
    }
    for item in &reference.items {
        let Item::Impl(block) = item else { continue };
        let name = reference.text_of(&block.self_ty);
        if block.trait_.is_some() && words(main).contains(&name) {
            let members = block.items.iter().map(|member| match member {
                ImplItem::Fn(method) => stub(reference, &method.sig, "    "),
                other => format!("    {}\n", reference.text_of(other)),
            });
            let members = members.collect::<Vec<_>>().join("\n");
            let fields = "    // Your fields. What the methods do is told below.";
            let head = impl_heading(reference, block);
            return Some(format!("struct {name} {{\n{fields}\n}}\n\n{head} {{\n{members}}}\n"));
        }
    }
    None
}

/// A function whose body is `todo!()`. No parameter keeps its `mut`, which would be a hint.
fn stub(file: &RustFile, signature: &syn::Signature, indent: &str) -> String {
    let signature = file.text_of(signature);
    let mut cuts = Vec::new();
    for run in tokens(signature).windows(3) {
        if matches!(run[0].text, "(" | ",") && run[1].text == "mut" {
            cuts.push((run[1].range.start..run[2].range.start, String::new()));
        }
    }
    format!("{indent}{} {{\n{indent}    todo!()\n{indent}}}\n", edited(signature, cuts))
}

/// The reference's type aliases that the task uses, directly or through another alias.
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

/// The reference's imports that the task uses. The others would give the solution away.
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

/// The part of an import after `parent::`, with only the names that are `mentioned`.
pub(super) fn pruned(tree: &UseTree, parent: &str, mentioned: &[&str]) -> Option<String> {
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
                    parts.push(format!("{} {{\n{methods}}}", impl_heading(file, block)));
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

/// The text from `impl` up to the opening brace.
fn impl_heading<'a>(file: &'a RustFile, block: &ItemImpl) -> &'a str {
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
