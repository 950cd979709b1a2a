//! Calls about a small group of jobs. Now and then a new job joins, and the oldest is sent away.

use testgen::Gen;

/// A different name for each number. They are not in alphabetical order.
fn name(number: usize) -> String {
    let letter = |digit: usize| char::from(b'a' + (digit * 7 % 26) as u8);
    match number {
        0..=3 => ["mix", "cut", "constructor", "dub"][number].to_string(),
        _ => [letter(number), letter(number / 26)].iter().collect(),
    }
}

/// What follows the first submissions.
#[derive(Clone, Copy)]
enum Opening {
    Nothing,
    /// Jobs start until all of many workers are busy.
    FullStudio,
    /// Each job needs the two before it, so there are very many paths.
    Ladder,
}

fn generate(gen: &mut Gen) {
    let count = gen.length(1, 28, 1000);
    let (group, workers, opening) = gen.shape(&[
        (2 + count / 12, 20, Opening::Nothing),
        (2, 1, Opening::Nothing),
        (3, 2, Opening::Nothing),
        (4, 1, Opening::Nothing),
        (5, 3, Opening::Nothing),
        (3, 1000, Opening::Nothing),
        (3 + count / 4, 1 + count / 4, Opening::FullStudio),
        (4 + count / 12, 3, Opening::Ladder),
    ]);
    let workers = match opening {
        Opening::FullStudio => workers,
        _ => gen.int(1..=workers),
    };
    let top = gen.scale(1, 2, 2_000_000_000);
    let longest = gen.scale(1, 1, 250_000);
    let unit = gen.pick(&[1, longest]);
    let mut calls: Vec<String> = (0..group - 1).map(|id| format!("submit {}", name(id))).collect();
    match opening {
        Opening::Nothing => {}
        Opening::FullStudio => calls.extend(vec!["start".to_string(); workers + 1]),
        Opening::Ladder => {
            let mut links: Vec<_> =
                (2..group - 1).flat_map(|id| [(id, id - 1), (id, id - 2)]).collect();
            gen.shuffle(&mut links);
            for (job, needed) in links {
                calls.push(format!("add_dependency {} {}", name(job), name(needed)));
            }
        }
    }
    let mut oldest = 0;
    while calls.len() < count {
        let job = name(oldest + gen.int(0..=group - 1));
        let call = match gen.int(0..=41) {
            0 | 1 => {
                // Whatever its state, the oldest job ends, so that it holds no worker.
                calls.push(format!("cancel {}", name(oldest)));
                calls.push(format!("finish {}", name(oldest)));
                calls.push(format!("submit {}", name(oldest + group - 1)));
                let (retries, delay) = (gen.int(0..=3), unit * gen.int(0..=2));
                calls.push(format!("set_retries {} {retries} {delay}", name(oldest + group - 1)));
                oldest += 1;
                continue;
            }
            2 => format!("submit {job}"),
            3..=5 => "start".to_string(),
            6 | 7 => format!("finish {job}"),
            12..=15 => format!("set_priority {job} {}", gen.pick(&[-top, -1, 0, 1, top])),
            16 if gen.chance(0.5) => format!("cancel {job}"),
            17 | 18 => "waiting_jobs".to_string(),
            19..=25 => format!("add_dependency {job} {}", name(oldest + gen.int(0..=group - 1))),
            26..=30 => format!("set_retries {job} {} {}", gen.int(0..=3), unit * gen.int(0..=2)),
            31..=37 => {
                calls.extend(["start".to_string(), format!("fail {job}")]);
                format!("status {job}")
            }
            38..=41 => format!("advance {}", gen.pick(&[1, unit - 1, unit, 2 * unit, 4 * unit])),
            _ => format!("status {job}"),
        };
        calls.push(call);
    }
    gen.line([workers, count]);
    for call in &calls[..count] {
        gen.line([call]);
    }
}

fn main() {
    testgen::run(generate);
}
