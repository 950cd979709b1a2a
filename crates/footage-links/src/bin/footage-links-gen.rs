//! Paths that go deep, climb too far, and use names that look like steps.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The folder goes far down, and the link climbs most of the way back.
    DownAndUp,
    /// Parts of every kind.
    Mixed,
    /// Only dots, slashes and one letter, so that many names are nearly `.` or `..`.
    Dots,
    /// More steps up than down.
    AboveTheTop,
    /// Names of one letter only: the deepest and longest answer.
    Deepest,
    /// One name in each path, as long as it can be.
    LongNames,
}

/// A path of exactly `length` characters, which may end in the middle of a part.
fn path(gen: &mut Gen, shape: Shape, length: usize, is_folder: bool) -> String {
    use Shape::*;
    let may_be_absolute = matches!(shape, Mixed | Dots | AboveTheTop);
    let mut text = String::new();
    if is_folder || may_be_absolute && gen.chance(0.3) {
        text.push('/');
    }
    while text.len() < length {
        let letters = match shape {
            DownAndUp | Deepest => 1,
            LongNames => length,
            _ => gen.int(1..=4),
        };
        text += &match shape {
            DownAndUp if !is_folder => "..".to_string(),
            Mixed if gen.chance(0.5) => gen.pick(&["", ".", "..", ".."]).to_string(),
            AboveTheTop if gen.chance(0.6) => "..".to_string(),
            Dots => gen.word(letters, "..../a"),
            DownAndUp | Deepest => gen.word(letters, "abcdefgh"),
            _ => gen.word(letters, "abcdefghijklmnopqrstuvwxyz0123456789_."),
        };
        text.push('/');
    }
    text.truncate(length);
    text
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[DownAndUp, Mixed, Dots, AboveTheTop, Deepest, LongNames]);
    for is_folder in [true, false] {
        let length = gen.length(1, 18, 10_000);
        let text = path(gen, shape, length, is_folder);
        gen.line([text]);
    }
}

fn main() {
    testgen::run(generate);
}
