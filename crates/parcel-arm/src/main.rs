//! A three-way partition (the Dutch national flag). Keep four zones: light, standard, unseen and
//! heavy. Each step looks at the first unseen parcel and gives it to its zone, by one swap at most.
//!
//! O(n) time, and O(1) memory besides the answer.

use parcel_arm::Swap;

fn solve(mut weights: Vec<u32>, least: u32, most: u32) -> Vec<Swap> {
    let mut swaps = Vec::new();
    // The standard parcels are `light_end..next`, and the unseen ones `next..heavy_start`.
    let (mut light_end, mut next, mut heavy_start) = (0, 0, weights.len());
    while next < heavy_start {
        if weights[next] < least {
            weights.swap(light_end, next);
            swaps.push(Swap { one: light_end, other: next });
            light_end += 1;
            next += 1;
        } else if weights[next] > most {
            // The parcel that comes back is unseen, so `next` stays.
            heavy_start -= 1;
            weights.swap(next, heavy_start);
            swaps.push(Swap { one: next, other: heavy_start });
        } else {
            next += 1;
        }
    }
    swaps
}

fn main() {
    parcel_arm::run(solve);
}
