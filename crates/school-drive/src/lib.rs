//! School Drive, Part 1: files on a drive of limited size.

use kit::{Input, Parsed};

/// Files, each with a path and a size. A call fails if the files would take more than the capacity.
/// A call that fails changes nothing.
pub trait Drive {
    /// An empty drive with room for `capacity` bytes.
    fn new(capacity: u64) -> Self;

    /// Creates the file, or replaces it, with `size` bytes. Returns false if the result does not
    /// fit.
    fn write(&mut self, path: &str, size: u64) -> bool;

    /// Creates `target` with the size of `source`. Returns false if `source` is missing, `target`
    /// exists, or the result does not fit.
    fn copy_file(&mut self, source: &str, target: &str) -> bool;

    /// Removes the file. Returns whether it was there.
    fn remove(&mut self, path: &str) -> bool;

    /// The size of the file, or `None` if it is missing.
    fn file_size(&mut self, path: &str) -> Option<u64>;

    /// The capacity minus the sizes of all files.
    fn free_space(&mut self) -> u64;
}

enum Call {
    Write(String, u64),
    CopyFile(String, String),
    Remove(String),
    FileSize(String),
    FreeSpace,
}

/// One drive is made, and then gets the calls in order.
pub fn run<T: Drive>() {
    let (capacity, calls) = kit::read(parse);
    let mut drive = T::new(capacity);
    let mut answers = Vec::new();
    for call in calls {
        match call {
            Call::Write(path, size) => answers.push(drive.write(&path, size).to_string()),
            Call::CopyFile(source, target) => {
                answers.push(drive.copy_file(&source, &target).to_string())
            }
            Call::Remove(path) => answers.push(drive.remove(&path).to_string()),
            Call::FileSize(path) => answers.push(or_none(drive.file_size(&path))),
            Call::FreeSpace => answers.push(drive.free_space().to_string()),
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |answer| answer.to_string())
}

fn parse(input: &mut Input) -> Parsed<(u64, Vec<Call>)> {
    let capacity = input.number("the capacity", 0..=1_000_000_000_000)?;
    let count = input.number("the number of calls", 1..=1_000)?;
    let calls = (0..count).map(|_| parse_call(input)).collect::<Parsed<_>>()?;
    Ok((capacity, calls))
}

fn parse_call(input: &mut Input) -> Parsed<Call> {
    let methods = ["write", "copy_file", "remove", "file_size", "free_space"];
    Ok(match input.one_of("a method", &methods)? {
        "write" => Call::Write(path(input)?, bytes(input)?),
        "copy_file" => Call::CopyFile(path(input)?, path(input)?),
        "remove" => Call::Remove(path(input)?),
        "file_size" => Call::FileSize(path(input)?),
        _ => Call::FreeSpace,
    })
}

fn location(input: &mut Input, what: &str, ends_in_slash: bool) -> Parsed<String> {
    let word = input.word(what, 1..=30, "/abcdefghijklmnopqrstuvwxyz")?;
    let is_legal = word.starts_with('/') && !word.contains("//");
    input.require(is_legal && word.ends_with('/') == ends_in_slash, what)?;
    Ok(word)
}

fn path(input: &mut Input) -> Parsed<String> {
    location(input, "a path such as /art/cat", false)
}

fn bytes(input: &mut Input) -> Parsed<u64> {
    input.number("a number of bytes", 0..=1_000_000_000_000)
}
