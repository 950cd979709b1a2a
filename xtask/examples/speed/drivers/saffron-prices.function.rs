fn solve(prices: &[u32]) -> Vec<usize> {
    let mut waits = vec![0; prices.len()];
    let mut unsold: Vec<usize> = Vec::new();
    for (day, &price) in prices.iter().enumerate() {
        while let Some(bought) = unsold.pop_if(|bought| prices[*bought] < price) {
            waits[bought] = day - bought;
        }
        unsold.push(day);
    }
    waits
}
