//! Screens that are possible, or that only just fail.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Nearly all `a`. The letter counts agree, and a search from either end fails half way.
    DeadEnds,
    /// A possible screen, from two letters.
    Possible,
    /// The same, after two letters of the screen change places.
    Swapped,
    /// A possible screen, from any letters.
    ManyLetters,
    /// A possible screen with one letter more, or one less, at its end.
    WrongLength,
    /// Both texts start with a run of `a`, and one of them is typed before the other.
    OneThenOther,
    /// One text is empty, and the screen may have a wrong letter.
    OneEmpty,
    /// Only `a`, but for the screen's last letter.
    WrongEnd,
    /// A possible screen whose one `b` fits at only one pair of positions. A search meets many
    /// dead ends first, so it fails if two pairs share a key in its memo.
    OneWayThrough,
}

/// The letters of both texts, each in its own order.
fn mix(gen: &mut Gen, texts: &[Vec<u8>; 2]) -> Vec<u8> {
    let mut turns = [vec![0; texts[0].len()], vec![1; texts[1].len()]].concat();
    gen.shuffle(&mut turns);
    let mut letters = [texts[0].iter(), texts[1].iter()];
    turns.into_iter().filter_map(|turn: usize| letters[turn].next().copied()).collect()
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[
        DeadEnds,
        Possible,
        Swapped,
        ManyLetters,
        WrongLength,
        OneThenOther,
        OneEmpty,
        WrongEnd,
        OneWayThrough,
    ]);
    let (n, m) = (gen.length(0, 7, 200), gen.length(0, 7, 200));
    let alphabet = match shape {
        DeadEnds | WrongEnd | OneWayThrough => "a",
        ManyLetters => "abcdefghijklmnopqrstuvwxyz",
        _ => "ab",
    };
    let mut texts = [n, m].map(|length| gen.word(length, alphabet).into_bytes());
    if let OneEmpty = shape {
        texts[gen.int(0..=1usize)].clear();
    }
    let mut screen = mix(gen, &texts);
    let last = screen.len().saturating_sub(1);

    match shape {
        DeadEnds if n >= 3 && m >= 3 => {
            texts[0][n / 2] = b'b';
            texts[1][m / 2] = b'b';
            // One `a` more than the two texts have before a `b`.
            screen[n / 2 + m / 2 + 1..][..2].fill(b'b');
        }
        Swapped if last > 0 => screen.swap(gen.int(0..=last), gen.int(0..=last)),
        WrongLength if screen.len() < 400 && gen.chance(0.5) => screen.push(b'a'),
        WrongLength => screen.truncate(last),
        OneThenOther => {
            texts[0][..n / 2].fill(b'a');
            texts[1][..m / 2].fill(b'a');
            screen = texts.concat();
            gen.shuffle(&mut texts);
        }
        OneEmpty if last > 0 && gen.chance(0.5) => screen[gen.int(0..=last)] = b'c',
        WrongEnd if last > 0 => screen[last] = b'z',
        OneWayThrough if m > 0 => {
            texts[1][m - 1] = b'b';
            screen[m - 1 + gen.int(0..=n.min(9))] = b'b';
            gen.shuffle(&mut texts);
            if gen.chance(0.5) {
                texts.iter_mut().for_each(|text| text.reverse());
                screen.reverse();
            }
        }
        _ => {}
    }
    for text in [&texts[0], &texts[1], &screen] {
        let text = String::from_utf8_lossy(text);
        gen.line([if text.is_empty() { "-" } else { &text }]);
    }
}

fn main() {
    testgen::run(generate);
}
