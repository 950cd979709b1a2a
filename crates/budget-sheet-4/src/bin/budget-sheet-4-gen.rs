//! Calls on a block of the sheet, often so small that they keep meeting the same cells.
//! One shape is a long chain of formulas, with very many paths from its end to its start.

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

/// Each formula has three terms, which name the cells just before it. The first cell keeps
/// changing: it is empty, or a number, or on a cycle.
fn chain(gen: &mut Gen) {
    let mut cells: Vec<String> = (0..25).map(|at| name((at / 5, at % 5))).collect();
    gen.shuffle(&mut cells);
    cells.truncate(gen.length(2, 8, 25));
    let count = cells.len() + gen.length(1, 12, 975);
    let reach = gen.pick(&[1, 3]);
    let signs = gen.pick(&[['+', '+'], ['+', '-']]);

    gen.line([count]);
    for (at, cell) in cells.iter().enumerate().skip(1) {
        let [a, b, c] = [0, 1, 2].map(|term| &cells[(at - 1).saturating_sub(term % reach)]);
        let (before_b, before_c) = (gen.pick(&signs), gen.pick(&signs));
        gen.line([format!("set_formula {cell} {a}{before_b}{b}{before_c}{c}")]);
    }
    let first = &cells[0];
    for _ in cells.len() - 1..count {
        let cell = gen.pick(&cells);
        let call = match gen.int(0..=11) {
            0 => format!("set_number {first} {}", gen.int(-5000..=5000)),
            1 => format!("clear {first}"),
            2 => format!("set_formula {first} {first}"),
            3 => "total A1 E5".to_string(),
            4 => format!("inputs {cell}"),
            5 => gen.pick(&["cycle_cells", "broken_cells"]).to_string(),
            6 => format!("freeze {cell} {cell}"),
            7 | 8 => gen.pick(&["undo", "undo", "redo"]).to_string(),
            _ => format!("get {cell}"),
        };
        gen.line([call]);
    }
}

fn block(gen: &mut Gen, columns: u8, rows: u8) {
    let (left, top) = (gen.int(0..=5 - columns), gen.int(0..=5 - rows));
    let places: Vec<Place> =
        (0..columns * rows).map(|at| (left + at / rows, top + at % rows)).collect();
    let count = gen.length(1, 24, 1000);
    let most = gen.scale(1, 5, 5000i64);
    let chance_of_any_input = gen.pick(&[0.2, 0.5, 1.0]);
    let mut last_kind = 0;

    gen.line([count]);
    for _ in 0..count {
        let place = gen.pick(&places);
        let cell = name(place);
        // Undo and redo come in runs.
        let in_run = last_kind >= 18 && gen.chance(0.5);
        last_kind = gen.int(if in_run { 18..=21 } else { 0..=20 });
        let call = match last_kind {
            0 | 1 => format!("set_number {cell} {}", gen.int(-most..=most)),
            2 => format!("clear {cell}"),
            3 | 4 => format!("total {}", range(gen, &places)),
            8..=12 => {
                let mut inputs = places.clone();
                if !gen.chance(chance_of_any_input) {
                    inputs.retain(|input| input.1 < place.1);
                }
                format!("set_formula {cell} {}", formula(gen, &inputs, most))
            }
            13 => format!("inputs {cell}"),
            14 => "cycle_cells".to_string(),
            15 => "broken_cells".to_string(),
            16 => format!("clear_range {}", range(gen, &places)),
            17 => format!("freeze {}", range(gen, &places)),
            18 | 19 => "undo".to_string(),
            20 | 21 => "redo".to_string(),
            _ => format!("get {cell}"),
        };
        gen.line([call]);
    }
}

fn generate(gen: &mut Gen) {
    let blocks = [(5, 5), (2, 2), (1, 4), (2, 3), (3, 3), (1, 2)].map(Some);
    match gen.shape(&[&[None], &blocks[..]].concat()) {
        Some((columns, rows)) => block(gen, columns, rows),
        None => chain(gen),
    }
}

fn main() {
    testgen::run(generate);
}
