//! Tall piles and short ones, with many ties and with none.

use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Shape {
    /// Half the requests build a pile, and the rest ask about it: the most work for a search.
    Tall,
    /// The weakest is always on top, and is taken off again and again.
    Peel,
    /// Requests of all kinds, on a pile that slowly grows.
    Mixed,
    /// The same, with only the least and the greatest rating.
    Ties,
    /// More is taken than is put, so that the pile is often empty.
    Sparse,
    /// The weakest lies under the tallest pile.
    Buried,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Tall, Peel, Mixed, Ties, Sparse, Buried]);
    let count = gen.length(2, 16, 200_000);
    let most: u32 = gen.scale(1, 9, 999_999);
    let order = match shape {
        Peel => ArrayShape::Falling,
        Ties => ArrayShape::BothEnds,
        Buried => ArrayShape::AllMost,
        _ => ArrayShape::Random,
    };
    let mut ratings = gen.array(order, count, 0..=most);
    if let Buried = shape {
        ratings[0] = most - 1;
    }
    gen.line([count]);
    for (index, rating) in ratings.into_iter().enumerate() {
        let request = match shape {
            Tall | Peel if index < count / 2 => "put",
            Buried if index < count - 1 => "put",
            Tall | Buried => "weakest",
            Peel => ["take", "weakest"][index % 2],
            Mixed | Ties => gen.pick(&["put", "put", "put", "take", "take", "weakest", "weakest"]),
            Sparse => gen.pick(&["put", "put", "take", "take", "take", "weakest", "weakest"]),
        };
        match request {
            "put" => gen.line([format!("put {rating}")]),
            _ => gen.line([request]),
        }
    }
}

fn main() {
    testgen::run(generate);
}
