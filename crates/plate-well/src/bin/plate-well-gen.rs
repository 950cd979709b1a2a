//! Wells from one plate deep to deeper than needed, with more logs than are wanted, or fewer.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// A well for two, so that nearly all balanced strings are too tall, and the logs differ early.
    Shallow,
    /// A well that never fills: the most logs in all.
    Deep,
    /// A well for one, which allows one log.
    Single,
    /// Any well, and any number wanted.
    Noise,
    /// Few plates, so that the logs run out.
    Few,
    /// A well that is just too small for all the plates.
    OneShort,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[Shallow, Deep, Single, Noise, Few, OneShort]);
    let plates = gen.length(1, 6, if let Few = shape { 9 } else { 30 });
    let capacity = match shape {
        Shallow => 2,
        Deep => gen.scale(1, 8, 30),
        Single => 1,
        Noise | Few => gen.int(1..=plates),
        OneShort => (plates - 1).max(1),
    };
    let most = gen.length(1, 40, 5000);
    let wanted = if let Noise = shape { gen.int(1..=most) } else { most };
    gen.line([plates, capacity, wanted]);
}

fn main() {
    testgen::run(generate);
}
