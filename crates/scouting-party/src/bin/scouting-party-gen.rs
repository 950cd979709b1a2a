//! From no guide to all guides, and from parties of one to parties of everyone.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// All are guides, and all may go: the most parties.
    Everyone,
    /// Any guides, and any limit.
    Mixed,
    /// Only the last member is a guide, so that a party gains its guide late.
    LastGuide,
    /// Only the first member is a guide.
    FirstGuide,
    /// Few guides, or none, and parties of at most two.
    Pairs,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Everyone, Mixed, LastGuide, FirstGuide, Pairs]);
    let members = gen.length(1, 5, 14);
    let most = match shape {
        Everyone => members,
        Pairs => members.min(2),
        _ => gen.int(1..=members),
    };
    let is_guide = |member| match shape {
        Everyone => true,
        Mixed => gen.chance(0.5),
        LastGuide => member == members - 1,
        FirstGuide => member == 0,
        Pairs => gen.chance(0.25),
    };
    let marks: Vec<u8> = (0..members).map(is_guide).map(u8::from).collect();
    gen.line([members, most]);
    gen.line(marks);
}

fn main() {
    testgen::run(generate);
}
