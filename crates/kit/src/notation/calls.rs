//! The call of a function, or the calls of a class.
//!
//! A *form* gives the names that a call may use, as in `put(key, value)`.

use super::scanner::Scanner;
use super::values::Notation;

/// One call. Each argument is read when it is asked for, as that tells its type.
pub struct Call<'a> {
    /// As its form spells it.
    pub name: &'a str,
    arguments: Vec<(&'a str, Scanner<'a>)>,
}

impl Call<'_> {
    /// A value that does not fit ends the program, with one line on standard error and exit code 1.
    pub fn argument<T: Notation>(&self, name: &str) -> T {
        or_exit(self.try_argument(name))
    }

    pub fn try_argument<T: Notation>(&self, name: &str) -> Result<T, String> {
        let found = self.arguments.iter().find(|(known, _)| *known == name);
        let (_, mut place) = *found.expect("a name from the call's form");
        T::read(&mut place)
    }
}

/// All of standard input, as the arguments of a function. Bad input ends the program with exit code 1.
pub fn read_call(form: &'static str) -> Call<'static> {
    or_exit(parse_call(standard_input(), form))
}

/// All of standard input, as the calls of a class. The first form and the first call make the object.
pub fn read_calls(forms: &[&'static str]) -> Vec<Call<'static>> {
    or_exit(parse_calls(standard_input(), forms))
}

/// Names may be left out, and line breaks may stand for the commas.
pub fn parse_call<'a>(text: &'a str, form: &'a str) -> Result<Call<'a>, String> {
    let mut from = Scanner::new(text);
    let mut ahead = from;
    let mut close = None;
    if ahead.word() == name_of(form) && ahead.take('(') {
        (from, close) = (ahead, Some(')'));
    }
    let call = arguments(&mut from, form, close)?;
    expect_end(&from)?;
    Ok(call)
}

/// A list of the methods' names and a list of their arguments, or else `Box(2), put(1, 4)`.
pub fn parse_calls<'a>(text: &'a str, forms: &[&'a str]) -> Result<Vec<Call<'a>>, String> {
    let from = &mut Scanner::new(text);
    let mut calls = Vec::new();
    if from.peek() != Some('[') {
        while calls.is_empty() || from.peek().is_some() {
            let form = method(from, forms, calls.is_empty())?;
            from.expect('(')?;
            calls.push(arguments(from, form, Some(')'))?);
            _ = from.take(',') || from.take(';');
        }
        return Ok(calls);
    }

    let mut methods = Vec::new();
    let start = *from;
    from.items(|from| {
        methods.push(method(from, forms, methods.is_empty())?);
        Ok(())
    })?;
    if methods.is_empty() {
        return Err(start.expected("at least one call"));
    }
    from.take(',');
    from.expect('[')?;
    for form in methods {
        from.expect('[')?;
        calls.push(arguments(from, form, Some(']'))?);
        from.take(',');
    }
    from.expect(']')?;
    expect_end(from)?;
    Ok(calls)
}

/// The form of the method that is named next. Sites give the class a name of their own.
fn method<'a>(from: &mut Scanner, forms: &[&'a str], is_first: bool) -> Result<&'a str, String> {
    let start = *from;
    let name = from.name()?;
    if is_first {
        let class = name_of(forms[0]);
        if name == "new" || is_same(&name, class) || name.starts_with(char::is_uppercase) {
            return Ok(forms[0]);
        }
        return Err(start.expected(&format!("`{class}` first, which makes the object")));
    }
    let found = forms[1..].iter().find(|form| is_same(name_of(form), &name));
    found.copied().ok_or_else(|| start.expected(&forms[1..].join(" or ")))
}

/// Up to the mark that is to `close` them, if there is one.
fn arguments<'a>(
    from: &mut Scanner<'a>,
    form: &'a str,
    close: Option<char>,
) -> Result<Call<'a>, String> {
    let words = form.split(['(', ',', ' ', ')']).filter(|word| !word.is_empty());
    let mut missing: Vec<&str> = words.skip(1).collect();
    let mut arguments = Vec::new();
    while !missing.is_empty() {
        let mut ahead = *from;
        let name = ahead.word();
        let mut index = 0;
        if !name.is_empty() && ahead.take('=') {
            let named = missing.iter().position(|known| is_same(known, name));
            index = named.ok_or_else(|| from.expected(&format!("`{}`", missing.join("` or `"))))?;
            *from = ahead;
        } else if from.peek() == close || from.peek().is_none() {
            return Err(from.expected(&format!("the argument `{}`", missing[0])));
        }
        arguments.push((missing.remove(index), *from));
        from.skip_value()?;
        if !missing.contains(&"pos") && from.take_pos() {
            from.skip_value()?;
        }
        from.take(',');
    }
    if let Some(close) = close {
        from.expect(close)?;
    }
    Ok(Call { name: name_of(form), arguments })
}

fn expect_end(from: &Scanner) -> Result<(), String> {
    match from.peek() {
        Some(_) => Err(from.expected("the end of the input")),
        None => Ok(()),
    }
}

fn name_of(form: &str) -> &str {
    form.split('(').next().unwrap_or(form)
}

/// Whatever the language's case: `most_trips` is `mostTrips`.
fn is_same(a: &str, b: &str) -> bool {
    a.replace('_', "").eq_ignore_ascii_case(&b.replace('_', ""))
}

/// It is kept to the end of the program, as the calls point into it.
fn standard_input() -> &'static str {
    let text = std::io::read_to_string(std::io::stdin());
    let text = or_exit(text.map_err(|error| format!("cannot read standard input: {error}")));
    Box::leak(text.into_boxed_str())
}

fn or_exit<T>(result: Result<T, String>) -> T {
    result.unwrap_or_else(|complaint| {
        eprintln!("{complaint}");
        std::process::exit(1)
    })
}
