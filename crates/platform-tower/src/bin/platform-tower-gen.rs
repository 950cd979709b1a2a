//! Towers from one platform to all of them, and stores full of equal widths and depths.

use testgen::Gen;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// A tall tower, and then wider platforms that each improve on its very top.
    Undercut,
    /// All the platforms make one tower.
    Chain,
    /// Any width with any depth.
    Noise,
    /// Few different widths and depths, so that many tie.
    Lattice,
    /// A tall tower, and then wider platforms that each improve on its middle.
    Middle,
    /// Depth roughly follows width.
    Band,
    /// All of one width, and listed by depth: the longest run of ties, and no tower.
    OneWidth,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Undercut, Chain, Noise, Lattice, Middle, Band, OneWidth]);
    let count = gen.length(1, 10, 250_000);
    let most = gen.scale(1, 12, 1_000_000).max(count);
    let (step, side) = (most / count, count.isqrt() + 1);
    let tower = count / 2;

    let platform = |index: usize| {
        let width = (index + 1) * step;
        match shape {
            Undercut if index < tower => [width, count - tower + index + 1],
            Undercut => [width, count - index],
            Chain => [width, width],
            Noise => [gen.int(1..=most), gen.int(1..=most)],
            Lattice => [gen.int(1..=side), gen.int(1..=side)],
            Middle if index < tower / 2 => [width, index + 1],
            Middle if index < tower => [width, count - tower + index + 1],
            Middle => [width, tower / 2 + count - index],
            Band => [width, gen.int(width..=width + side).min(most)],
            OneWidth => [most, (index + 1) * step],
        }
    };
    let mut platforms: Vec<_> = (0..count).map(platform).collect();
    if shape != OneWidth {
        gen.shuffle(&mut platforms);
    }
    gen.line([count]);
    for platform in platforms {
        gen.line(platform);
    }
}

fn main() {
    testgen::run(generate);
}
