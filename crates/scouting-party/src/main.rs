//! Backtracking over subsets. Grow a party only by members after its last, so that each subset is
//! built once. Listing a party before those that grow from it gives dictionary order.
//!
//! O(n · 2ⁿ) time, and O(n) memory besides the answer.

fn grow(is_guide: &[bool], most: usize, party: &mut Vec<usize>, parties: &mut Vec<Vec<usize>>) {
    if party.iter().any(|&member| is_guide[member]) {
        parties.push(party.clone());
    }
    if party.len() == most {
        return;
    }
    let first = party.last().map_or(0, |last| last + 1);
    for member in first..is_guide.len() {
        party.push(member);
        grow(is_guide, most, party, parties);
        party.pop();
    }
}

fn solve(is_guide: &[bool], most: usize) -> Vec<Vec<usize>> {
    let mut parties = Vec::new();
    grow(is_guide, most, &mut Vec::new(), &mut parties);
    parties
}

fn main() {
    scouting_party::run(solve);
}
