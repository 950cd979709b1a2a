//! Halls and bays that are seldom square, with clashes from none to nearly all.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Any version on every desk: the most papers that stay.
    ManyVersions,
    /// A few versions, so that many a paper matches one that was taken back.
    FewVersions,
    /// Half of the desks are empty.
    Sparse,
    /// No version comes twice in a row or a column: only the bays matter.
    OnlyBays,
    /// Versions that are 32 apart, which share a bit in a narrow mask.
    SameBits,
    /// One bay and one version: the greatest answer.
    AllSame,
}

/// A bay's side that divides `side`, and lies strictly between 1 and `side` more often than not.
fn divisor(gen: &mut Gen, side: usize) -> usize {
    let all: Vec<usize> = (1..=side).filter(|&part| side.is_multiple_of(part)).collect();
    match all.len() > 2 && gen.chance(0.7) {
        true => gen.pick(&all[1..all.len() - 1]),
        false => gen.pick(&all),
    }
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[ManyVersions, FewVersions, Sparse, OnlyBays, SameBits, AllSame]);
    let (mut rows, mut columns) = (gen.length(1, 6, 60), gen.length(1, 6, 60));
    if let FewVersions | Sparse = shape {
        let side = if gen.chance(0.5) { &mut rows } else { &mut columns };
        *side = (*side * 2).div_ceil(5);
    }
    let (bay_rows, bay_columns) = match shape {
        AllSame => (rows, columns),
        _ => (divisor(gen, rows), divisor(gen, columns)),
    };
    let (most, side) = (gen.scale(2, 9, 999), rows.max(columns));
    gen.line([rows, columns, bay_rows, bay_columns]);
    for row in 0..rows {
        let version = |column: usize| match shape {
            ManyVersions => gen.int(1..=most),
            Sparse if gen.chance(0.5) => 0,
            FewVersions | Sparse => gen.int(1..=side / 2 + 1),
            OnlyBays => (row + column) % side + 1,
            SameBits => 1 + 32 * gen.int(0..=side / 2),
            AllSame => most,
        };
        let versions: Vec<usize> = (0..columns).map(version).collect();
        gen.line(versions);
    }
}

fn main() {
    testgen::run(generate);
}
