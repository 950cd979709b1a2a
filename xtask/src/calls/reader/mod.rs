//! Reads a problem's signature: the types from its library's `run`, and the names from its
//! reference.

mod scope;

use anyhow::{Context, Result, bail, ensure};
use syn::{
    Expr, FnArg, GenericParam, Item, ItemFn, ItemTrait, Pat, ReturnType, Stmt, TraitItem,
    TypeParamBound,
};

use super::{Constant, Integer, Method, NodeKind, Parameter, Passing, Signature, Type};
use crate::catalogue::problem::Problem;
use crate::support::files::shown;
use crate::support::syntax::{RustFile, doc, plain_name, tokens};
use scope::Scope;

impl Signature {
    /// Reads the signature. An error explains why the problem cannot be solved as a function.
    pub fn of(problem: &Problem) -> Result<Signature> {
        let path = problem.package.library().context("it has no lib.rs with a typed `run`")?;
        let library = RustFile::read(&path)?;
        let run = library
            .function("run")
            .with_context(|| format!("{} has no `run`, or does not parse", shown(&path)))?;
        let mut scope = Scope::of(&problem.package)?;
        let mut signature = Signature {
            class: None,
            site_name: None,
            doc: String::new(),
            methods: Vec::new(),
            constants: constants(&library),
            library: problem.package.name.replace('-', "_"),
            paths: ["Grid", "ListNode", "TreeNode"]
                .into_iter()
                .chain(NodeKind::ALL.map(NodeKind::rust_name))
                .filter_map(|name| Some((name, scope.path_of(name)?)))
                .collect(),
            uses_notation: reads_notation(&library, run),
        };
        if let Some(class) = class_of(&library, &run.sig) {
            signature.class = Some(class.ident.to_string());
            signature.doc =
                format!("{}\n{}", doc(&class.attrs), doc(&run.attrs)).trim().to_string();
            signature.methods = methods(class, &mut scope)?;
        } else {
            let reference = RustFile::read(&problem.reference().source)?;
            let solve = solve(&run.sig, &reference, &mut scope)?;
            signature.methods.push(Method { doc: doc(&run.attrs), ..solve });
            signature.site_name = problem.settings.function.clone().filter(|name| name != "solve");
        }
        for name in &problem.settings.read_only {
            signature.mark_read_only(name);
        }
        for method in &mut signature.methods {
            if let Some(original) = method.original() {
                method.parameters[original].is_read_only = true;
            }
        }
        let types = signature.types();
        for ty in types.iter().filter(|ty| matches!(ty, Type::Nodes(_))) {
            let name = ty.defined_name();
            ensure!(
                types.iter().all(|other| other == ty || other.defined_name() != name),
                "two of its types would both be called `{}` in other languages",
                name.unwrap_or_default()
            );
        }
        Ok(signature)
    }

    /// Marks each borrowed list of this name, and states the rule in its method's documentation.
    fn mark_read_only(&mut self, name: &str) {
        for method in &mut self.methods {
            let mut parameters = method.parameters.iter_mut();
            if let Some(parameter) = parameters.find(|it| it.name == name && it.can_repeat()) {
                parameter.is_read_only = true;
                let rule = format!("`{name}` is read-only, since all calls share it.");
                method.doc = format!("{}\n{rule}", method.doc.trim_end()).trim_start().to_string();
            }
        }
    }

    /// Returns the name of the function or type that `main` passes to the library's `run`, if
    /// `main` does nothing else.
    pub fn passed_to_run(file: &RustFile) -> Option<String> {
        let [Stmt::Expr(Expr::Call(call), _)] = &file.function("main")?.block.stmts[..] else {
            return None;
        };
        let Expr::Path(callee) = &*call.func else { return None };
        let run = callee.path.segments.last().filter(|segment| segment.ident == "run")?;
        match (&run.arguments, call.args.first()) {
            (syn::PathArguments::AngleBracketed(types), None) => {
                Some(file.text_of(&types.args).to_string())
            }
            (_, Some(Expr::Path(function))) => Some(file.text_of(function).to_string()),
            _ => None,
        }
    }
}

/// Whether `run`, or a function of the library that it uses, reads its input with `kit`'s
/// `read_call` or `read_calls`, under any name that an import gives them.
fn reads_notation(library: &RustFile, run: &ItemFn) -> bool {
    let all_tokens = tokens(&library.text);
    let with_aliases = |names: &[&'static str]| {
        let renames =
            all_tokens.windows(3).filter(|it| names.contains(&it[0].text) && it[1].text == "as");
        renames.map(|it| it[2].text).chain(names.iter().copied()).collect::<Vec<_>>()
    };
    let (kit, readers) = (with_aliases(&["kit"]), with_aliases(&["read_call", "read_calls"]));

    let mut reached = vec![run];
    let mut next = 0;
    while let Some(&function) = reached.get(next) {
        let body: Vec<&str> = tokens(library.text_of(function)).iter().map(|it| it.text).collect();
        for (index, name) in body.iter().enumerate() {
            let own = library.function(name);
            let may_be_from_kit = match body[..index] {
                [.., owner, ":", ":"] => kit.contains(&owner),
                [.., "."] => false,
                _ => own.is_none(),
            };
            if may_be_from_kit && readers.contains(name) {
                return true;
            }
            reached.extend(own.filter(|own| !reached.iter().any(|it| std::ptr::eq(*it, *own))));
        }
        next += 1;
    }
    false
}

