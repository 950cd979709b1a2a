//! Numbers from the keys with four letters, those with three, or all of them.

use testgen::Gen;

fn generate(gen: &mut Gen) {
    let keys = gen.shape(&["79", "23456789", "234568", "789", "2"]);
    let count = gen.length(1, 3, 7);
    let digits = gen.word(count, keys);
    gen.line([count]);
    gen.line([digits]);
}

fn main() {
    testgen::run(generate);
}
