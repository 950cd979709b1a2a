use kit::UnionFind;

#[test]
fn union_joins_whole_sets_and_no_others() {
    let mut sets = UnionFind::new(5);
    for (a, b) in [(0, 1), (2, 3), (1, 3)] {
        assert!(sets.union(a, b));
    }
    let with_zero = [0, 1, 2, 3, 4].map(|item| sets.find(item) == sets.find(0));
    assert_eq!(with_zero, [true, true, true, true, false]);
}

#[test]
fn union_within_a_set_is_false() {
    let mut sets = UnionFind::new(3);
    assert!(!sets.union(0, 0));
    sets.union(0, 1);
    sets.union(1, 2);
    assert!(!sets.union(2, 0));
}
