//! Digit extraction, with an overflow check. Move the last digit of the number to the end of the
//! result, again and again. Check before each multiplication, since afterwards it is too late.
//!
//! O(log n) time; O(1) memory.

fn solve(label: i32) -> i32 {
    let (mut rest, mut reversed) = (label, 0);
    while rest != 0 {
        // A tenth digit is the label's first, so it is at most 2 and the addition always fits.
        if !(i32::MIN / 10..=i32::MAX / 10).contains(&reversed) {
            return 0;
        }
        // `%` keeps the sign of `rest`, so a negative number needs no special case.
        reversed = reversed * 10 + rest % 10;
        rest /= 10;
    }
    reversed
}

fn main() {
    faulty_scanner::run(solve);
}
