//! Dynamic programming over intervals. Between two supports that still stand, choose the pole that
//! is removed last. Its span is then known, and until then it keeps its two sides apart, so they
//! are smaller problems of the same kind.
//!
//! O(n³) time, O(n²) memory.

use old_poles::Pole;

fn solve(length: u64, poles: &[Pole]) -> u64 {
    let office = |position| Pole { position, rate: 0 };
    let supports = [&[office(0)], poles, &[office(length)]].concat();
    let count = supports.len();
    // `least[west][east]` clears all that is strictly between those two, while they stand.
    let mut least = vec![vec![0; count]; count];
    for width in 2..count {
        for west in 0..count - width {
            let east = west + width;
            let span = supports[east].position - supports[west].position;
            let fees = (west + 1..east)
                .map(|last| least[west][last] + least[last][east] + supports[last].rate * span);
            least[west][east] = fees.min().expect("a pole stands between them");
        }
    }
    least[0][count - 1]
}

fn main() {
    old_poles::run(solve);
}
