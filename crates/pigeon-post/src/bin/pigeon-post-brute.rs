//! Parse no number: try every length, until the unread text starts with that length and a `#`.
//!
//! O(m log m) time for a message of m characters; O(m) memory.

use pigeon_post::Post;

struct Guesser;

impl Post for Guesser {
    fn new() -> Self {
        Guesser
    }

    fn encode(&mut self, notes: &[String]) -> String {
        let records: Vec<String> =
            notes.iter().map(|note| format!("{}#{note}", note.len())).collect();
        records.concat()
    }

    fn decode(&mut self, message: &str) -> Vec<String> {
        for length in 0..message.len() {
            if let Some(rest) = message.strip_prefix(&format!("{length}#")) {
                let mut notes = vec![rest[..length].to_string()];
                notes.extend(self.decode(&rest[length..]));
                return notes;
            }
        }
        Vec::new()
    }
}

fn main() {
    pigeon_post::run::<Guesser>();
}
