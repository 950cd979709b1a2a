//! Knuth-Morris-Pratt. When a match cannot go on, what survives is its longest proper suffix that
//! is also a prefix of the motif. The motif alone tells that, so the row is read only once.
//!
//! O(n + m) time, as the match can shrink only as much as it has grown; O(m) memory.

fn solve(row: &str, motif: &str) -> usize {
    let motif = motif.as_bytes();

    // `fallback[length]` is the length of the longest proper prefix of `motif[..length]` that is
    // also its suffix. Finding it is a search for the motif in itself, less its first plant.
    let mut fallback = vec![0; motif.len() + 1];
    for length in 1..motif.len() {
        fallback[length + 1] = extend(motif, &fallback, fallback[length], motif[length]);
    }

    let mut places = 0;
    let mut matched = 0;
    for plant in row.bytes() {
        matched = extend(motif, &fallback, matched, plant);
        if matched == motif.len() {
            places += 1;
            // Not 0: the next appearance may have begun within this one.
            matched = fallback[matched];
        }
    }
    places
}

/// How much of the motif is matched once `plant` follows a match of length `matched`.
fn extend(motif: &[u8], fallback: &[usize], mut matched: usize, plant: u8) -> usize {
    while matched > 0 && motif[matched] != plant {
        matched = fallback[matched];
    }
    matched + usize::from(motif[matched] == plant)
}

fn main() {
    planting_motif::run(solve);
}
