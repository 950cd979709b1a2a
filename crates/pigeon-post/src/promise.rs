//! Checks the statement's promise about messages. Solve the problem before you read this.

/// Whether some list of notes within these limits gives this ASCII message.
pub fn is_message(mut message: &str, max_notes: usize, max_length: usize) -> bool {
    for _ in 0..max_notes {
        let Some((digits, rest)) = message.split_once('#') else { break };
        match digits.parse::<usize>() {
            Ok(length) if length <= max_length.min(rest.len()) && length.to_string() == digits => {
                message = &rest[length..];
            }
            _ => return false,
        }
    }
    message.is_empty()
}
