//! Dynamic programming over suffixes. A reading of a suffix is a first code, of at most six digits,
//! and then any reading of what is left. So add up the counts of the suffixes that codes leave.
//!
//! O(n × d) time for codes of up to d digits, O(n) memory.

const MODULUS: u32 = 1_000_000_007;

fn solve(tape: &[u8], low: u32, high: u32) -> u32 {
    // `ways[start]` counts the readings of `tape[start..]`.
    let mut ways = vec![0; tape.len() + 1];
    ways[tape.len()] = 1;
    for start in (0..tape.len()).rev() {
        if tape[start] == b'0' {
            continue;
        }
        let mut code = 0;
        for last in start..tape.len() {
            code = code * 10 + u32::from(tape[last] - b'0');
            if code > high {
                break;
            }
            if code >= low {
                ways[start] = (ways[start] + ways[last + 1]) % MODULUS;
            }
        }
    }
    ways[0]
}

fn main() {
    wire_codes::run(solve);
}
