//! Formulas that are grown together with their values, so that even long ones need not be errors.

use std::collections::VecDeque;

use testgen::Gen;

const MOST: i64 = 9_999_999;
const LONGEST: usize = 200_000;

#[derive(Clone, Copy)]
enum Shape {
    /// A digit on either side of a bracket, again and again: the most work to search for a split.
    Onion,
    /// Small formulas of every kind, joined on at either end.
    Mixed,
    /// A long sum of small formulas.
    Flat,
    /// Like `Mixed`, but with no care to avoid an error.
    Careless,
    /// One number in the deepest brackets.
    Deepest,
    /// One number behind the most signs.
    Signs,
}

struct Formula {
    text: VecDeque<char>,
    value: i64,
    /// How tightly its last step binds: 1 for a sum, 2 for a product, 3 for anything else.
    rank: u8,
}

impl Formula {
    fn number(value: i64) -> Self {
        Formula { text: value.to_string().chars().collect(), value, rank: 3 }
    }

    /// Adds brackets if it binds less tightly than `rank`.
    fn protect(&mut self, rank: u8) {
        if self.rank < rank {
            self.text.push_front('(');
            self.text.push_back(')');
            self.rank = 3;
        }
    }

    fn negate(&mut self) {
        self.protect(3);
        self.text.push_front('-');
        self.value = -self.value;
    }
}

/// Joins two formulas by one of `operators`. Of a sum and a difference, one is never an error.
fn join(
    gen: &mut Gen,
    shape: Shape,
    operators: &[char],
    mut left: Formula,
    mut right: Formula,
) -> Formula {
    let (operator, rank, value) = loop {
        let operator = gen.pick(operators);
        let (rank, value) = match operator {
            '+' => (1, Some(left.value + right.value)),
            '-' => (1, Some(left.value - right.value)),
            '*' => (2, Some(left.value * right.value)),
            _ => (2, left.value.checked_div(right.value)),
        };
        let value = value.filter(|value| value.abs() <= MOST);
        if value.is_some() || matches!(shape, Shape::Careless) {
            break (operator, rank, value.unwrap_or(0));
        }
    };
    left.protect(rank);
    right.protect(rank + 1);
    left.text.push_back(operator);
    let text = if left.text.len() > right.text.len() {
        left.text.extend(right.text);
        left.text
    } else {
        left.text.into_iter().rev().for_each(|symbol| right.text.push_front(symbol));
        right.text
    };
    Formula { text, value, rank }
}

/// A formula of `numbers` numbers, each at most `most`.
fn small(gen: &mut Gen, shape: Shape, numbers: usize, most: i64) -> Formula {
    let mut formula = if numbers == 1 {
        let most = gen.pick(&[9, most]);
        Formula::number(gen.int(0..=most))
    } else {
        let on_left = gen.int(1..=numbers - 1);
        let left = small(gen, shape, on_left, most);
        let right = small(gen, shape, numbers - on_left, most);
        join(gen, shape, &['+', '-', '*', '/'], left, right)
    };
    if gen.chance(0.2) {
        formula.negate();
    }
    formula
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Onion, Mixed, Flat, Careless, Deepest, Signs]);
    let room = gen.length(2, 24, LONGEST);
    let most = gen.scale(9, 30, MOST);
    let mut formula = Formula::number(gen.int(0..=most));
    // No one step below adds more than this many characters.
    let longest_step = match shape {
        Signs => 1,
        Deepest => 2,
        _ => 60,
    };
    while formula.text.len() < room && formula.text.len() + longest_step <= LONGEST {
        let piece = match shape {
            Signs => {
                formula.negate();
                continue;
            }
            Deepest => {
                formula.protect(4);
                continue;
            }
            Onion => {
                formula.protect(3);
                Formula::number(gen.int(1..=9))
            }
            Mixed | Flat | Careless => {
                let numbers = gen.int(1..=3);
                small(gen, shape, numbers, most)
            }
        };
        formula = match shape {
            Flat => join(gen, shape, &['+', '-'], formula, piece),
            // No products or quotients, which could wipe out all that lies deeper.
            Onion if gen.chance(0.5) => join(gen, shape, &['+', '-'], piece, formula),
            Onion => join(gen, shape, &['+', '-'], formula, piece),
            _ if gen.chance(0.5) => join(gen, shape, &['+', '-', '*', '/'], piece, formula),
            _ => join(gen, shape, &['+', '-', '*', '/'], formula, piece),
        };
    }
    gen.line([String::from_iter(formula.text)]);
}

fn main() {
    testgen::run(generate);
}
