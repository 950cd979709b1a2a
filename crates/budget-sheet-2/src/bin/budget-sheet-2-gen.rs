//! Calls on a block of the sheet, often so small that they keep meeting the same cells.

use testgen::Gen;

/// A column and a row, from 0.
type Place = (u8, u8);

fn name((column, row): Place) -> String {
    format!("{}{}", char::from(b'A' + column), row + 1)
}

fn range(gen: &mut Gen, places: &[Place]) -> String {
    let (a, b) = (gen.pick(places), gen.pick(places));
    format!("{} {}", name((a.0.min(b.0), a.1.min(b.1))), name((a.0.max(b.0), a.1.max(b.1))))
}

fn formula(gen: &mut Gen, inputs: &[Place], most: i64) -> String {
    let mut text = String::new();
    for index in 0..gen.int(1..=3) {
        if index > 0 {
            text.push(gen.pick(&['+', '-']));
        }
        text += &match !inputs.is_empty() && gen.chance(0.7) {
            true => name(gen.pick(inputs)),
            false => gen.int(0..=most).to_string(),
        };
    }
    text
}

fn generate(gen: &mut Gen) {
    let (columns, rows) = gen.shape(&[(5, 5), (2, 2), (1, 4), (2, 3), (3, 3), (1, 2)]);
    let (left, top) = (gen.int(0..=5 - columns), gen.int(0..=5 - rows));
    let places: Vec<Place> =
        (0..columns * rows).map(|at| (left + at / rows, top + at % rows)).collect();
    let count = gen.length(1, 24, 1000);
    let most = gen.scale(1, 5, 5000i64);

    gen.line([count]);
    for _ in 0..count {
        let place = gen.pick(&places);
        let cell = name(place);
        let call = match gen.int(0..=13) {
            0 | 1 => format!("set_number {cell} {}", gen.int(-most..=most)),
            2 => format!("clear {cell}"),
            3 | 4 => format!("total {}", range(gen, &places)),
            8..=12 => {
                let mut inputs = places.clone();
                inputs.retain(|input| input.1 < place.1);
                format!("set_formula {cell} {}", formula(gen, &inputs, most))
            }
            13 => format!("inputs {cell}"),
            _ => format!("get {cell}"),
        };
        gen.line([call]);
    }
}

fn main() {
    testgen::run(generate);
}
