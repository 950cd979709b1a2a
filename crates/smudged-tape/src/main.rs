//! Dynamic programming on two prefixes, for matching with wildcards. A single mark must take the
//! last letter. A mark for a run either takes nothing, or takes the last letter and stays to take
//! more, so no loop over the run's length is needed.
//!
//! O(n × m) time and memory.

fn solve(tape: &[u8], message: &[u8]) -> bool {
    // `fits[i][j]` says whether `tape[..i]` can match `message[..j]`.
    let mut fits = vec![vec![false; message.len() + 1]; tape.len() + 1];
    fits[0][0] = true;
    for (i, &mark) in tape.iter().enumerate() {
        let is_run = mark == b'*' || mark.is_ascii_uppercase();
        let suits = |letter| mark == b'*' || mark == b'?' || mark.to_ascii_lowercase() == letter;
        for j in 0..=message.len() {
            let takes_last = j > 0 && suits(message[j - 1]);
            fits[i + 1][j] = if is_run {
                fits[i][j] || (takes_last && fits[i + 1][j - 1])
            } else {
                takes_last && fits[i][j - 1]
            };
        }
    }
    fits[tape.len()][message.len()]
}

fn main() {
    smudged_tape::run(solve);
}
