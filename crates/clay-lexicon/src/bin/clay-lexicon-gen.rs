//! Words sorted by a hidden alphabet. Some lists tell all of it, some a part, and some have a flaw.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any words, which at full size fix the whole order.
    Full,
    /// A few different words, each many times: many orders fit.
    Scraps,
    /// Longest words that differ only in the last letter, so that each rule is given just once.
    Stem,
    /// The same, and then the first word again: one cycle through all the letters.
    Ring,
    /// Two neighbours have changed places.
    Swapped,
    /// One word is followed by its own prefix.
    Prefix,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Full, Scraps, Stem, Ring, Swapped, Prefix]);
    let count = gen.length(1, 8, 20_000);
    let longest = gen.grow(2, 3, 20);
    let kinds = gen.grow(2, 5, 26);
    let letters = gen.distinct(kinds, b'a'..=b'z');

    // A word is a list of places in the hidden alphabet.
    let stem = gen.ints(longest - 1, 0..=kinds - 1);
    let mut words: Vec<Vec<usize>> = Vec::new();
    for index in 0..count {
        let length = gen.int(1..=longest);
        words.push(match shape {
            Stem | Ring => [&stem[..], &[index % kinds]].concat(),
            Scraps if index > kinds * 2 / 3 => gen.pick(&words),
            _ => gen.ints(length, 0..=kinds - 1),
        });
    }
    words.sort();
    if count > 1 {
        let at = gen.int(1..=count - 1);
        match shape {
            Ring => words[count - 1] = words[0].clone(),
            Swapped => words.swap(at - 1, at),
            Prefix => {
                words[at].truncate(longest - 1);
                words[at - 1] = [&words[at][..], &[gen.int(0..=kinds - 1)]].concat();
            }
            _ => {}
        }
    }
    gen.line([count]);
    for word in words {
        gen.line([word.iter().map(|&place| char::from(letters[place])).collect::<String>()]);
    }
}

fn main() {
    testgen::run(generate);
}
