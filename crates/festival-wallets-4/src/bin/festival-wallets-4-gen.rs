//! All calls mixed. Most names have a wallet, and small amounts often empty one exactly.

use std::collections::HashMap;

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Many wallets are opened before the other calls begin.
    Many,
    /// The calls use the few newest names and small amounts, so that ties are common.
    Few,
    /// The same with more names, and any amounts.
    Mixed,
    /// Few names, and numbers at their limits.
    Greatest,
}

/// A method comes as often as it is listed.
const METHODS: &str = concat!(
    "open deposit deposit deposit withdraw withdraw balance",
    " transfer transfer transfer richest top_earners top_earners",
    " schedule schedule schedule schedule cancel planned advance advance advance",
    " open merge merge",
);

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Many, Few, Mixed, Greatest]);
    let count = gen.length(1, 36, 1_000);
    let (width, longest) = match shape {
        Many => (count.div_ceil(8), 12),
        Mixed => (gen.grow(1, 4, 10), 4),
        Few | Greatest => (gen.grow(1, 3, 4), 4),
    };
    let most = if shape == Mixed { gen.scale(2, 9, 1_000_000_000) } else { 3 };
    let methods: Vec<_> = METHODS.split(' ').collect();
    let mut names: Vec<String> = Vec::new();
    let unit = if shape == Greatest { 250_000_000 } else { 1 };
    let mut plans = 0usize;
    let mut wallet_of = HashMap::new();

    gen.line([count]);
    for index in 0..count {
        let method = match index / width {
            0 => "open",
            1 => "deposit",
            _ => gen.pick(&methods),
        };
        let length = gen.int(1..=longest);
        let fresh = if gen.chance(0.05) { "constructor".into() } else { gen.word(length, "abcz") };
        let name = |gen: &mut Gen| match gen.int(0..=19) {
            _ if names.is_empty() => fresh.clone(),
            0 => fresh.clone(),
            1 => gen.pick(&names),
            _ => gen.pick(&names[names.len().saturating_sub(width)..]),
        };
        let first = name(gen);
        let second = Some(name(gen)).filter(|it| *it != first).unwrap_or_else(|| name(gen));
        let ends = [&first, &second].map(|name| wallet_of.get(name).copied());
        let are_two = ends[0] != ends[1] && !ends.contains(&None);
        let amount = if shape == Greatest { 1_000_000_000 } else { gen.int(1..=most) };
        let arguments = match method {
            "open" if index < width || gen.chance(0.7) => {
                names.push(fresh.clone());
                wallet_of.entry(fresh.clone()).or_insert(index);
                fresh
            }
            "deposit" | "withdraw" => format!("{first} {amount}"),
            "transfer" => format!("{first} {second} {amount}"),
            "richest" | "top_earners" => gen.pick(&[0, 1, 2, 3, 20, 20, 20]).to_string(),
            "schedule" => {
                plans += usize::from(are_two);
                format!("{first} {second} {amount} {} {}", unit * gen.int(1..=4), gen.int(1..=5))
            }
            "cancel" => plans.saturating_sub(gen.int(0..=4)).to_string(),
            "advance" => (unit * gen.int(1..=4)).to_string(),
            "merge" => {
                if let [Some(old), Some(kept)] = ends {
                    wallet_of.values_mut().filter(|it| **it == old).for_each(|it| *it = kept);
                }
                format!("{first} {second}")
            }
            _ => first,
        };
        gen.line([method, &arguments]);
    }
}

fn main() {
    testgen::run(generate);
}
