//! Shelf Delivery: how does a shelf look once a box of books has been added to it?

use kit::{Input, Parsed};

/// `solve` gets the shelf: its books in order, then a 0 for each book of the box. It also gets the
/// box's books in order, and the most copies of a title to keep. It changes the shelf in place, so
/// that the books kept stand in order at its start, and every place after them is 0.
pub fn run(solve: fn(&mut [u32], &[u32], usize)) {
    let (mut shelf, delivery, most_copies) = kit::read(parse);
    solve(&mut shelf, &delivery, most_copies);
    println!("{}", kit::spaced(shelf));
}

fn parse(input: &mut Input) -> Parsed<(Vec<u32>, Vec<u32>, usize)> {
    let shelved = input.number("the number of books on the shelf", 0..=10_000)?;
    let boxed =
        input.number("the number of books in the box", usize::from(shelved == 0)..=10_000)?;
    let most_copies = input.number("the most copies", 1..=20_000)?;
    let mut shelf = parse_books(input, shelved)?;
    shelf.resize(shelved + boxed, 0);
    Ok((shelf, parse_books(input, boxed)?, most_copies))
}

fn parse_books(input: &mut Input, count: usize) -> Parsed<Vec<u32>> {
    let mut books = Vec::new();
    for _ in 0..count {
        let least = books.last().copied().unwrap_or(1);
        books.push(input.number("a title, in order", least..=1_000_000_000)?);
    }
    Ok(books)
}
