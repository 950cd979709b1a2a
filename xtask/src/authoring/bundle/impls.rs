//! Detects modules with an `impl` for a type or trait from elsewhere, which take effect without
//! being named.

use syn::{Item, ItemMod};

use super::macros;
use crate::support::syntax::{RustFile, Token, tokens};

/// Whether `module` may have such an `impl`. `left_out` tells whether a type of the library is
/// missing from the bundle.
pub fn has_foreign_impl(
    file: &RustFile,
    module: &ItemMod,
    left_out: impl Fn(&str) -> bool,
) -> bool {
    let code = file.text_of(module);
    // A macro from elsewhere could implement anything.
    if calls_other_macro(module, &macros::defined_in(code)) {
        return true;
    }
    let own = types_in(code);
    let tokens = tokens(code);
    for index in 1..tokens.len() {
        if !starts_impl(code, &tokens[index - 1], &tokens[index]) {
            continue;
        }
        let head = head_of(&tokens[index + 1..]);
        // With a path before it, a name is not the module's own.
        let is_own = |at: usize| own.contains(&head[at]) && !head[..at].ends_with(&[":"]);
        let is_for_nothing = !head.contains(&"for") && head.first().is_some_and(|it| left_out(it));
        if !(0..head.len()).any(is_own) && !is_for_nothing {
            return true;
        }
    }
    false
}

/// Returns the names of the types and traits that `code` defines.
pub fn types_in(code: &str) -> Vec<&str> {
    let tokens = tokens(code);
    let keywords = ["struct", "enum", "union", "trait"];
    let definitions = tokens.windows(2).filter(|pair| keywords.contains(&pair[0].text));
    let names = definitions.map(|pair| pair[1].text);
    names.filter(|name| name.starts_with(char::is_alphabetic)).collect()
}

fn calls_other_macro(module: &ItemMod, own_macros: &[&str]) -> bool {
    let Some((_, items)) = &module.content else { return false };
    items.iter().any(|item| match item {
        Item::Macro(call) if call.ident.is_none() => {
            !own_macros.iter().any(|name| call.mac.path.is_ident(name))
        }
        Item::Mod(inner) => calls_other_macro(inner, own_macros),
        _ => false,
    })
}

/// Whether `token` starts an `impl` block, and not an `impl Trait` type.
fn starts_impl(code: &str, before: &Token, token: &Token) -> bool {
    let between = code.get(before.range.end..token.range.start).unwrap_or_default();
    let is_in_type = [":", ">", "<", "&", ",", "mut"].contains(&before.text);
    token.text == "impl" && (between.contains('\n') || !is_in_type)
}

/// Returns the trait and the type that follow an `impl`, without its generic parameters.
fn head_of<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let (mut head, mut depth, mut previous) = (Vec::new(), 0, "");
    for token in tokens {
        match token.text {
            "{" | "where" => break,
            "<" if head.is_empty() => depth += 1,
            ">" if depth > 0 && previous != "-" => depth -= 1,
            text if depth == 0 => head.push(text),
            _ => {}
        }
        previous = token.text;
    }
    head
}
