//! Union-find on text keys. A map gives each different name a number, and each tablet joins its
//! names into one set. Only when all are joined is each name and tablet counted at its root.
//!
//! O(s log s) time and O(s) memory, for s short names in all.

use std::collections::HashMap;

use royal_names::Ruler;

/// The root of a name's set. Halves the path on the way.
fn find(parent: &mut [usize], mut name: usize) -> usize {
    while parent[name] != name {
        parent[name] = parent[parent[name]];
        name = parent[name];
    }
    name
}

fn solve(tablets: &[Vec<String>]) -> Vec<Ruler> {
    let mut numbers: HashMap<&String, usize> = HashMap::new();
    for name in tablets.iter().flatten() {
        let unused = numbers.len();
        numbers.entry(name).or_insert(unused);
    }

    let mut parent: Vec<usize> = (0..numbers.len()).collect();
    for tablet in tablets {
        let root = find(&mut parent, numbers[&tablet[0]]);
        for name in tablet {
            let other = find(&mut parent, numbers[name]);
            parent[other] = root;
        }
    }

    let mut by_root: HashMap<usize, Ruler> = HashMap::new();
    for (&name, &number) in &numbers {
        let blank = || Ruler { heading: name.clone(), names: 0, tablets: 0 };
        let ruler = by_root.entry(find(&mut parent, number)).or_insert_with(blank);
        ruler.names += 1;
        if *name < ruler.heading {
            ruler.heading = name.clone();
        }
    }
    for tablet in tablets {
        let root = find(&mut parent, numbers[&tablet[0]]);
        by_root.entry(root).and_modify(|ruler| ruler.tablets += 1);
    }

    let mut rulers: Vec<Ruler> = by_root.into_values().collect();
    rulers.sort_by(|a, b| a.heading.cmp(&b.heading));
    rulers
}

fn main() {
    royal_names::run(solve);
}
