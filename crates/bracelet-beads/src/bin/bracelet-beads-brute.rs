//! Sort each piece, and pair its beads off against the sorted design.
//!
//! O(n m log m) time, O(m) memory.

fn solve(strand: &[usize], design: &[usize], allowance: usize) -> Vec<usize> {
    let mut design = design.to_vec();
    design.sort_unstable();
    let mut starts = Vec::new();
    for (start, piece) in strand.windows(design.len()).enumerate() {
        let mut piece = piece.to_vec();
        piece.sort_unstable();
        let mut beads = piece.into_iter().peekable();
        let mut to_buy = 0;
        for &colour in &design {
            while beads.next_if(|&bead| bead < colour).is_some() {}
            if beads.next_if_eq(&colour).is_none() {
                to_buy += 1;
            }
        }
        if to_buy <= allowance {
            starts.push(start);
        }
    }
    starts
}

fn main() {
    bracelet_beads::run(solve);
}
