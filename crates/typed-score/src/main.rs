//! Parsing in one pass: spaces, then a sign, then digits. Each digit turns the value into
//! `value * 10 + digit`. Test for overflow before that step, so that 32 bits are always enough.
//!
//! O(n) time; O(1) memory.

fn solve(text: &str) -> i32 {
    let mut rest = text.bytes().skip_while(|&byte| byte == b' ').peekable();
    let is_negative = rest.next_if(|&byte| byte == b'+' || byte == b'-') == Some(b'-');

    let mut value = 0;
    for byte in rest.take_while(u8::is_ascii_digit) {
        let digit = i32::from(byte - b'0');
        if value > (i32::MAX - digit) / 10 {
            // Exactly -2^31 also comes here, and gets the right result.
            return if is_negative { i32::MIN } else { i32::MAX };
        }
        value = value * 10 + digit;
    }
    if is_negative {
        -value
    } else {
        value
    }
}

fn main() {
    typed_score::run(solve);
}
