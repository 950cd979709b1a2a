use std::io::Write;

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

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let tokens = input.split_ascii_whitespace().skip(1);
    let prices: Vec<u32> = tokens.map(|token| token.parse().unwrap()).collect();
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    for (day, wait) in solve(&prices).into_iter().enumerate() {
        let gap = if day == 0 { "" } else { " " };
        write!(out, "{gap}{wait}").unwrap();
    }
    writeln!(out).unwrap();
}
