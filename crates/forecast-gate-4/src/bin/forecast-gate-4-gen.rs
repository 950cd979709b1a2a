//! Calls for a few clients, at times that are often equal or at the edge of a window.

use testgen::Gen;

const LAST_TIME: u32 = 1_000_000_000;

fn generate(gen: &mut Gen) {
    let count = gen.length(1, 24, 1000);
    // How many clients, about how many requests fit in a window, and how often time moves.
    let busy = (1, 1 + count as u32 / 10, 0.05);
    let burst = (1, 1 + count as u32 / 7, 0.002);
    let (clients, room, pace) =
        gen.shape(&[busy, (1, 3, 0.3), (2, 2, 0.2), (4, 4, 0.1), (1, 6, 0.15), burst]);
    let clients = &["ann", "bo", "constructor", "basic"][..clients];
    let longest_step = gen.scale(1, 2, LAST_TIME / 400);
    let step = gen.pick(&[1, longest_step]);
    let windows = [1..=3, 3..=6, 5..=12].map(|steps| step * gen.int(steps));
    let greatest_unit = gen.scale(1, 1, 1_000_000 / (2 * room + 1));
    let unit = gen.pick(&[1, greatest_unit]);
    let tiers = ["basic", "pro", "constructor"];
    let mut charges = 0;
    let mut now = if gen.chance(0.7) { 0 } else { gen.int(0..=gen.scale(0, 20, LAST_TIME)) };

    let header = [unit * gen.int(room..=2 * room), gen.pick(&windows), count as u32];
    gen.line(header);
    for _ in 0..count {
        if gen.chance(pace) {
            now = LAST_TIME.min(now + gen.pick(&[1, step - 1, step, step, 2 * step]));
        }
        let client = gen.pick(clients);
        let cost = unit * gen.int(1..=room.min(4) + 1);
        let call = match gen.int(2..=24) {
            0..=5 => format!("allow {client} {now}"),
            8 | 9 => format!("wait_time {client} {now}"),
            10 => format!("set_sliding {client} {}", gen.chance(0.7)),
            12 | 13 => {
                let limit = unit * gen.int(1..=2 * room + 1);
                format!("set_rule {} {limit} {}", gen.pick(&tiers), gen.pick(&windows))
            }
            14 => format!("set_tier {client} {}", gen.pick(&tiers)),
            15..=19 => {
                charges += 1;
                format!("charge {client} {cost} {now}")
            }
            20 | 21 => format!("refund {}", gen.int(0..=charges / 2)),
            22..=24 => format!("wait_time_for {client} {cost} {now}"),
            _ => format!("remaining {client} {now}"),
        };
        gen.line([call]);
    }
}

fn main() {
    testgen::run(generate);
}
