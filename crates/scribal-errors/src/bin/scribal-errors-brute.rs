//! Round by round, work out the edit distance from each newly reached word to each unreached one.
//!
//! O(n² L²) time, O(n) memory.

fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for &letter in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, &other) in b.iter().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[at + 1];
            row[at + 1] = replaced.min(row[at] + 1).min(diagonal + 1);
        }
    }
    row[b.len()]
}

fn solve(spellings: &[String]) -> Vec<Option<u32>> {
    let mut fewest = vec![None; spellings.len()];
    fewest[0] = Some(0);
    for round in 0..spellings.len() as u32 {
        for (index, spelling) in spellings.iter().enumerate() {
            if fewest[index] != Some(round) {
                continue;
            }
            for (other, count) in spellings.iter().zip(&mut fewest) {
                if count.is_none() && edit_distance(spelling.as_bytes(), other.as_bytes()) == 1 {
                    *count = Some(round + 1);
                }
            }
        }
    }
    fewest
}

fn main() {
    scribal_errors::run(solve);
}
