//! Dynamic programming with two extremes. A negative gain turns the least product into the
//! greatest, so keep both for the runs that end at each hut. Nothing between them is ever needed.
//!
//! O(n) time, O(1) memory.

fn solve(huts: &[[i32; 2]]) -> i64 {
    let mut best = i64::MIN;
    let (mut least, mut greatest) = (1, 1);
    for gains in huts {
        // The 1 is a fresh signal, for a run that starts here.
        let arriving = [1, least, greatest];
        (least, greatest) = (i64::MAX, i64::MIN);
        for signal in arriving {
            for &gain in gains {
                let product = signal * i64::from(gain);
                least = least.min(product);
                greatest = greatest.max(product);
            }
        }
        best = best.max(greatest);
    }
    best
}

fn main() {
    relay_huts::run(solve);
}
