//! Making a program of a Go function: a driver in the same package, which calls it.

use super::glue::glue;
use super::names::exported;
use super::starter;
use super::tokens::GoFile;
use crate::calls::Signature;
use crate::calls::wire::CALLS_FLUSHED;
use crate::language::function::prefixed;

const FIXED_PART: &str = include_str!("driver.go");
pub const FILE_NAME: &str = "whetstone-driver.go";

/// What `fmt` becomes in `fmt.Println`. It is as many bytes long, so that columns stay true, and
/// is a letter that no name of the user's will be: the ligature "fl".
const PRINTER: &str = "\u{fb02}";

/// The text of [`FILE_NAME`], with any type or constant that the solution leaves out.
pub fn driver(solution: &str, signature: &Signature, for_debugger: bool) -> String {
    let file = GoFile::parse(solution);
    let mut text = format!(
        "{FIXED_PART}\n\
         const whetstoneCallsFlushed = {CALLS_FLUSHED}\n\
         const whetstoneForDebugger = {for_debugger}\n\
         var {PRINTER} whetstonePrinter\n"
    );
    for constant in &signature.constants {
        if !file.declares(&exported(&constant.name)) {
            text += &starter::constant(constant, signature);
        }
    }
    for ty in signature.types() {
        if ty.defined_name().is_some_and(|name| !file.declares(name)) {
            text += &starter::definition(&ty, signature).unwrap_or_default();
        }
    }
    text + &glue(signature)
}

/// The solution with its `main` out of the driver's way, and its printing through the driver's
/// buffer. Nothing moves to another line or column.
pub fn adapted(solution: &str) -> String {
    let file = GoFile::parse(solution);
    let mut text = solution.to_string();
    if let Some(main) = file.declaration("main") {
        text.replace_range(main.start..main.start + "main".len(), "_   ");
    }
    if !file.imports.iter().any(|import| import.path == "fmt" && !import.is_renamed) {
        return text;
    }
    let mut prints = false;
    for three in file.tokens.windows(3) {
        if let ["fmt", ".", "Print" | "Println" | "Printf"] =
            [three[0].text, three[1].text, three[2].text]
        {
            text.replace_range(three[0].start..three[0].start + "fmt".len(), PRINTER);
            prints = true;
        }
    }
    // Go refuses an import that is not used. After a missing brace, this would take the blame.
    if prints && file.is_balanced {
        text += "\nvar _ = fmt.Sprint\n";
    }
    text
}

/// What the compiler said, with the signature in place of any complaint about the driver.
pub fn explained(said: &str, file_name: &str, solution: &str, signature: &Signature) -> String {
    let mut text = String::new();
    let (mut is_of_driver, mut blames_driver) = (false, false);
    for line in said.lines() {
        // An indented line goes on from the one before.
        if !line.starts_with('\t') {
            is_of_driver = line.split(": ").next().is_some_and(|place| place.contains(FILE_NAME));
        }
        blames_driver |= is_of_driver;
        if !is_of_driver && !line.contains(FILE_NAME) && !line.starts_with("# command-line-") {
            text += &format!("{}\n", line.replace(PRINTER, "fmt"));
        }
    }
    if blames_driver {
        text += &format!("{file_name}: the signature has to be as in the starter:\n");
        text += &prefixed("    ", &required(&GoFile::parse(solution), signature));
    }
    text
}

/// The functions, and those of the signature's types that the file defines for itself.
fn required(file: &GoFile, signature: &Signature) -> String {
    let mut lines = Vec::new();
    for method in &signature.methods {
        lines.push(starter::header(method, signature));
    }
    for ty in signature.types() {
        if ty.defined_name().is_some_and(|name| file.declares(name)) {
            let definition = starter::definition(&ty, signature).unwrap_or_default();
            for line in definition.lines() {
                if !line.is_empty() && !line.trim_start().starts_with("//") {
                    lines.push(line.replace('\t', "    "));
                }
            }
        }
    }
    lines.join("\n")
}
