//! Budgets that allow nearly all boards, about half or hardly any, and that many boards just meet.

use testgen::Gen;

#[derive(Clone, Copy)]
enum Shape {
    /// Every board fits, except some with the one dear cheese.
    OneDear,
    /// A third of the cheeses are dear: a search from the dear end has far to go.
    ManyDear,
    /// The budget is the price of some board.
    Random,
    /// Three prices in a row, so that many boards cost exactly the budget.
    Ties,
    /// Few boards fit, and some cheeses alone are over the budget.
    Tight,
    /// All prices are the highest, and so is the budget, or nearly.
    Equal,
}

fn generate(gen: &mut Gen) {
    use Shape::*;
    let shape = gen.shape(&[OneDear, ManyDear, Random, Ties, Tight, Equal]);
    let count = gen.length(1, 10, 6_000);
    let dearest: u64 = gen.scale(4, 16, 1_000_000_000_000);

    let (budget, mut prices) = match shape {
        OneDear | ManyDear => {
            let dear = if let OneDear = shape { 1 } else { count / 3 };
            let mut prices = gen.ints(count - dear, 1..=dearest / 4);
            prices.extend(gen.ints(dear, dearest - dearest / 8..=dearest));
            (dearest, prices)
        }
        Random => {
            let prices = gen.ints(count, 1..=dearest);
            ((0..3).map(|_| gen.pick(&prices)).sum(), prices)
        }
        Ties => (3 * (dearest - 1), gen.ints(count, dearest - 2..=dearest)),
        Tight => (dearest - dearest / 4, gen.ints(count, 1..=dearest)),
        Equal => (3 * dearest - gen.int(0..=1), vec![dearest; count]),
    };
    gen.shuffle(&mut prices);
    gen.line([count as u64, budget]);
    gen.line(prices);
}

fn main() {
    testgen::run(generate);
}
