//! Play every game to its end. The first player makes her total as great as she can, and the second
//! player makes it as small as he can.
//!
//! O(2ⁿ·n) time; O(n) memory.

fn first_player_gets(baskets: &[u32], record: usize, is_her_turn: bool) -> u32 {
    let results = (1..=baskets.len().min(2 * record)).map(|taken| {
        let (front, rest) = baskets.split_at(taken);
        let now: u32 = if is_her_turn { front.iter().sum() } else { 0 };
        now + first_player_gets(rest, record.max(taken), !is_her_turn)
    });
    let chosen = if is_her_turn { results.max() } else { results.min() };
    chosen.unwrap_or(0)
}

fn solve(baskets: &[u32]) -> u32 {
    first_player_gets(baskets, 1, true)
}

fn main() {
    apple_baskets::run(solve);
}
