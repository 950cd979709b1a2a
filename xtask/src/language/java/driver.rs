//! The class that calls a function attempt. It extends `Wire.java`, and lies in the user's
//! package, since Java lets no other see a class that is not public.

use std::path::Path;

use super::codec::Codec;
use super::names::{Names, tokens};
use super::outline::Outline;
use super::spelling::{TypeNames, member};
use super::starter::Starter;
use crate::calls::{Method, Passing, Signature, Type};
use crate::language::function::prefixed;

/// `Launcher.java` ends a trace at this name.
pub const CLASS: &str = "Whetstone$Driver";
pub const RELOADER: &str = "whetstone.Reloader";
pub const WIRE_SOURCE: &str = include_str!("Wire.java");

#[derive(Hash)]
pub struct Driver {
    pub text: String,
    /// Its class, with its package.
    pub main: String,
    /// What to say if it does not fit the user's file, starting with a line's number.
    mismatch: String,
}

impl Driver {
    pub fn new(signature: &Signature, source: &str, names: &Names) -> Driver {
        let outline = Outline::of(&tokens(source));
        let path_of = |name: &str| outline.path_of(name).unwrap_or(name).to_string();
        let type_names = TypeNames::of(signature, path_of);
        let mut codec = Codec::new(&type_names);

        let mut members = String::new();
        let mut body = String::new();
        if let Some(class) = &signature.class {
            let class = path_of(class);
            members += &format!("{class} object;\n");
            body += "int method = readInt();\n";
            for (index, method) in signature.methods.iter().enumerate() {
                let callee = match index {
                    0 => format!("object = new {class}"),
                    _ => format!("object.{}", member(&method.name)),
                };
                let call = call(method, index, &callee, &mut codec, &mut members);
                body += &format!("if (method == {index}) {{\n{call}}}\n");
            }
        } else {
            let callee = match outline.solver() {
                Some(class) if !class.needs_instance => format!("{}.solve", class.path),
                // A new one for each call, so that its fields start afresh.
                Some(class) => format!("new {}().solve", class.path),
                None => "new Solution().solve".to_string(),
            };
            body += &call(&signature.methods[0], 0, &callee, &mut codec, &mut members);
        }

        let package: Vec<_> = names.package.iter().map(|part| part.to_string_lossy()).collect();
        let (mut text, mut main) = (String::new(), CLASS.to_string());
        if !package.is_empty() {
            text += &format!("package {};\n", package.join("."));
            main = format!("{}.{CLASS}", package.join("."));
        }
        text += &format!(
            "final class {CLASS} extends whetstone.Wire {{
             {members}
             public static void main(java.lang.String[] paths) throws java.lang.Throwable {{
                 new {CLASS}().run(paths);
             }}
             protected void call() throws java.lang.Throwable {{\n{body}}}
             {}}}\n",
            codec.methods()
        );
        let starter = Starter::of(signature);
        for ty in signature.types() {
            if let Some(name) = ty.defined_name()
                && outline.path_of(name).is_none()
            {
                text += &starter.definition(&ty).unwrap_or_default();
            }
        }
        Driver { text, main, mismatch: mismatch(signature, source, &outline) }
    }

    /// What javac said, less what it said of the driver. If that was all, the user's file is
    /// sound but has another signature.
    pub fn explain(&self, messages: &str, own_file: &Path, users_file: &Path) -> String {
        let own_start = format!("{}:", own_file.display());
        if !messages.contains(&own_start) {
            return messages.to_string();
        }
        let (mut kept, mut is_own) = (String::new(), false);
        for line in messages.lines() {
            if line.contains(": error: ") || line.contains(": warning: ") {
                is_own = line.starts_with(&own_start);
            }
            let is_count = line.starts_with(|c: char| c.is_ascii_digit())
                && (line.ends_with(" error") || line.ends_with(" errors"));
            if !is_own && !is_count {
                kept += &format!("{line}\n");
            }
        }
        if kept.contains("error: ") {
            return kept;
        }
        format!("{}:{}", users_file.display(), self.mismatch)
    }
}

/// The statements that make one call. An argument that may repeat is kept in one of `fields`.
fn call(
    method: &Method,
    index: usize,
    callee: &str,
    codec: &mut Codec,
    fields: &mut String,
) -> String {
    let (mut before, mut arguments, mut after) = (String::new(), Vec::new(), String::new());
    for (position, parameter) in method.parameters.iter().enumerate() {
        let name = format!("argument{index}_{position}");
        let (ty, value) = (codec.names.spell(&parameter.ty), codec.read(&parameter.ty));
        if parameter.can_repeat() {
            *fields += &format!("{ty} {name};\n");
            before += &format!("if (readBoolean()) {name} = {value};\n");
        } else {
            before += &format!("{ty} {name} = {value};\n");
            if parameter.passing == Passing::Changed {
                after += &codec.write(&parameter.ty, &name);
            }
        }
        arguments.push(name);
    }

    let call = format!("{callee}({});\n", arguments.join(", "));
    let Some(ty) = &method.result else { return before + &call + &after };
    // With `var`, a `long` will do for an `int`, and an `int` for a `double`.
    before += &format!("var result = {call}");
    if !matches!(ty, Type::Option(_) | Type::LinkedList | Type::Tree) {
        before += &format!("require(result, \"{}\");\n", codec.names.spell(ty));
    }
    before + &codec.write(ty, "result") + &after
}

fn mismatch(signature: &Signature, source: &str, outline: &Outline) -> String {
    let starter = Starter::of(signature);
    let name = signature.entry_name();
    let mut headings = String::new();
    for method in &signature.methods {
        headings += &format!("{}\n", starter.heading(method));
    }
    let mut text = format!(
        "{}: error: `{name}` cannot be called as it is written. It has to be:\n{}",
        line_of(name, source),
        prefixed("    ", &headings)
    );

    let mut definitions = String::new();
    for ty in signature.types() {
        if ty.defined_name().is_some_and(|name| outline.path_of(name).is_some()) {
            definitions += &starter.definition(&ty).unwrap_or_default();
        }
    }
    if !definitions.is_empty() {
        text +=
            &format!("Its types have to keep these members:\n{}", prefixed("    ", &definitions));
    }
    if outline.solver().is_some_and(|class| class.needs_instance) && signature.class.is_none() {
        text += "Its class needs a constructor that takes no arguments.\n";
    }
    text
}

/// The number of the first line whose code has that word.
fn line_of(word: &str, source: &str) -> usize {
    let Some(token) = tokens(source).into_iter().find(|token| *token == word) else { return 1 };
    let offset = token.as_ptr().addr() - source.as_ptr().addr();
    source[..offset].matches('\n').count() + 1
}
