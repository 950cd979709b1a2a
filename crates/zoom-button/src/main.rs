//! Binary exponentiation (fast power). Squaring the base halves the exponent, and an odd exponent
//! first moves one factor into the result. A negative exponent is a positive one of `1 / factor`.
//!
//! O(log n) time; O(1) memory.

fn solve(factor: f64, presses: i32) -> f64 {
    let mut base = if presses < 0 { 1.0 / factor } else { factor };
    // Unsigned, since the least `i32` has no positive partner.
    let mut exponent = presses.unsigned_abs();
    let mut result = 1.0;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result *= base;
        }
        base *= base;
        exponent /= 2;
    }
    result
}

fn main() {
    zoom_button::run(solve);
}
