//! Locks that never jam, locks cut for their key, and locks that take only a corner of it.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The longest pins and deepest holes everywhere: no jam, many ties and the greatest answer.
    Full,
    /// A turned copy of the key is cut into the lock, and may hang over any edge.
    Cut,
    /// Any values, so that little more than a corner fits.
    Noise,
    /// Deep holes and short pins, with few jams and close scores.
    Roomy,
    /// A few pins on a key of any proportions.
    Sparse,
    /// A lock that is smaller than the key.
    SmallLock,
}

type Plate = Vec<Vec<u32>>;

fn plate(gen: &mut Gen, rows: usize, columns: usize, values: &[u32]) -> Plate {
    (0..rows).map(|_| (0..columns).map(|_| gen.pick(values)).collect()).collect()
}

fn cut(gen: &mut Gen, lock: &mut Plate, mut key: Plate) {
    for _ in 0..gen.int(0..=3) {
        let line = |column: usize| key.iter().rev().map(|row| row[column]).collect();
        key = (0..key[0].len()).map(line).collect();
    }
    let (top, left) = (gen.int(0..=lock.len() - 1), gen.int(0..=lock[0].len() - 1));
    for (row, pins) in key.iter().enumerate() {
        for (column, &pin) in pins.iter().enumerate() {
            let row = (top + row).wrapping_sub(key.len() / 2);
            let column = (left + column).wrapping_sub(pins.len() / 2);
            if let Some(hole) = lock.get_mut(row).and_then(|holes| holes.get_mut(column)) {
                *hole = pin;
            }
        }
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Full, Cut, Noise, Roomy, Sparse, SmallLock]);
    let (mut rows, mut columns) = (gen.length(1, 5, 20), gen.length(1, 5, 20));
    let (key_rows, mut key_columns) = (gen.length(1, 4, 12), gen.length(1, 4, 12));
    match shape {
        Sparse => key_columns = gen.int(1..=key_columns),
        SmallLock => (rows, columns) = (gen.int(1..=key_rows), gen.int(1..=key_columns)),
        _ => {}
    }
    let any = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    let (depths, lengths): (&[u32], &[u32]) = match shape {
        Full => (&[9], &[9]),
        Cut | Noise => (&any, &any),
        Roomy | SmallLock => (&[2, 3, 3, 4], &[0, 0, 1, 2, 2, 2, 3]),
        Sparse => (&[0, 1, 2, 2], &[0, 0, 0, 0, 1, 2]),
    };
    let mut lock = plate(gen, rows, columns, depths);
    let key = plate(gen, key_rows, key_columns, lengths);
    if let Cut = shape {
        cut(gen, &mut lock, key.clone());
    }
    for plate in [lock, key] {
        gen.line([plate.len(), plate[0].len()]);
        plate.into_iter().for_each(|row| gen.line(row));
    }
}

fn main() {
    testgen::run(generate);
}
