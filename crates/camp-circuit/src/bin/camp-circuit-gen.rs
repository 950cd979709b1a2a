//! Trails that can only just be walked, or only just not, for want of water or of room.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Each camp covers its own leg, but for a last one that none can: every start fails late.
    DryAtTheEnd,
    /// Only the last camp has the spare water that the one before it needs: the greatest answer.
    LastCamp,
    /// A walk from some camp that works, and spills water on the way.
    Planted,
    /// The same with one leg made a little too long, though the supplies often exceed the needs.
    Spoilt,
    /// Plenty of water, so that many starts work.
    Plenty,
    /// Any supplies and needs.
    Noise,
}

/// Camps that can be walked from the first, or that fail by one on some leg if `spoilt`.
fn walk(gen: &mut Gen, count: usize, capacity: i64, spoilt: bool) -> Vec<[i64; 2]> {
    let dry_leg = gen.int(0..=count - 1);
    let mut water = 0;
    let camp = |leg| {
        let supply = if gen.chance(0.4) { 0 } else { gen.int(0..=capacity) };
        water = capacity.min(water + supply);
        let need = if spoilt && leg == dry_leg { water + 1 } else { gen.int(0..=water) };
        water = (water - need).max(0);
        [supply, need.min(capacity)]
    };
    (0..count).map(camp).collect()
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[DryAtTheEnd, LastCamp, Planted, Spoilt, Plenty, Noise]);
    let count = gen.length(2, 8, 150_000);
    let most: i64 = gen.scale(2, 9, 1_000_000);
    let capacity = match shape {
        Noise => gen.int(most / 2..=most),
        _ => most,
    };
    let mut camps: Vec<[i64; 2]> = match shape {
        DryAtTheEnd | LastCamp => (0..count).map(|_| [gen.int(0..=most.min(9) - 1); 2]).collect(),
        Planted => walk(gen, count, capacity, false),
        Spoilt => walk(gen, count, capacity, true),
        Plenty => (0..count).map(|_| [gen.int(most / 2 - 1..=most), most / 2]).collect(),
        Noise => (0..count).map(|_| [gen.int(0..=most), gen.int(0..=capacity)]).collect(),
    };
    match shape {
        DryAtTheEnd => camps[count - 1][1] += 1,
        LastCamp => {
            camps[count - 2][1] += 1;
            camps[count - 1][0] += 1;
        }
        _ => camps.rotate_left(gen.int(0..=count - 1)),
    }
    gen.line([count as i64, capacity]);
    for camp in camps {
        gen.line(camp);
    }
}

fn main() {
    testgen::run(generate);
}
