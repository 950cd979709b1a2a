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
    /// Many keys get short timers before the other calls begin, so that many expire together.
    Timers,
}

/// A method comes as often as it is listed.
const METHODS: &str = concat!(
    "put put put add add add get remove",
    " scan scan total remove_all",
    " expire expire expire expire time_left time_left advance advance advance",
    " snapshot snapshot restore restore count_changes count_changes",
);

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Many, Few, Mixed, Greatest, Timers]);
    let count = gen.length(1, 30, 1_000);
    let (key_count, longest) = match shape {
        Many | Timers => (count.div_ceil(3), 12),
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
    let unit = if shape == Greatest { 250_000_000 } else { 1 };
    let mut last_timed = keys[0].clone();
    let mut snapshots = 0usize;

    gen.line([count]);
    for index in 0..count {
        let is_filling = index < key_count.min(count / 2);
        let (method, key) = match index / key_count {
            _ if is_filling => ("put", keys[index].clone()),
            1 if shape == Timers => ("expire", keys[index - key_count].clone()),
            _ => (gen.pick(&methods), gen.pick(&keys)),
        };
        let number = if shape == Greatest { sign * 1_000_000_000 } else { gen.int(-most..=most) };
        let arguments = match method {
            "put" | "add" => format!("{key} {number}"),
            "scan" => {
                let after = if gen.chance(0.5) { EMPTY.to_string() } else { prefix(gen, &keys) };
                format!("{} {after} {}", prefix(gen, &keys), gen.pick(&[0, 1, 2, 3, 20, 20]))
            }
            "remove_all" if shape == Many || gen.chance(0.5) => key,
            "total" | "remove_all" => prefix(gen, &keys),
            "expire" => {
                last_timed = key;
                format!("{last_timed} {}", unit * gen.int(1..=4))
            }
            "time_left" if gen.chance(0.7) => last_timed.clone(),
            "advance" => (unit * gen.pick(&[1, 1, 1, 2, 4])).to_string(),
            "snapshot" => {
                snapshots += 1;
                String::new()
            }
            "restore" => format!("{} {}", id(gen, snapshots), prefix(gen, &keys)),
            "count_changes" => id(gen, snapshots).to_string(),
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

/// Usually one of the last few ids, and sometimes the first that does not exist.
fn id(gen: &mut Gen, snapshots: usize) -> usize {
    match gen.chance(0.7) {
        true => snapshots.saturating_sub(gen.int(1..=3)),
        false => gen.int(0..=snapshots),
    }
}

fn main() {
    testgen::run(generate);
}
