use std::collections::BTreeSet;

use testgen::Gen;

#[test]
fn the_numbers_are_splitmix64() {
    // The generator's published first output from a state of 0. SIZE 1 is mixed into the top byte.
    assert_eq!(Gen::new(1 << 56, 1).int(0..=u64::MAX), 0xE220_A839_7B1D_CDAF);
}

#[test]
fn a_scale_meets_its_three_marks_and_never_falls() {
    let values: Vec<u64> = (1..=100).map(|size| Gen::new(1, size).scale(0, 8, u64::MAX)).collect();
    assert_eq!([values[0], values[19], values[99]], [0, 8, u64::MAX]);
    assert!(values.is_sorted());
    assert_eq!(Gen::new(1, 60).scale(0, 9, 999), 99);
}

#[test]
fn a_range_is_drawn_from_end_to_end() {
    let mut gen = Gen::new(7, 10);
    assert_eq!(BTreeSet::from_iter(gen.ints(200, -2..=2)), BTreeSet::from_iter(-2..=2));
    assert_eq!(BTreeSet::from_iter(gen.distinct(50, 1..=50)), BTreeSet::from_iter(1..=50));
    assert!((0..100).all(|_| gen.chance(1.0) && !gen.chance(0.0)));
}

#[test]
fn seeds_take_the_shapes_in_turn() {
    let shapes = (1..=4).map(|seed| Gen::new(seed, 100).shape(&['a', 'b', 'c']));
    assert_eq!(String::from_iter(shapes), "abca");
}

#[test]
fn an_extreme_input_has_few_items_and_values_at_their_limits() {
    let mut values = BTreeSet::new();
    for seed in testgen::EXTREME_SEEDS.take(50) {
        let mut gen = Gen::new(seed, 20);
        let count = gen.length(1, 8, 200_000);
        assert!(count <= 8 && gen.grow(1, 8, 200_000) == 8);
        let most = gen.scale(1, 9, 1_000_000_000);
        values.extend(gen.ints(count, -most..=most));
        assert_eq!(Gen::new(seed, 60).scale(0, 9, 999), 99);
    }
    for value in [-1_000_000_000, 999_999_999, 1_000_000_000] {
        assert!(values.contains(&value), "no {value}");
    }
    assert!(values.iter().all(|value: &i32| value.abs() <= 1_000_000_000));
}
