//! Parsing with a length prefix. At the start of a record, the next `#` always ends the length.
//! The length then says how many characters to take, so nothing inside a note is ever examined.
//!
//! O(m) time for a message of m characters; O(1) memory besides the answer.

use pigeon_post::Post;

struct Codec;

impl Post for Codec {
    fn new() -> Self {
        Codec
    }

    fn encode(&mut self, notes: &[String]) -> String {
        let mut message = String::new();
        for note in notes {
            message.push_str(&note.len().to_string());
            message.push('#');
            message.push_str(note);
        }
        message
    }

    fn decode(&mut self, message: &str) -> Vec<String> {
        let mut notes = Vec::new();
        let mut unread = message;
        while let Some((digits, rest)) = unread.split_once('#') {
            let length: usize = digits.parse().expect("a record starts with its length");
            notes.push(rest[..length].to_string());
            unread = &rest[length..];
        }
        notes
    }
}

fn main() {
    pigeon_post::run::<Codec>();
}
