//! Hold each roller against the first roller of every drawer so far, at every turn.
//!
//! O(n² L²) time, O(n) memory.

fn alike(one: &[u8], other: &[u8]) -> bool {
    let length = one.len();
    let fits = |turn: usize| (0..length).all(|at| one[(at + turn) % length] == other[at]);
    length == other.len() && (0..length).any(fits)
}

fn solve(rollers: &[String]) -> Vec<Vec<usize>> {
    let mut drawers: Vec<Vec<usize>> = Vec::new();
    for (index, roller) in rollers.iter().enumerate() {
        let holds_alike = |first: usize| alike(rollers[first].as_bytes(), roller.as_bytes());
        match drawers.iter_mut().find(|drawer| holds_alike(drawer[0])) {
            Some(drawer) => drawer.push(index),
            None => drawers.push(vec![index]),
        }
    }
    drawers
}

fn main() {
    pattern_rollers::run(solve);
}
