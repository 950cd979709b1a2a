//! Two pointers from the ends. Pairs that match can stay. At the first pair that differs, one of
//! the two has to go, so there are only two lines to try.
//!
//! O(n) time and memory.

/// The outermost pair of mirrored places whose letters differ.
fn first_mismatch(line: &str) -> Option<[usize; 2]> {
    let letters = line.as_bytes();
    let (mut left, mut right) = (0, letters.len() - 1);
    while left < right {
        if letters[left] != letters[right] {
            return Some([left, right]);
        }
        left += 1;
        right -= 1;
    }
    None
}

fn solve(line: &str) -> Option<String> {
    let Some(pair) = first_mismatch(line) else { return Some(line.to_string()) };
    let candidates = pair.map(|place| [&line[..place], &line[place + 1..]].concat());
    candidates.into_iter().filter(|shorter| first_mismatch(shorter).is_none()).min()
}

fn main() {
    type_border::run(solve);
}
