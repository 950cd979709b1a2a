//! Beer Walk: can a walker get from home to the festival with enough beer?

use kit::{Input, Parsed};

/// The number of bottles in a full box.
pub const BOTTLES: u32 = 20;

/// How far one bottle takes the walker.
pub const METRES_PER_BOTTLE: u32 = 50;

/// A place, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    /// The Manhattan distance, in metres.
    pub fn distance_to(self, other: Point) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// One test of the input.
#[derive(Debug, PartialEq, Eq)]
struct City {
    home: Point,
    stores: Vec<Point>,
    festival: Point,
}

/// `solve` gets the home, the stores and the festival of one test.
/// It returns whether the walker can reach the festival with enough beer.
pub fn run(solve: fn(Point, &[Point], Point) -> bool) {
    kit::with_large_stack(|| {
        let cities = kit::read(parse);
        let answers = cities.iter().map(|city| solve(city.home, &city.stores, city.festival));
        kit::print_lines(answers.map(|arrives| if arrives { "happy" } else { "sad" }));
    });
}

fn parse(input: &mut Input) -> Parsed<Vec<City>> {
    let tests = input.number("the number of tests", 1..=50)?;
    (0..tests).map(|_| parse_city(input)).collect()
}

fn parse_city(input: &mut Input) -> Parsed<City> {
    let count = input.number("the number of stores", 0..=100)?;
    let home = parse_point(input)?;
    let stores = (0..count).map(|_| parse_point(input)).collect::<Parsed<_>>()?;
    let festival = parse_point(input)?;
    Ok(City { home, stores, festival })
}

fn parse_point(input: &mut Input) -> Parsed<Point> {
    let x = input.number("x", -32768..=32767)?;
    let y = input.number("y", -32768..=32767)?;
    Ok(Point { x, y })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_bad_input() {
        for (text, message) in [
            ("0", "line 1: expected the number of tests (1 to 50), found `0`"),
            ("51", "line 1: expected the number of tests (1 to 50), found `51`"),
            ("1\n-1", "line 2: expected the number of stores (0 to 100), found `-1`"),
            ("1\n101", "line 2: expected the number of stores (0 to 100), found `101`"),
            ("1\n0\n32768 0", "line 3: expected x (-32768 to 32767), found `32768`"),
            ("1\n0\n0 -32769", "line 3: expected y (-32768 to 32767), found `-32769`"),
            ("1\n0\n0 1.5", "line 3: expected y (-32768 to 32767), found `1.5`"),
            ("1\n0\n0 0", "line 3: expected x (-32768 to 32767), found the end of the input"),
            ("1\n0\n0 0\n1 1\n2 2", "line 5: expected the end of the input, found `2`"),
        ] {
            assert_eq!(Input::parse_all(text.as_bytes(), parse).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn layout_changes_nothing() {
        let read = |text: &str| Input::parse_all(text.as_bytes(), parse).unwrap();
        assert_eq!(read("\u{feff}1\r\n\r\n 0 \r\n1\t2\r\n3  -4"), read("1\n0\n1 2\n3 -4\n"));
    }
}
