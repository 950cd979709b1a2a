//! Lists of numbers in a given shape.

use std::ops::RangeInclusive;

use crate::{Gen, Integer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrayShape {
    Random,
    /// Never falls.
    Rising,
    /// Never rises.
    Falling,
    /// Rises, and then falls.
    Peak,
    /// Falls, and then rises.
    Valley,
    /// Takes turns between the lower and the upper half of its numbers.
    Zigzag,
    /// Has at most three different numbers, and so many ties.
    FewValues,
    /// Has only the two ends of the range.
    BothEnds,
    AllLeast,
    AllMost,
}

impl Gen {
    /// `count` numbers of the range.
    pub fn array<T: Integer>(
        &mut self,
        shape: ArrayShape,
        count: usize,
        range: RangeInclusive<T>,
    ) -> Vec<T> {
        let (least, most) = (*range.start(), *range.end());
        let mut numbers = match shape {
            ArrayShape::FewValues => {
                let values = self.ints(3, range);
                (0..count).map(|_| self.pick(&values)).collect()
            }
            ArrayShape::BothEnds => (0..count).map(|_| self.pick(&[least, most])).collect(),
            ArrayShape::AllLeast => vec![least; count],
            ArrayShape::AllMost => vec![most; count],
            _ => self.ints(count, range),
        };
        let (front, back) = numbers.split_at_mut(count / 2);
        match shape {
            ArrayShape::Rising => numbers.sort_unstable(),
            ArrayShape::Falling => sort_falling(&mut numbers),
            ArrayShape::Peak => {
                front.sort_unstable();
                sort_falling(back);
            }
            ArrayShape::Valley => {
                sort_falling(front);
                back.sort_unstable();
            }
            ArrayShape::Zigzag => numbers = zigzag(numbers),
            _ => {}
        }
        numbers
    }
}

fn sort_falling<T: Ord>(numbers: &mut [T]) {
    numbers.sort_unstable_by(|a, b| b.cmp(a));
}

fn zigzag<T: Integer>(mut numbers: Vec<T>) -> Vec<T> {
    numbers.sort_unstable();
    let (lower, upper) = numbers.split_at(numbers.len().div_ceil(2));
    let number_at = |index: usize| [lower, upper][index % 2][index / 2];
    (0..numbers.len()).map(number_at).collect()
}

#[cfg(test)]
mod tests {
    use super::ArrayShape::*;
    use super::*;

    /// `+` for a run of rises and `-` for a run of falls.
    fn slopes(numbers: &[i32]) -> String {
        let steps = numbers.windows(2).filter(|pair| pair[0] != pair[1]);
        let mut signs: Vec<char> =
            steps.map(|pair| if pair[0] < pair[1] { '+' } else { '-' }).collect();
        signs.dedup();
        signs.into_iter().collect()
    }

    #[test]
    fn each_ordered_shape_has_its_slopes() {
        for (shape, expected) in
            [(Rising, "+"), (Falling, "-"), (Peak, "+-"), (Valley, "-+"), (Zigzag, "+-+-+-+-")]
        {
            let numbers = Gen::new(1, 100).array(shape, 9, -1000..=1000);
            assert_eq!((numbers.len(), &slopes(&numbers)[..]), (9, expected), "{shape:?}");
            assert_eq!(Gen::new(1, 1).array(shape, 0, 0..=9), []);
        }
    }

    #[test]
    fn the_shapes_with_ties_have_their_values() {
        let values = |shape| {
            let mut numbers = Gen::new(1, 100).array(shape, 100, -1000..=1000);
            numbers.sort_unstable();
            numbers.dedup();
            numbers
        };
        assert_eq!(values(FewValues).len(), 3);
        assert_eq!(values(BothEnds), [-1000, 1000]);
        assert_eq!((values(AllLeast), values(AllMost)), (vec![-1000], vec![1000]));
    }
}
