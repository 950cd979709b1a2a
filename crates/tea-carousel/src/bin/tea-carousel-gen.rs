//! Carousels turned by nothing, by one tin or by half, with requests that a scan reaches late.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// The lowest code is last, and the requests are for the far end.
    LowestLast,
    /// The highest code is first, and the requests are for the near end.
    HighestFirst,
    /// Turned half way, with requests on both sides of the drop.
    Half,
    /// As it was set out, with requests from all over.
    Unturned,
    /// Turned anyhow, with requests from all over.
    Random,
    /// Turned anyhow, with requests for any code at all.
    Strangers,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LowestLast, HighestFirst, Half, Unturned, Random, Strangers]);
    let count = gen.length(1, 10, 350_000);
    let requests = gen.length(1, 8, 150_000);
    let highest: u32 = gen.scale(2, 20, 1_000_000_000);

    let mut tins = gen.distinct(count, 1..=highest);
    tins.sort_unstable();
    let last = count - 1;
    let reach = last.min(4 + count / 20);
    let (moved, asked_for) = match shape {
        LowestLast => (1, last - reach..=last),
        HighestFirst => (last, 0..=reach),
        Half => (count / 2, (last - reach) / 2..=(last + reach) / 2),
        Unturned => (0, 0..=last),
        Random | Strangers => (gen.int(0..=last), 0..=last),
    };
    tins.rotate_left(moved);

    let wanted: Vec<u32> = (0..requests)
        .map(|_| {
            let code = tins[gen.int(asked_for.clone())];
            match shape {
                Strangers => gen.int(1..=highest),
                _ if gen.chance(0.7) => code,
                _ => gen.pick(&[code - 1, code + 1]).clamp(1, highest),
            }
        })
        .collect();
    gen.line([count, requests]);
    gen.line(tins);
    gen.line(wanted);
}

fn main() {
    testgen::run(generate);
}
