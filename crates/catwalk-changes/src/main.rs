//! Dynamic programming over subsets, as bitmasks (Held–Karp). The rest of the show depends only on
//! which outfits have been shown, and which is being worn. Keep the least time for each such state,
//! and add one outfit at a time, once all that must come before it are in the set.
//!
//! O(2ⁿ n²) time, O(2ⁿ n) memory.

use catwalk_changes::Wish;
use kit::Grid;

const NEVER: u64 = u64::MAX;

fn solve(times: &Grid<u64>, wishes: &[Wish]) -> Option<u64> {
    let outfits = times.rows();
    let mut needs = vec![0usize; outfits];
    for wish in wishes {
        needs[wish.later] |= 1 << wish.earlier;
    }

    // `least[shown][worn]` is the least time in which to show that set, ending in that outfit.
    let everything = (1 << outfits) - 1;
    let mut least = vec![vec![NEVER; outfits]; everything + 1];
    for first in (0..outfits).filter(|&first| needs[first] == 0) {
        least[1 << first][first] = 0;
    }
    for shown in 1..everything {
        for worn in 0..outfits {
            let so_far = least[shown][worn];
            if so_far == NEVER {
                continue;
            }
            for next in 0..outfits {
                let is_new = shown & (1 << next) == 0;
                let is_ready = needs[next] & !shown == 0;
                if is_new && is_ready {
                    let best = &mut least[shown | (1 << next)][next];
                    *best = (*best).min(so_far + times[(worn, next)]);
                }
            }
        }
    }
    least[everything].iter().copied().filter(|&total| total != NEVER).min()
}

fn main() {
    catwalk_changes::run(solve);
}
