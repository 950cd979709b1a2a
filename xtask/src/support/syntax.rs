//! Parses Rust. A file keeps its text, so that extracted parts keep their comments and layout.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{
    Attribute, Expr, ExprLit, GenericArgument, Ident, ImplItem, ImplItemFn, Item, ItemFn, Lit,
    Meta, PathArguments, Type,
};

use crate::support::{files, nesting};

pub struct RustFile {
    pub text: String,
    /// The items are empty if the text does not parse, or nests too deeply. rustc explains a syntax
    /// error better than `syn` does.
    pub items: Vec<Item>,
}

pub struct RustFunction<'a> {
    /// Such as `solve` or `Solution::two_sum`.
    pub path: String,
    pub signature: &'a syn::Signature,
    pub body: &'a str,
}

impl RustFile {
    pub fn read(path: &Path) -> Result<RustFile> {
        let text = files::read_text(path)?;
        nesting::check_file(path, &text)?;
        Ok(RustFile::parse(text))
    }

    pub fn parse(text: String) -> RustFile {
        // A site's starter ends with a doc comment, which needs an item after it.
        let padded = token_stream(&format!("{text}\nstruct End;"));
        let mut items = match padded.map(syn::parse2::<syn::File>) {
            Some(Ok(file)) => file.items,
            _ => Vec::new(),
        };
        items.pop();
        RustFile { text, items }
    }

    pub fn function(&self, name: &str) -> Option<&ItemFn> {
        self.items.iter().find_map(|item| match item {
            Item::Fn(function) if function.sig.ident == name => Some(function),
            _ => None,
        })
    }

    /// Finds a function by a path such as `solve` or `Solution::two_sum`.
    pub fn signature_of(&self, path: &str) -> Option<&syn::Signature> {
        self.functions().into_iter().find(|it| it.path == path).map(|it| it.signature)
    }

    /// The file's own functions, and those in its `impl` blocks that implement no trait.
    pub fn functions(&self) -> Vec<RustFunction<'_>> {
        let mut functions = Vec::new();
        for item in &self.items {
            match item {
                Item::Fn(ItemFn { sig, block, .. }) => {
                    let path = sig.ident.to_string();
                    functions.push(RustFunction {
                        path,
                        signature: sig,
                        body: self.text_of(block),
                    });
                }
                Item::Impl(owner) if owner.trait_.is_none() => {
                    for member in &owner.items {
                        let ImplItem::Fn(ImplItemFn { sig, block, .. }) = member else { continue };
                        let path = format!("{}::{}", type_name(&owner.self_ty), sig.ident);
                        let body = self.text_of(block);
                        functions.push(RustFunction { path, signature: sig, body });
                    }
                }
                _ => {}
            }
        }
        functions
    }

    /// Returns the source text of a part of this file. An item begins at its doc comment.
    pub fn text_of(&self, part: &impl Spanned) -> &str {
        &self.text[range_of(part)]
    }

    /// Returns the attributes that begin with `start`, one on each line. `///` gives the doc
    /// comment.
    pub fn attributes(&self, attributes: &[Attribute], start: &str) -> String {
        let written = attributes.iter().map(|attribute| self.text_of(attribute));
        written.filter(|text| text.starts_with(start)).map(|text| format!("{text}\n")).collect()
    }
}

/// Returns the text of a doc comment, without its slashes.
pub fn doc(attributes: &[Attribute]) -> String {
    let mut lines = Vec::new();
    for attribute in attributes {
        if let Meta::NameValue(pair) = &attribute.meta
            && let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &pair.value
            && pair.path.is_ident("doc")
        {
            lines.push(line.value().trim().to_string());
        }
    }
    lines.join("\n")
}

/// Returns a name without its `r#` prefix.
pub fn plain_name(ident: &Ident) -> String {
    ident.to_string().trim_start_matches("r#").to_string()
}

/// Returns `Vec` for `std::vec::Vec<i32>`, and an empty string for a type that has no name.
pub fn type_name(ty: &Type) -> String {
    last_segment(ty).map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// Returns the `T` of `Name<T>`.
pub fn type_argument(ty: &Type) -> Option<&Type> {
    let PathArguments::AngleBracketed(list) = &last_segment(ty)?.arguments else { return None };
    match list.args.first()? {
        GenericArgument::Type(argument) => Some(argument),
        _ => None,
    }
}

/// Returns `A`, `B` and `C` for `A<B<C>>`.
pub fn type_names(ty: &Type) -> Vec<String> {
    std::iter::successors(Some(ty), |outer| type_argument(outer)).map(type_name).collect()
}

fn last_segment(ty: &Type) -> Option<&syn::PathSegment> {
    let Type::Path(path) = ty else { return None };
    path.path.segments.last()
}

/// Returns the byte range of a part in the text that it was parsed from.
pub fn range_of(part: &impl Spanned) -> Range<usize> {
    part.span().byte_range()
}

/// A word, a literal, a bracket, or one character of punctuation.
pub struct Token<'a> {
    pub text: &'a str,
    pub range: Range<usize>,
}

/// Splits code into tokens. Unlike a `syn` tree, they cover a macro's arguments and survive syntax
/// errors. Returns none if a bracket or a quote is unclosed, or the code nests too deeply.
pub fn tokens(code: &str) -> Vec<Token<'_>> {
    let mut ranges = Vec::new();
    flatten(token_stream(code).unwrap_or_default(), &mut ranges);
    // A doc comment expands to brackets that are not in the text, so their ranges may split a
    // character.
    ranges
        .into_iter()
        .filter_map(|range| Some(Token { text: code.get(range.clone())?, range }))
        .collect()
}

/// Returns `None` if the code has an unclosed bracket or quote, or nests too deeply.
fn token_stream(code: &str) -> Option<TokenStream> {
    let stream: TokenStream = code.parse().ok()?;
    nesting::check(stream.clone()).ok()?;
    Some(stream)
}

fn flatten(stream: TokenStream, ranges: &mut Vec<Range<usize>>) {
    for tree in stream {
        if let TokenTree::Group(group) = tree {
            ranges.push(group.span_open().byte_range());
            flatten(group.stream(), ranges);
            ranges.push(group.span_close().byte_range());
        } else {
            ranges.push(tree.span().byte_range());
        }
    }
}

/// Returns the names, keywords and numbers in `code`, outside its comments and strings.
pub fn words(code: &str) -> Vec<&str> {
    let is_word = |text: &&str| text.chars().all(|c| c.is_alphanumeric() || c == '_');
    tokens(code).iter().map(|token| token.text).filter(is_word).collect()
}

/// Returns `code` with each range replaced. The ranges must not overlap.
pub fn edited(code: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    let mut code = code.to_string();
    // Editing from the end keeps the remaining ranges valid.
    edits.sort_by_key(|(range, _)| range.start);
    for (range, replacement) in edits.into_iter().rev() {
        code.replace_range(range, &replacement);
    }
    code
}
