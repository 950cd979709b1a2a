//! Dynamic programming on two prefixes. After i letters of one text and j of the other, the screen
//! has i + j letters, in whatever order they came. Its last letter is from one text or the other.
//!
//! O(n·m) time; O(n·m) memory.

fn solve(first: &[u8], second: &[u8], screen: &[u8]) -> bool {
    let (n, m) = (first.len(), second.len());
    if n + m != screen.len() {
        return false;
    }
    // `fits[i][j]`: can `first[..i]` and `second[..j]` give `screen[..i + j]`?
    let mut fits = vec![vec![false; m + 1]; n + 1];
    for i in 0..=n {
        for j in 0..=m {
            let from_first = i > 0 && fits[i - 1][j] && first[i - 1] == screen[i + j - 1];
            let from_second = j > 0 && fits[i][j - 1] && second[j - 1] == screen[i + j - 1];
            fits[i][j] = i + j == 0 || from_first || from_second;
        }
    }
    fits[n][m]
}

fn main() {
    two_keyboards::run(solve);
}
