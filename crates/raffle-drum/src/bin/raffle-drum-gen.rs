//! Requests that fill the drum and then change it, with runs of draws that try every roll.

use std::collections::HashSet;

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A full drum changes between each two draws.
    Changing,
    /// The drum only grows, to the most tickets that there can be.
    Growing,
    /// New tickets go into a full drum and straight out, far from the front. They differ, because
    /// JavaScript's `Map` is slow when one key is deleted and set again and again.
    Newest,
    /// The oldest ticket of a full drum goes out and in, far from the back.
    Oldest,
    /// Half of the tickets leave, and then every roll is tried.
    Thinned,
    /// Any request, for so few tickets that the drum is often empty.
    Few,
    /// Any request, for some more tickets.
    Mixed,
}

/// The requests so far, and the tickets that they leave in the drum.
#[derive(Default)]
struct Script {
    lines: Vec<String>,
    inside: HashSet<u32>,
}

impl Script {
    fn insert(&mut self, ticket: u32) {
        self.inside.insert(ticket);
        self.lines.push(format!("insert {ticket}"));
    }

    fn remove(&mut self, ticket: u32) {
        self.inside.remove(&ticket);
        self.lines.push(format!("remove {ticket}"));
    }

    /// Up to `most` different rolls, from the highest down.
    fn draw(&mut self, most: usize) {
        let rolls = (0..self.inside.len()).rev().take(most);
        self.lines.extend(rolls.map(|roll| format!("draw {roll}")));
    }

    fn draw_any(&mut self, gen: &mut Gen) {
        if !self.inside.is_empty() {
            self.lines.push(format!("draw {}", gen.int(0..=self.inside.len() - 1)));
        }
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Changing, Growing, Newest, Oldest, Thinned, Few, Mixed]);
    let count = gen.length(1, 18, 200_000);
    let kinds = match shape {
        Changing | Oldest | Thinned => count.div_ceil(2),
        Growing | Newest => count,
        Few => gen.int(1..=4),
        Mixed => gen.grow(1, 5, 300),
    };
    let tickets = gen.distinct(kinds, 0..=gen.scale(4, 20, 1_000_000_000));

    let mut script = Script::default();
    let filled = match shape {
        Few | Mixed => 0,
        Newest => kinds / 2,
        _ => kinds,
    };
    tickets[..filled].iter().for_each(|&ticket| script.insert(ticket));
    if matches!(shape, Thinned) {
        tickets.iter().step_by(2).for_each(|&ticket| script.remove(ticket));
        script.draw(kinds);
    }
    while script.lines.len() < count {
        let ticket = match shape {
            Newest => tickets[script.lines.len()],
            Oldest => tickets[script.lines.len() / 2 % kinds],
            _ => gen.pick(&tickets),
        };
        match shape {
            Changing => {
                script.remove(ticket);
                script.draw_any(gen);
                script.insert(ticket);
                script.draw(1);
            }
            Newest => {
                script.insert(ticket);
                script.remove(ticket);
            }
            Oldest => {
                script.remove(ticket);
                script.insert(ticket);
            }
            _ if gen.chance(1.0 / (kinds + 2) as f64) => script.draw(kinds),
            _ if gen.chance(0.15) => script.draw_any(gen),
            _ if gen.chance(0.55) => script.insert(ticket),
            _ => script.remove(ticket),
        }
    }

    gen.line([count]);
    for line in &script.lines[..count] {
        gen.line([line]);
    }
}

fn main() {
    testgen::run(generate);
}