/// Returns the trait `T` in `run<X: T>()`.
fn class_of<'a>(library: &'a RustFile, run: &syn::Signature) -> Option<&'a ItemTrait> {
    let GenericParam::Type(parameter) = run.generics.params.first()? else { return None };
    let TypeParamBound::Trait(bound) = parameter.bounds.first()? else { return None };
    library.items.iter().find_map(|item| match item {
        Item::Trait(class) if bound.path.is_ident(&class.ident) => Some(class),
        _ => None,
    })
}

fn solve(run: &syn::Signature, reference: &RustFile, scope: &mut Scope) -> Result<Method> {
    let pointer = match run.inputs.first() {
        Some(FnArg::Typed(argument)) if run.inputs.len() == 1 => &*argument.ty,
        _ => bail!("its `run` takes neither one function nor a trait"),
    };
    let syn::Type::FnPtr(pointer) = pointer else {
        bail!("its `run` has to take a plain `fn(…) -> …`")
    };
    let name = Signature::passed_to_run(reference).unwrap_or("solve".to_string());
    let function = reference
        .signature_of(&name)
        .context("its reference hands no `fn solve` to `run`, or does not parse")?;
    let names = parameter_names(function);
    ensure!(names.len() == pointer.inputs.len(), "its reference's `{name}` does not fit `run`");
    let types = pointer.inputs.iter().map(|input| &input.ty);
    let method = method("solve", names.into_iter().zip(types).collect(), &pointer.output, scope)?;
    ensure!(!method.outputs().is_empty(), "its `solve` returns nothing, and changes nothing");
    Ok(method)
}

fn methods(class: &ItemTrait, scope: &mut Scope) -> Result<Vec<Method>> {
    let mut methods = Vec::new();
    for item in &class.items {
        let TraitItem::Fn(function) = item else { bail!("its trait has more than methods") };
        let (name, receiver) = (plain_name(&function.sig.ident), function.sig.receiver());
        ensure!(
            receiver.is_none() == (name == "new"),
            "only `new` can do without `self`, and `{name}` differs"
        );
        let types = function.sig.inputs.iter().filter_map(|input| match input {
            FnArg::Typed(argument) => Some(&*argument.ty),
            FnArg::Receiver(_) => None,
        });
        let parameters = parameter_names(&function.sig).into_iter().zip(types).collect();
        let result = if name == "new" { &ReturnType::Default } else { &function.sig.output };
        let receiver = receiver.map(|receiver| quote::quote!(#receiver).to_string());
        methods.push(Method {
            doc: doc(&function.attrs),
            receiver,
            ..method(&name, parameters, result, scope)?
        });
    }
    methods.sort_by_key(|method| method.name != "new");
    ensure!(methods.first().is_some_and(|method| method.name == "new"), "its trait has no `new`");
    Ok(methods)
}

fn method(
    name: &str,
    parameters: Vec<(String, &syn::Type)>,
    result: &ReturnType,
    scope: &mut Scope,
) -> Result<Method> {
    let mut method = Method {
        name: name.to_string(),
        doc: String::new(),
        receiver: None,
        parameters: Vec::new(),
        result: None,
        rust_result: "()".to_string(),
    };
    for (name, written) in parameters {
        let (passing, written) = match written {
            syn::Type::Reference(it) if it.mutability.is_some() => (Passing::Changed, &*it.elem),
            syn::Type::Reference(it) => (Passing::Borrowed, &*it.elem),
            owned => (Passing::Owned, owned),
        };
        let (ty, rust) = scope.resolve(written)?;
        let has_parts = matches!(
            ty,
            Type::List(_) | Type::Array(..) | Type::Grid(_) | Type::LinkedList | Type::Tree
        );
        ensure!(
            passing != Passing::Changed || has_parts,
            "not every language can change `{name}` in place"
        );
        method.parameters.push(Parameter { name, ty, passing, is_read_only: false, rust });
    }
    if let ReturnType::Type(_, written) = result
        && !matches!(&**written, syn::Type::Tuple(unit) if unit.elems.is_empty())
    {
        let (ty, rust) = scope.resolve(written)?;
        (method.result, method.rust_result) = (Some(ty), rust);
    }
    Ok(method)
}

/// A parameter that is a pattern has no name, so it gets a numbered one.
fn parameter_names(signature: &syn::Signature) -> Vec<String> {
    let mut names = Vec::new();
    for input in &signature.inputs {
        let FnArg::Typed(argument) = input else { continue };
        names.push(match &*argument.pat {
            Pat::Ident(it) => plain_name(&it.ident).trim_start_matches('_').to_string(),
            _ => format!("argument{}", names.len() + 1),
        });
    }
    names
}

fn constants(library: &RustFile) -> Vec<Constant> {
    let mut constants = Vec::new();
    for item in &library.items {
        if let Item::Const(it) = item
            && matches!(it.vis, syn::Visibility::Public(_))
            && let Some(integer) = Integer::named(library.text_of(&it.ty))
            && let Ok(value) = library.text_of(&it.expr).replace('_', "").parse()
        {
            constants.push(Constant {
                name: it.ident.to_string(),
                doc: doc(&it.attrs),
                ty: Type::Integer(integer),
                value,
            });
        }
    }
    constants
}
