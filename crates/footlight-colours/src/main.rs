//! The first footlight takes any of c colours, and each later one any but its neighbour's, which
//! makes c (c − 1)ⁿ⁻¹ settings. Binary exponentiation makes the power quick: squaring the base
//! halves the exponent.
//!
//! O(log n) time for each stage, O(1) memory.

fn solve(footlights: u64, colours: u64, divisor: u64) -> u64 {
    colours * power(colours - 1, footlights - 1, divisor) % divisor
}

/// `base` to the power of `exponent`, modulo `divisor`.
fn power(mut base: u64, mut exponent: u64, divisor: u64) -> u64 {
    let mut result = 1 % divisor;
    // No factor is above 10⁹, so every product fits in 64 bits.
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % divisor;
        }
        base = base * base % divisor;
        exponent /= 2;
    }
    result
}

fn main() {
    footlight_colours::run(solve);
}
