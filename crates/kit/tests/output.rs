use kit::spaced;

#[test]
fn spaces_go_only_between_items() {
    assert_eq!(spaced([1, -2, 3]), "1 -2 3");
    assert_eq!(spaced(["é"]), "é");
    assert_eq!(spaced(0..0), "");
}
