//! Requests that fill the list, and then drop contacts or use them in ways that make ties.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Nearly every request drops one of very many contacts with one use.
    Turnover,
    /// Every request is for a contact far from both ends of those with as many uses.
    Middle,
    /// A few contacts take turns, so their counts tie and grow large. Then a new one comes.
    Rounds,
    /// One contact gets nearly all the uses that there can be.
    Favourite,
    /// Any request, for a few more contacts than the list holds.
    Mixed,
    /// The same in a very short list.
    Tiny,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Turnover, Middle, Rounds, Favourite, Mixed, Tiny]);
    let count = match shape {
        Turnover | Middle | Favourite => gen.length(1, 18, 200_000),
        Rounds | Mixed | Tiny => gen.length(1, 20, 50_000),
    };
    let capacity = match shape {
        Turnover | Middle => gen.grow(1, 4, 100_000usize),
        Mixed => gen.grow(1, 3, 3000),
        Rounds | Favourite => gen.int(2..=3),
        Tiny => gen.int(1..=3),
    };
    let contacts = gen.distinct(2 * capacity + 1, 0..=gen.scale(9, 12, 999_999));
    let last_number = gen.scale(1, 9, 999);
    // Some shapes end with a new contact, and then ask for each old one.
    let newcomer_time = count.saturating_sub(capacity + 1);

    gen.line([capacity, count]);
    for time in 0..count {
        let (index, chance_of_put) = match shape {
            _ if time < capacity => (time, 1.0),
            Turnover if gen.chance(0.9) => (time % contacts.len(), 1.0),
            Turnover => (gen.int(0..=contacts.len() - 1), 0.0),
            Middle => ((capacity / 3 + (time - capacity) * 2 / 3) % capacity, 0.2),
            Rounds | Favourite if time == newcomer_time => (capacity, 1.0),
            Rounds | Favourite if time > newcomer_time => (count - 1 - time, 0.0),
            Rounds => (time % capacity, 0.3),
            Favourite => (0, 0.3),
            Mixed | Tiny => (gen.int(0..=capacity + capacity.div_ceil(2)), 0.5),
        };
        let contact = contacts[index];
        let request = match gen.chance(chance_of_put) {
            true => format!("put {contact} {}", gen.int(0..=last_number)),
            false => format!("get {contact}"),
        };
        gen.line([request]);
    }
}

fn main() {
    testgen::run(generate);
}
