//! Patterns that are deep, flat and branching, each within a budget of characters and of stitches.

use testgen::Gen;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Copy)]
enum Shape {
    /// The longest row, inside as many brackets as fit: the most copying from level to level.
    Deep,
    /// Groups side by side and within each other, with small counts.
    Branching,
    /// The same, with counts of several digits.
    LargeCounts,
    /// Each group holds the one before, between two stitches, and is doubled while it can be.
    Onion,
    /// No brackets.
    Flat,
    /// One stitch, in the deepest brackets.
    Deepest,
}

/// A pattern of at most `room` characters and `budget` stitches, and its number of stitches.
fn pattern(gen: &mut Gen, shape: Shape, room: usize, budget: usize) -> (String, usize) {
    let (mut text, mut stitches) = (String::new(), 0);
    while text.len() < room && stitches < budget {
        let (room, budget) = (room - text.len(), budget - stitches);
        let most = match shape {
            Shape::Branching => 3,
            _ => gen.pick(&[2, 12, 120]),
        };
        let mut count = gen.int(1..=most.min(budget));
        let mut written = count.to_string();
        if written.len() >= room || gen.chance(0.3) {
            (count, written) = (1, String::new());
        }
        let room = room - written.len();
        let (item, once) = if room > 2 && !matches!(shape, Shape::Flat) && gen.chance(0.5) {
            let inner_room = gen.int(1..=room - 2);
            let (inside, once) = pattern(gen, shape, inner_room, (budget / count).div_ceil(2));
            (format!("({inside})"), once)
        } else {
            (gen.word(1, LETTERS), 1)
        };
        text += &(item + &written);
        stitches += once * count;
    }
    (text, stitches)
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Deep, Branching, LargeCounts, Onion, Flat, Deepest]);
    let room = gen.length(3, 20, 1_000);
    let budget: usize = gen.grow(4, 60, 100_000);
    let mut text = gen.word(1, LETTERS);
    match shape {
        Branching | LargeCounts | Flat => text = pattern(gen, shape, room, budget).0,
        Deep | Deepest => {
            if let Deep = shape {
                text += &budget.to_string();
            }
            let depth = room.saturating_sub(text.len()) / 2;
            text = "(".repeat(depth) + &text + &")".repeat(depth);
        }
        Onion => {
            let mut stitches = 1;
            while text.len() + 5 <= room && stitches + 2 <= budget {
                text = format!("({}{text}{})", gen.word(1, LETTERS), gen.word(1, LETTERS));
                stitches += 2;
                if 2 * stitches <= budget {
                    text.push('2');
                    stitches *= 2;
                }
            }
        }
    }
    gen.line([text]);
}

fn main() {
    testgen::run(generate);
}
