//! Caves made by choosing each subtree's root from its part of the plan.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A chain of left children: the most work for a search of the plan from the front.
    LeftChain,
    /// Any root, so that the cave is shallow.
    Bushy,
    /// A chain of right children: the most work for a search from the back.
    RightChain,
    /// A chain that turns at random.
    Zigzag,
    /// Two sides of nearly one size, everywhere.
    Balanced,
    /// A long trunk with short side branches.
    Straggly,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[LeftChain, Bushy, RightChain, Zigzag, Balanced, Straggly]);
    let count = gen.length(0, 10, 100_000);
    let plan = gen.distinct(count, 0..=gen.scale(2, 20, 999_999));
    let mut diary = Vec::new();
    let mut parts = vec![&plan[..]];
    while let Some(part) = parts.pop() {
        let Some(last) = part.len().checked_sub(1) else { continue };
        let root = match shape {
            LeftChain => last,
            Bushy => gen.int(0..=last),
            RightChain => 0,
            Zigzag => gen.pick(&[0, last]),
            Balanced => last / 2,
            Straggly => {
                let branch = gen.int(0..=last.min(3));
                gen.pick(&[branch, last - branch])
            }
        };
        diary.push(part[root]);
        parts.extend([&part[..root], &part[root + 1..]]);
    }
    gen.line([count]);
    gen.line(diary);
    gen.line(plan);
}

fn main() {
    testgen::run(generate);
}
