//! Count through every string of 2n signs, as the bits of a number, and test each.
//!
//! O(4^n · n) time, O(mn) memory.

fn solve(plates: usize, capacity: usize, wanted: usize) -> Vec<String> {
    let signs = |bits: u64| {
        (0..2 * plates).rev().map(move |place| if bits >> place & 1 == 0 { '+' } else { '-' })
    };
    let is_log = |&bits: &u64| {
        let step = |height: usize, sign| match sign {
            '+' => (height < capacity).then_some(height + 1),
            _ => height.checked_sub(1),
        };
        signs(bits).try_fold(0, step) == Some(0)
    };
    (0..1 << (2 * plates)).filter(is_log).take(wanted).map(|bits| signs(bits).collect()).collect()
}

fn main() {
    plate_well::run(solve);
}
