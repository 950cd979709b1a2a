//! Help Pages: a second guide with the same pages and links.

use std::cell::RefCell;
use std::rc::Rc;

use kit::{Input, Parsed, RandomNode};

type Page = Option<Rc<RefCell<RandomNode>>>;

/// `solve` gets the first page of the guide, or `None` if the guide is empty.
/// It returns the first page of a deep copy, or `None` if the guide is empty.
pub fn run(solve: fn(&Page) -> Page) {
    kit::with_large_stack(|| {
        let head = kit::to_random_list(&kit::read(parse));
        let copy = kit::checked_copy(&head, || solve(&head));
        match copy.and_then(|copy| kit::from_random_list(&copy)) {
            Ok(pages) => {
                println!("{}", pages.len());
                kit::print_lines(pages.into_iter().map(|(val, random)| match random {
                    Some(index) => format!("{val} {index}"),
                    None => format!("{val} none"),
                }));
            }
            Err(what) => println!("{what}"),
        }
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<(i32, Option<usize>)>> {
    let count: usize = input.number("the number of pages", 0..=100_000)?;
    let page = |_| {
        let val = input.number("a topic", 0..=999)?;
        if input.accept("none") {
            return Ok((val, None));
        }
        Ok((val, Some(input.number("`none` or the index of a page", 0..=count - 1)?)))
    };
    (0..count).map(page).collect()
}
