//! One deep tree in one direction, or many trees in both.

use testgen::TreeShape::{self, *};
use testgen::{ArrayShape, Gen};

#[derive(Clone, Copy)]
enum Calls {
    Serialize,
    Deserialize,
    Mixed,
}

fn generate(gen: &mut Gen) {
    use ArrayShape::{AllLeast, FewValues, Random};
    use Calls::*;
    let (calls, shape, codes) = gen.shape(&[
        (Deserialize, LeftChain, AllLeast),
        (Serialize, Zigzag, AllLeast),
        (Mixed, Bushy, Random),
        (Deserialize, RightChain, Random),
        (Serialize, Straggly, Random),
        (Deserialize, Straggly, FewValues),
        (Mixed, Complete, Random),
    ]);
    let count = match calls {
        Mixed => gen.length(1, 3, 100),
        Serialize | Deserialize => 1,
    };
    let most: i32 = gen.scale(3, 12, 1000);

    gen.line([count]);
    for _ in 0..count {
        let nodes = gen.length(0, 12, 100_000) / count;
        let codes = gen.array(codes, nodes, -most..=most);
        let is_serialize = match calls {
            Serialize => true,
            Deserialize => false,
            Mixed => gen.chance(0.5),
        };
        if is_serialize {
            let tree = gen.tree(shape, nodes);
            gen.line(["serialize"]);
            gen.tree_lines(&tree, &codes);
        } else {
            let text = text(gen, shape, &codes);
            gen.line(["deserialize", text.as_str()]);
        }
    }
}

/// The text of a tree that has about this shape, with `codes` in this order.
fn text(gen: &mut Gen, shape: TreeShape, codes: &[i32]) -> String {
    let mut items = Vec::new();
    let mut subtrees = vec![codes];
    while let Some(subtree) = subtrees.pop() {
        let Some((code, below)) = subtree.split_first() else {
            items.push("#".to_string());
            continue;
        };
        let all = below.len();
        let on_the_left = match shape {
            LeftChain => all,
            RightChain => 0,
            Zigzag => gen.pick(&[0, all]),
            Complete => all.div_ceil(2),
            Bushy => gen.int(0..=all),
            Straggly => {
                let branch = gen.int(0..=all.min(2));
                gen.pick(&[branch, all - branch])
            }
        };
        let (left, right) = below.split_at(on_the_left);
        items.push(code.to_string());
        subtrees.extend([right, left]);
    }
    items.join(",")
}

fn main() {
    testgen::run(generate);
}
