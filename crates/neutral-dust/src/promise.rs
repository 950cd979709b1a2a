//! Checks the statement's limit on the size of the result. Solve the problem before you read this.

/// The number of different neutral trios. No charge is further than `limit` from 0.
pub fn count_trios(charges: &[i32], limit: i32) -> usize {
    let slot = |charge: i32| (charge + limit) as usize;
    let mut copies = vec![0u8; slot(limit) + 1];
    for &charge in charges {
        copies[slot(charge)] = copies[slot(charge)].saturating_add(1);
    }
    let mut values = charges.to_vec();
    values.sort_unstable();
    values.dedup();

    let mut trios = 0;
    for (index, &low) in values.iter().enumerate() {
        for &middle in values[index..].iter().take_while(|&&middle| low + 2 * middle <= 0) {
            let high = -low - middle;
            if high <= limit && copies[slot(high)] > 0 {
                let needed = 1 + u8::from(low == middle) + u8::from(middle == high);
                trios += usize::from(copies[slot(middle)] >= needed);
            }
        }
    }
    trios
}
