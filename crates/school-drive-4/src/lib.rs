//! School Drive, Part 4: backups that share the drive.

use kit::{Input, Parsed};

/// Files, each with a path and a size. Each write or copy makes a new version, which takes space
/// once for as long as a current file or a backup has it. A call fails if the versions would take
/// more than the capacity, or the current files of a user more than their quota. A call that fails
/// changes nothing. A folder ends in `/`, and holds every file whose path starts with it. Strings
/// are sorted in ASCII order.
pub trait Drive {
    /// An empty drive with room for `capacity` bytes.
    fn new(capacity: u64) -> Self;

    /// Creates the file, or replaces it, with `size` bytes. Returns false if the result does not
    /// fit. A new file has no owner; a replaced file keeps its owner.
    fn write(&mut self, path: &str, size: u64) -> bool;

    /// Creates `target` with the size of `source`. Returns false if `source` is missing, `target`
    /// exists, or the result does not fit. The copy has the same owner.
    fn copy_file(&mut self, source: &str, target: &str) -> bool;

    /// Removes the file. Returns whether it was there.
    fn remove(&mut self, path: &str) -> bool;

    /// The size of the file, or `None` if it is missing.
    fn file_size(&mut self, path: &str) -> Option<u64>;

    /// The capacity minus the sizes of all versions in current files or backups.
    fn free_space(&mut self) -> u64;

    /// The sum of the sizes of the files in `folder`, at any depth.
    fn folder_size(&mut self, folder: &str) -> u64;

    /// The names of the files and subfolders directly in `folder`, sorted. A subfolder comes once,
    /// with `/` at its end.
    fn list_folder(&mut self, folder: &str) -> Vec<String>;

    /// The paths of the first `limit` files in `folder`, at any depth, whose name (after the last
    /// `/`) contains `text`: the largest first, and in order of path on a tie.
    fn search(&mut self, folder: &str, text: &str, limit: usize) -> Vec<String>;

    /// Sets the quota of `user`, who is added if new. Returns false if their files take more than
    /// `quota`.
    fn set_quota(&mut self, user: &str, quota: u64) -> bool;

    /// Makes `user` the owner of the file. Returns false if the file or the user is missing, or the
    /// user would be over their quota.
    fn set_owner(&mut self, path: &str, user: &str) -> bool;

    /// The sum of the sizes of the files that `user` owns, or `None` if there is no such user.
    fn used_by(&mut self, user: &str) -> Option<u64>;

    /// Saves the path, version and owner of each file in `folder`. Returns the id of the backup: 0,
    /// then 1, and so on.
    fn backup(&mut self, folder: &str) -> usize;

    /// Replaces all files in the backup's folder by the saved ones, with the same versions and
    /// owners. Returns false if there is no such backup, or a user would be over their quota.
    fn restore(&mut self, id: usize) -> bool;

    /// Removes the backup. Returns whether it was there.
    fn drop_backup(&mut self, id: usize) -> bool;
}

enum Call {
    Write(String, u64),
    CopyFile(String, String),
    Remove(String),
    FileSize(String),
    FreeSpace,
    FolderSize(String),
    ListFolder(String),
    Search(String, String, usize),
    SetQuota(String, u64),
    SetOwner(String, String),
    UsedBy(String),
    Backup(String),
    Restore(usize),
    DropBackup(usize),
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
            Call::FolderSize(folder) => answers.push(drive.folder_size(&folder).to_string()),
            Call::ListFolder(folder) => answers.push(counted(&drive.list_folder(&folder))),
            Call::Search(folder, text, limit) => {
                answers.push(counted(&drive.search(&folder, &text, limit)))
            }
            Call::SetQuota(user, quota) => answers.push(drive.set_quota(&user, quota).to_string()),
            Call::SetOwner(path, user) => answers.push(drive.set_owner(&path, &user).to_string()),
            Call::UsedBy(user) => answers.push(or_none(drive.used_by(&user))),
            Call::Backup(folder) => answers.push(drive.backup(&folder).to_string()),
            Call::Restore(id) => answers.push(drive.restore(id).to_string()),
            Call::DropBackup(id) => answers.push(drive.drop_backup(id).to_string()),
        }
    }
    kit::print_lines(answers);
}

fn or_none(answer: Option<impl ToString>) -> String {
    answer.map_or("none".to_string(), |answer| answer.to_string())
}

fn counted(items: &[String]) -> String {
    kit::spaced(std::iter::once(&items.len().to_string()).chain(items))
}

fn parse(input: &mut Input) -> Parsed<(u64, Vec<Call>)> {
    let capacity = input.number("the capacity", 0..=1_000_000_000_000)?;
    let count = input.number("the number of calls", 1..=1_000)?;
    let (mut calls, mut backups) = (Vec::new(), 0);
    for _ in 0..count {
        let call = parse_call(input)?;
        backups += usize::from(matches!(call, Call::Backup(_)));
        input.require(backups <= 20, "at most 20 calls of `backup`")?;
        calls.push(call);
    }
    Ok((capacity, calls))
}

fn parse_call(input: &mut Input) -> Parsed<Call> {
    let methods = [
        "write",
        "copy_file",
        "remove",
        "file_size",
        "free_space",
        "folder_size",
        "list_folder",
        "search",
        "set_quota",
        "set_owner",
        "used_by",
        "backup",
        "restore",
        "drop_backup",
    ];
    Ok(match input.one_of("a method", &methods)? {
        "write" => Call::Write(path(input)?, bytes(input)?),
        "copy_file" => Call::CopyFile(path(input)?, path(input)?),
        "remove" => Call::Remove(path(input)?),
        "file_size" => Call::FileSize(path(input)?),
        "free_space" => Call::FreeSpace,
        "folder_size" => Call::FolderSize(folder(input)?),
        "list_folder" => Call::ListFolder(folder(input)?),
        "search" => Call::Search(folder(input)?, text(input)?, input.number("a limit", 0..=20)?),
        "set_quota" => Call::SetQuota(user(input)?, bytes(input)?),
        "set_owner" => Call::SetOwner(path(input)?, user(input)?),
        "used_by" => Call::UsedBy(user(input)?),
        "backup" => Call::Backup(folder(input)?),
        "restore" => Call::Restore(id(input)?),
        _ => Call::DropBackup(id(input)?),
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

fn folder(input: &mut Input) -> Parsed<String> {
    location(input, "a folder such as /art/", true)
}

fn text(input: &mut Input) -> Parsed<String> {
    match input.accept("\"\"") {
        true => Ok(String::new()),
        false => input.word("a text", 1..=30, "abcdefghijklmnopqrstuvwxyz"),
    }
}

fn user(input: &mut Input) -> Parsed<String> {
    input.word("a user", 1..=12, "abcdefghijklmnopqrstuvwxyz")
}

fn id(input: &mut Input) -> Parsed<usize> {
    input.number("an id", 0..=20)
}
