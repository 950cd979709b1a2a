//! Networks in which an island's time improves very often, or very many islands wait at once.

use morning_mail::Route;
use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A chain of short crossings, and a slower direct route to each of its islands. Unless the
    /// earliest island goes first, improvements run down the chain one after another.
    Shortcuts,
    /// Each island of a chain improves on the time of one hub, from which most routes leave.
    Hub,
    /// Direct routes to all the islands, and a few between them.
    Star,
    /// One chain of the longest crossings, which gives the latest times.
    Voyage,
    /// Each two neighbours of a chain are joined directly and, sooner, through a third island.
    Detours,
    /// Routes at random, so that some islands get no mail.
    Random,
    /// A chain of the longest crossings, with a quick rival for each after the second. So the two
    /// times of an island lie on either side of 2^31.
    Rivals,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Shortcuts, Hub, Star, Voyage, Detours, Random, Rivals]);
    let islands = match shape {
        Shortcuts | Random | Rivals => gen.length(1, 6, 100_000),
        Detours => gen.length(1, 7, 133_333),
        _ => gen.length(1, 7, 150_000),
    };
    let mut routes = if islands > 1 { routes(gen, shape, islands) } else { Vec::new() };

    let mut numbers: Vec<usize> = (1..=islands).collect();
    gen.shuffle(&mut numbers[1..]);
    gen.shuffle(&mut routes);
    gen.line([islands, routes.len()]);
    for Route { from, to, period, crossing } in routes {
        gen.line([numbers[from] as u64, numbers[to] as u64, period, crossing]);
    }
}

fn routes(gen: &mut Gen, shape: Shape, islands: usize) -> Vec<Route> {
    let longest = gen.scale(1, 9, 1_000_000_000);
    let rarest = gen.scale(1, 6, 1000);
    let prompt = |from, to, minutes: usize| Route { from, to, period: 1, crossing: minutes as u64 };
    let timed = |gen: &mut Gen, from, to| {
        let (period, crossing) = (gen.int(1..=rarest), gen.int(1..=longest));
        Route { from, to, period, crossing }
    };
    let anywhere = |gen: &mut Gen| {
        let ends = gen.distinct(2, 0..=islands - 1);
        timed(gen, ends[0], ends[1])
    };

    let mut routes = Vec::new();
    match shape {
        Shape::Shortcuts => {
            for to in 1..islands {
                routes.extend([prompt(to - 1, to, 1), prompt(0, to, 3 * to)]);
            }
        }
        Shape::Hub => {
            let hub = islands.div_ceil(3);
            routes.extend((1..hub).map(|to| prompt(to - 1, to, 1)));
            routes.extend((0..hub).map(|from| prompt(from, hub, 2 * (hub - from))));
            routes.extend((hub + 1..islands).map(|to| timed(gen, hub, to)));
        }
        Shape::Star => {
            routes.extend((1..islands).map(|to| timed(gen, 0, to)));
            routes.extend((0..=islands / 3).map(|_| anywhere(gen)));
        }
        Shape::Voyage => {
            for to in 1..islands {
                routes.push(Route { crossing: longest, ..timed(gen, to - 1, to) });
            }
        }
        Shape::Detours => {
            for to in (2..islands).step_by(2) {
                let direct = Route { crossing: longest, ..timed(gen, to - 2, to) };
                let there = Route { crossing: longest.div_ceil(4), ..timed(gen, to - 2, to - 1) };
                routes.extend([direct, there, Route { from: to - 1, to, ..there }]);
            }
        }
        Shape::Rivals => {
            for to in 1..islands {
                routes.push(Route { crossing: longest, ..timed(gen, to - 1, to) });
                if to > 2 {
                    routes.push(prompt(to - 1, to, 1));
                }
            }
        }
        Shape::Random => {
            routes.extend((0..=islands / 1000).map(|_| {
                let to = gen.int(1..=islands - 1);
                timed(gen, 0, to)
            }));
            while routes.len() < 2 * islands {
                routes.push(anywhere(gen));
            }
        }
    }
    routes
}

fn main() {
    testgen::run(generate);
}
