//! Multiply once for each press. Shortcuts for 1, -1 and tiny scales do not help a factor near 1.
//!
//! O(n) time; O(1) memory.

fn solve(factor: f64, presses: i32) -> f64 {
    if factor.abs() == 1.0 {
        return if presses % 2 == 0 { 1.0 } else { factor };
    }
    let step = if presses < 0 { 1.0 / factor } else { factor };
    let mut scale = 1.0;
    for _ in 0..presses.unsigned_abs() {
        scale *= step;
        if f64::abs(scale) < 1e-30 {
            break;
        }
    }
    scale
}

fn main() {
    zoom_button::run(solve);
}
