//! Edit distance, by dynamic programming. Either the old title's last letter is removed, or the new
//! title's is added, or the one becomes the other. Each choice leaves the same problem on shorter
//! prefixes, so solve it for every pair of prefixes, a row for each prefix of the old title.
//!
//! O(n m) time and O(m) memory, for titles of n and m letters.

use marquee_letters::Fees;

fn solve(old: &[u8], new: &[u8], fees: Fees) -> u64 {
    // `least[length]` is the fee for turning the old letters so far into `new[..length]`.
    let mut least: Vec<u64> = (0..=new.len() as u64).map(|length| length * fees.add).collect();
    for old_letter in old {
        let mut next = vec![least[0] + fees.remove];
        for (index, new_letter) in new.iter().enumerate() {
            let added = next[index] + fees.add;
            let removed = least[index + 1] + fees.remove;
            let paired = least[index] + if old_letter == new_letter { 0 } else { fees.replace };
            next.push(added.min(removed).min(paired));
        }
        least = next;
    }
    least[new.len()]
}

fn main() {
    marquee_letters::run(solve);
}
