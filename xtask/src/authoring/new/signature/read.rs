//! Finds the functions in pasted code. The code is read as tokens, since it is seldom a whole file.

use anyhow::{Context, Result, anyhow, bail, ensure};
use heck::ToSnakeCase;
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use syn::{FnArg, Pat, ReturnType};

use super::translate;
use super::types::RustType;
use super::{Function, Outline, RustParameter, plain};
use crate::calls::{NodeKind, Passing};
use crate::support::nesting::{self, TooDeep};
use crate::support::syntax::plain_name;
use crate::support::text::encoding::without_page_marks;

const EXAMPLE: &str = "fn solve(nums: Vec<i32>, target: i32) -> Vec<i32>";

/// A function as it was pasted.
struct PastedFunction {
    /// The type of the `impl` block that contains the function.
    owner: Option<String>,
    is_public: bool,
    signature: syn::Signature,
}

impl Outline {
    pub fn read(text: &str) -> Result<Outline> {
        let mut found = Vec::new();
        let text = without_page_marks(text);
        let tokens = tokens(&translate::with_node_kinds(&translate::to_rust(&text)?, &text)?)?;
        if let Err(TooDeep { line, message }) = nesting::check(tokens.clone()) {
            bail!("line {line} of the signature: {message}; use a flatter type, and no body");
        }
        find_functions(tokens, None, &mut found)?;
        found.retain(|it| it.signature.ident != "main");
        // A site lists what is to be written first, and helpers may follow.
        let first = found.first().with_context(|| {
            format!("the signature has no `fn`; write it in Rust, such as `{EXAMPLE}`")
        })?;
        let owner = first.owner.clone();
        found.retain(|it| it.owner == owner);
        match owner {
            Some(class) if found.iter().any(|it| it.signature.ident == "new") => {
                Outline::of_class(class, &found)
            }
            _ => Outline::of_function(found),
        }
    }

    fn of_function(mut found: Vec<PastedFunction>) -> Result<Outline> {
        if found.iter().any(|it| it.is_public) {
            found.retain(|it| it.is_public);
        }
        let names: Vec<String> = found.iter().map(|it| it.signature.ident.to_string()).collect();
        ensure!(
            found.len() == 1,
            "the signature has several functions ({}); keep one, or for a class put them in an \
             `impl` with `fn new`",
            names.join(", ")
        );
        let solve = function("solve".to_string(), &found[0].signature)?;
        ensure!(
            solve.outputs().next().is_some(),
            "`{}` returns nothing and has no `&mut` argument, so there is nothing to judge",
            names[0]
        );
        let site_name = Some(plain_name(&found[0].signature.ident));
        Ok(Outline { class: None, site_name, functions: vec![solve] })
    }

    fn of_class(class: String, found: &[PastedFunction]) -> Result<Outline> {
        let mut functions: Vec<Function> = Vec::new();
        for PastedFunction { signature, .. } in found {
            let name = rust_name(&signature.ident);
            // A function without `self` is a helper, which no call can reach.
            if name != "new" && signature.receiver().is_none() {
                continue;
            }
            ensure!(functions.iter().all(|it| it.name != name), "`{name}` is there twice");
            let method = function(name, signature)?;
            if let Some(changed) = method.changed().next() {
                bail!("a method cannot be judged by a `&mut` argument, as `{}` is", changed.name);
            }
            functions.push(method);
        }
        ensure!(
            functions.iter().any(|method| method.result.is_some()),
            "no method of `{class}` takes `self` and returns a value, so there is nothing to judge"
        );
        functions.sort_by_key(|method| method.name != "new");
        Ok(Outline { class: Some(class), site_name: None, functions })
    }
}

/// Splits the text into tokens. The braces of an `impl` and of a body may be left open.
fn tokens(text: &str) -> Result<TokenStream> {
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    let text = lines.collect::<Vec<_>>().join("\n");
    let closed = ["\n}", "\n}}"].iter().find_map(|end| format!("{text}{end}").parse().ok());
    text.parse().or_else(|error: proc_macro2::LexError| {
        let line = error.span().start().line;
        closed.with_context(|| {
            format!(
                "line {line} of the signature has a bracket or a quote with no partner; write it \
                 in Rust, such as `{EXAMPLE}`"
            )
        })
    })
}

