//! All calls mixed, on keys that start alike.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// The store fills up before the other calls begin.
    Many,
    /// Few keys and small numbers, so that zeros and ties are common.
    Few,
    /// Some more keys, and any numbers.
    Mixed,
    /// Few keys, and numbers at their limits.
    Greatest,
}

/// A method comes as often as it is listed.
const METHODS: &str = concat!("put put put add add add get remove", " scan scan total remove_all",);

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Many, Few, Mixed, Greatest]);
    let count = gen.length(1, 30, 1_000);
    let (key_count, longest) = match shape {
        Many => (count.div_ceil(3), 12),
        Mixed => (gen.grow(1, 4, 30), 4),
        Few | Greatest => (gen.grow(1, 2, 4), 2),
    };
    let mut keys = Vec::new();
    for _ in 0..key_count {
        let length = gen.int(1..=longest);
        keys.push(gen.word(length, ".abz"));
    }
    if gen.chance(0.3) {
        keys.push("constructor".to_string());
    }
    let most = if shape == Few { 2 } else { gen.scale(2, 9, 1_000_000_000) };
    let sign = gen.pick(&[-1, 1]);
    let methods: Vec<_> = METHODS.split(' ').collect();

    gen.line([count]);
    for index in 0..count {
        let is_filling = index < key_count.min(count / 2);
        let method = if is_filling { "put" } else { gen.pick(&methods) };
        let key = if is_filling { keys[index].clone() } else { gen.pick(&keys) };
        let number = if shape == Greatest { sign * 1_000_000_000 } else { gen.int(-most..=most) };
        let arguments = match method {
            "put" | "add" => format!("{key} {number}"),
            "scan" => {
                let after = if gen.chance(0.5) { EMPTY.to_string() } else { prefix(gen, &keys) };
                format!("{} {after} {}", prefix(gen, &keys), gen.pick(&[0, 1, 2, 3, 20, 20]))
            }
            "remove_all" if shape == Many || gen.chance(0.5) => key,
            "total" | "remove_all" => prefix(gen, &keys),
            _ => key,
        };
        gen.line([format!("{method} {arguments}").trim_end()]);
    }
}

const EMPTY: &str = "\"\"";

fn prefix(gen: &mut Gen, keys: &[String]) -> String {
    let key = gen.pick(keys);
    match gen.int(0..=key.len()) {
        0 => EMPTY.to_string(),
        length => key[..length].to_string(),
    }
}

fn main() {
    testgen::run(generate);
}
