//! Word lists, with inscriptions that are mostly damaged copies of their words.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Long words first, then inscriptions with all the wear allowed: the most work for a scan.
    Full,
    /// Requests of both kinds in any order, on words of any length.
    Mixed,
    /// Two letters only, so that words repeat and are prefixes of each other.
    Repeats,
    /// Long words, and stones that are broken near the start: large subtrees to count.
    Stumps,
    /// The first signs are worn: the most branching.
    WornFront,
    /// Only different words, and then one `*`: the greatest answer.
    Everything,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Full, Mixed, Repeats, Stumps, WornFront, Everything]);
    let total = gen.length(1, 14, 50_000);
    gen.line([total]);
    if shape == Everything {
        for number in gen.distinct(total - 1, 0..=5u32.pow(8) - 1) {
            let letter = |place| char::from(b'a' + (number / 5u32.pow(place) % 5) as u8);
            gen.line(["add", &(0..8).map(letter).collect::<String>()]);
        }
        return gen.line(["count", "*"]);
    }

    let longest = gen.scale(2, 3, 8);
    let alphabet = if shape == Repeats { "ae" } else { "abcde" };
    let counts = total.div_ceil(2).min(15_000);
    let mut is_count: Vec<bool> = (0..total).map(|request| request >= total - counts).collect();
    if !matches!(shape, Full | WornFront) {
        gen.shuffle(&mut is_count);
    }
    let mut words: Vec<String> = Vec::new();
    let mut twice_worn = 0;
    for is_count in is_count {
        let length = if matches!(shape, Mixed | Repeats) { gen.int(1..=longest) } else { longest };
        let fresh = gen.word(length, alphabet);
        if is_count {
            let word = if words.is_empty() || gen.chance(0.2) { fresh } else { gen.pick(&words) };
            let inscription = damage(gen, shape, word, if twice_worn < 1500 { 2 } else { 1 });
            twice_worn += usize::from(inscription.matches('?').count() == 2);
            gen.line(["count", &inscription]);
        } else {
            gen.line(["add", &fresh]);
            words.push(fresh);
        }
    }
}

fn damage(gen: &mut Gen, shape: Shape, mut word: String, most_worn: usize) -> String {
    use Shape::*;
    let is_whole = matches!(shape, Full | WornFront);
    if shape == Stumps {
        word.truncate(gen.int(0..=2));
    } else if !is_whole && gen.chance(0.4) {
        word.truncate(gen.int(0..=word.len()));
    }
    let worn = if is_whole { most_worn } else { gen.int(0..=most_worn) };
    for turn in 0..word.len().min(worn) {
        let place = if shape == WornFront { turn } else { gen.int(0..=word.len() - 1) };
        word.replace_range(place..=place, "?");
    }
    if word.is_empty() || shape == Stumps || gen.chance(0.3) {
        word.push('*');
    }
    word
}

fn main() {
    testgen::run(generate);
}
