//! Signs with the same letters, and signs that differ in a way that a shortcut would miss.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The old letters are in rising order, and the new ones in falling order.
    Opposite,
    Shuffled,
    /// One letter becomes another that the sign has too.
    OneChanged,
    /// One letter goes up and another goes down, so the sum of the codes stays.
    SameSum,
    /// Two equal letters become two others, so the xor of the codes stays.
    SameXor,
    NewIsShorter,
    NewIsLonger,
    /// Both signs have only `z`: the greatest count.
    OneLetter,
    /// Only `a` against only `z`. The length is a power of two, so a narrow count wraps to 0.
    Wrapping,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        Opposite,
        Shuffled,
        OneChanged,
        SameSum,
        SameXor,
        NewIsShorter,
        NewIsLonger,
        OneLetter,
        Wrapping,
    ]);
    let length = gen.length(1, 10, 200_000);
    let is_narrow = length <= 10 && gen.chance(0.5);
    let alphabet = if is_narrow { "abyz" } else { "abcdefghijklmnopqrstuvwxyz" };

    let mut old_sign = gen.word(length, alphabet).into_bytes();
    let mut new_sign = old_sign.clone();
    match shape {
        OneChanged => new_sign[0] = gen.pick(&old_sign),
        SameSum if length > 1 => {
            old_sign[..2].fill(gen.int(b'b'..=b'y'));
            new_sign[..2].copy_from_slice(&[old_sign[0] - 1, old_sign[0] + 1]);
        }
        SameXor if length > 1 => {
            old_sign[..2].fill(gen.int(b'a'..=b'm'));
            new_sign[..2].fill(gen.int(b'n'..=b'z'));
        }
        NewIsShorter if length > 1 => new_sign.truncate(length - 1),
        NewIsLonger if length > 1 => old_sign.truncate(length - 1),
        OneLetter => (old_sign, new_sign) = (vec![b'z'; length], vec![b'z'; length]),
        Wrapping => {
            let power = 1 << length.ilog2();
            (old_sign, new_sign) = (vec![b'a'; power], vec![b'z'; power]);
        }
        _ => {}
    }
    if matches!(shape, Opposite) {
        old_sign.sort_unstable();
        new_sign = old_sign.iter().rev().copied().collect();
    } else {
        gen.shuffle(&mut old_sign);
        gen.shuffle(&mut new_sign);
    }
    gen.line([old_sign.escape_ascii()]);
    gen.line([new_sign.escape_ascii()]);
}

fn main() {
    testgen::run(generate);
}