fn find_functions(
    stream: TokenStream,
    owner: Option<&str>,
    found: &mut Vec<PastedFunction>,
) -> Result<()> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut is_public = false;
    for (index, token) in tokens.iter().enumerate() {
        is_public |= is_word(token, "pub");
        let rest = &tokens[index + 1..];
        let head = &rest[..rest.iter().position(ends_head).unwrap_or(rest.len())];
        if is_word(token, "fn") && matches!(rest.first(), Some(TokenTree::Ident(_))) {
            let owner = owner.map(String::from);
            found.push(PastedFunction { owner, is_public, signature: signature(token, head)? });
            is_public = false;
        } else if (is_word(token, "impl") || is_word(token, "trait"))
            && let ([TokenTree::Ident(name)], Some(TokenTree::Group(body))) =
                (head, rest.get(head.len()))
            && !translate::NODES.iter().any(|node| name == node)
        {
            find_functions(body.stream(), Some(&name.to_string()), found)?;
        } else if is_word(token, "struct") {
            is_public = false;
        }
    }
    Ok(())
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

/// Whether `token` ends a function's head: a body, or the next item if there is no body.
fn ends_head(token: &TokenTree) -> bool {
    match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => ";#".contains(mark.as_char()),
        _ => is_word(token, "fn") || is_word(token, "pub"),
    }
}

/// Parses a function's head. Accepts names such as `move` and `type`, though they are keywords.
fn signature(keyword: &TokenTree, head: &[TokenTree]) -> Result<syn::Signature> {
    let mut head = head.to_vec();
    make_raw(&mut head[0]);
    if let Some(TokenTree::Group(group)) = head.get_mut(1) {
        let mut inside: Vec<TokenTree> = group.stream().into_iter().collect();
        for index in 1..inside.len() {
            if inside[index].to_string() == ":" {
                make_raw(&mut inside[index - 1]);
            }
        }
        *group = Group::new(group.delimiter(), inside.into_iter().collect());
    }
    let (line, name) = (keyword.span().start().line, head[0].to_string());
    head.insert(0, keyword.clone());
    syn::parse2(head.into_iter().collect()).map_err(|error| {
        anyhow!("line {line}: cannot read `fn {name}`: {error}; a signature reads like `{EXAMPLE}`")
    })
}

fn make_raw(token: &mut TokenTree) {
    if let TokenTree::Ident(ident) = token {
        let name = ident.to_string();
        let cannot_be_raw = ["_", "self", "Self", "super", "crate"].contains(&name.as_str());
        if syn::parse_str::<syn::Ident>(&name).is_err() && !cannot_be_raw {
            *ident = Ident::new_raw(&name, ident.span());
        }
    }
}

fn function(name: String, signature: &syn::Signature) -> Result<Function> {
    let mut function = Function { name, parameters: Vec::new(), result: None };
    for input in &signature.inputs {
        let FnArg::Typed(argument) = input else { continue };
        let name = match &*argument.pat {
            Pat::Ident(pattern) => rust_name(&pattern.ident),
            _ => format!("argument{}", function.parameters.len() + 1),
        };
        ensure!(
            function.parameters.iter().all(|other| plain(&other.name) != plain(&name)),
            "two arguments of `{}` are named `{name}`",
            signature.ident
        );
        function.parameters.push(parameter(name, &argument.ty)?);
    }
    if let ReturnType::Type(_, written) = &signature.output
        && function.name != "new"
        && !matches!(&**written, syn::Type::Tuple(unit) if unit.elems.is_empty())
    {
        function.result = Some(RustType::owned(written)?);
    }
    // On sites, a function that takes and returns a graph or random pointers makes a copy.
    for parameter in &mut function.parameters {
        let is_returned = function.result.as_ref() == Some(&parameter.ty);
        if is_returned
            && matches!(parameter.ty, RustType::Nodes(NodeKind::Graph | NodeKind::Random))
        {
            parameter.passing = Passing::Borrowed;
        }
    }
    let has_cycle = function.parameters.iter().any(|it| it.ty == RustType::Nodes(NodeKind::Cycle));
    ensure!(
        !has_cycle || function.parameters.iter().all(|it| it.name != "pos"),
        "`pos` is a part of how a list with a cycle is written, and no argument; take it out"
    );
    Ok(function)
}

fn parameter(name: String, written: &syn::Type) -> Result<RustParameter> {
    let syn::Type::Reference(reference) = written else {
        return Ok(RustParameter { name, passing: Passing::Owned, ty: RustType::owned(written)? });
    };
    let ty = RustType::borrowed(&reference.elem)?;
    if reference.mutability.is_none() {
        return Ok(RustParameter { name, passing: Passing::Borrowed, ty });
    }
    ensure!(
        ty.can_change_in_place(),
        "the type `&mut {ty}` is not supported, as not every language can change it in place; \
         return the new `{name}`"
    );
    Ok(RustParameter { name, passing: Passing::Changed, ty })
}

/// Converts a name to snake case, with no leading underscore, and with `r#` if it needs one.
fn rust_name(ident: &Ident) -> String {
    let name = plain_name(ident).to_snake_case();
    for usable in [name.clone(), format!("r#{name}")] {
        if syn::parse_str::<syn::Ident>(&usable).is_ok() {
            return usable;
        }
    }
    format!("argument{name}")
}
