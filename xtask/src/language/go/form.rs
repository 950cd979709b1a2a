//! Telling a Go attempt that is only a function from a whole program.

use super::tokens::GoFile;
use crate::calls::Signature;
use crate::language::Form;
use crate::language::function::{INPUT_PATHS, is_among};

/// The folders of the standard library, less `syscall`, which can read any descriptor.
const STANDARD_FOLDERS: &str = "archive bufio bytes cmp compress container context crypto \
    database debug embed encoding errors expvar flag fmt go hash html image index io iter log \
    maps math mime net os path reflect regexp runtime slices sort strconv strings structs sync \
    testing text time unicode unique unsafe weak";

pub fn form_of(text: &str, signature: &Signature) -> Form {
    let file = GoFile::parse(text);
    let has_main = file.declares("main");
    if file.declares(signature.entry_name()) && !(has_main && may_read_input(&file)) {
        Form::Function
    } else if has_main {
        Form::Program
    } else {
        Form::Neither
    }
}

fn may_read_input(file: &GoFile) -> bool {
    for import in &file.imports {
        let folder = import.path.split('/').next().unwrap_or_default();
        if !is_among(folder, STANDARD_FOLDERS) {
            return true;
        }
    }
    file.tokens.windows(3).any(|three| match three[0].text {
        "Stdin" | "NewFile" | "Scanf" | "Scanln" => true,
        // With no arguments it is a `bufio.Scanner`'s, which may be reading a string.
        "Scan" => three[2].text != ")",
        other => INPUT_PATHS.contains(&other.trim_matches(['"', '`'])),
    })
}
