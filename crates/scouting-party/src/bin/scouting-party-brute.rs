//! Read each number below 2ⁿ as a set of members, keep the sets that may go, and sort them.
//!
//! O(n² · 2ⁿ) time, O(n · 2ⁿ) memory.

fn solve(is_guide: &[bool], most: usize) -> Vec<Vec<usize>> {
    let members = is_guide.len();
    let party = |bits: usize| (0..members).filter(|member| (bits >> member) & 1 == 1).collect();
    let mut parties: Vec<Vec<usize>> = (0..1 << members).map(party).collect();
    parties.retain(|party| party.len() <= most && party.iter().any(|&member| is_guide[member]));
    parties.sort();
    parties
}

fn main() {
    scouting_party::run(solve);
}
