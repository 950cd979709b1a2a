//! Words and long texts in a given shape.

use crate::Gen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextShape {
    Random,
    OneLetter,
    /// At random, from two letters.
    TwoLetters,
    /// Two to five letters, over and over.
    Periodic,
    /// Runs of one letter, each up to about the square root of the length.
    Runs,
    Palindrome,
    /// `abbabaab…`. Its blocks of 1,024 letters collide in any polynomial hash modulo 2^64.
    ThueMorse,
}

impl Gen {
    /// `length` characters from the ASCII `alphabet`.
    pub fn text(&mut self, shape: TextShape, length: usize, alphabet: &str) -> String {
        let mut letters: Vec<char> = alphabet.chars().collect();
        self.shuffle(&mut letters);
        let pair = [letters[0], letters[letters.len() - 1]];
        match shape {
            TextShape::Random => self.word(length, alphabet),
            TextShape::OneLetter => (0..length).map(|_| letters[0]).collect(),
            TextShape::TwoLetters => (0..length).map(|_| self.pick(&pair)).collect(),
            TextShape::Periodic => {
                let period = self.int(2..=5);
                letters.into_iter().take(period).cycle().take(length).collect()
            }
            TextShape::Runs => {
                let mut text = String::new();
                while text.len() < length {
                    let run = self.int(1..=length.isqrt() + 1);
                    text.extend(std::iter::repeat_n(self.pick(&letters), run));
                }
                text.truncate(length);
                text
            }
            TextShape::Palindrome => {
                let half = self.word(length.div_ceil(2), alphabet);
                half.chars().chain(half[..length / 2].chars().rev()).collect()
            }
            TextShape::ThueMorse => {
                (0..length).map(|index| pair[index.count_ones() as usize % 2]).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TextShape::*;
    use super::*;

    fn text(shape: TextShape, length: usize) -> Vec<u8> {
        Gen::new(1, 100).text(shape, length, "abcdefgh").into_bytes()
    }

    #[test]
    fn every_shape_has_its_length_and_its_number_of_letters() {
        for (shape, expected) in [
            (Random, 8..=8),
            (OneLetter, 1..=1),
            (TwoLetters, 2..=2),
            (Periodic, 2..=5),
            (Runs, 8..=8),
            (Palindrome, 8..=8),
            (ThueMorse, 2..=2),
        ] {
            assert_eq!([0, 1, 2, 7].map(|length| text(shape, length).len()), [0, 1, 2, 7]);
            let mut letters = text(shape, 1001);
            letters.sort_unstable();
            letters.dedup();
            assert!(expected.contains(&letters.len()), "{shape:?}");
        }
    }

    #[test]
    fn a_palindrome_reads_the_same_backwards() {
        for letters in [text(Palindrome, 10), text(Palindrome, 11)] {
            assert!(letters.iter().eq(letters.iter().rev()));
        }
    }

    #[test]
    fn two_blocks_of_thue_morse_have_one_hash() {
        let add = |hash: u64, &letter: &u8| hash.wrapping_mul(131).wrapping_add(letter.into());
        let letters = text(ThueMorse, 2048);
        let (first, second) = letters.split_at(1024);
        assert_ne!(first, second);
        assert_eq!(first.iter().fold(0, add), second.iter().fold(0, add));
    }
}
