//! Seeded property tests of the input reader.

use kit::{Input, Parsed};
use testgen::Gen;

fn counted(input: &mut Input) -> Parsed<Vec<i64>> {
    let count = input.number("the count", 0..=9)?;
    input.numbers(count, "a number", -999..=999)
}

/// The tokens, each after a run of blanks.
fn laid_out(gen: &mut Gen, tokens: &[String]) -> String {
    let mut text = gen.pick(&["", "\u{feff}"]).to_string();
    for token in tokens {
        text += gen.pick(&[" ", "\t", "\n", "\r\n", "  \n\n"]);
        text += token;
    }
    text + gen.pick(&["", "\n", " \r\n"])
}

#[test]
fn any_layout_reads_the_same_and_a_bad_token_is_blamed_on_its_line() {
    for seed in 0..1000 {
        let gen = &mut Gen::new(seed, 1);
        let count = gen.int(0..=9);
        let numbers = gen.ints(count, -999..=999i64);
        let mut tokens = vec![count.to_string()];
        tokens.extend(numbers.iter().map(i64::to_string));
        let text = laid_out(gen, &tokens);
        assert_eq!(Input::parse_all(text.as_bytes(), counted), Ok(numbers), "{text:?}");

        let short = laid_out(gen, &tokens[..count]);
        let message = Input::parse_all(short.as_bytes(), counted).unwrap_err().to_string();
        assert!(message.ends_with("found the end of the input"), "{short:?}: {message}");

        let bad = gen.pick(&["1000", "-1000", "x", "1.5", "99999999999999999999"]);
        tokens.insert(gen.int(0..=tokens.len()), bad.to_string());
        let text = laid_out(gen, &tokens);
        let line = 1 + text[..text.find(bad).unwrap()].matches('\n').count();
        let message = Input::parse_all(text.as_bytes(), counted).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line {line}: ")), "{text:?}: {message}");
        assert!(message.ends_with(&format!("found `{bad}`")), "{text:?}: {message}");
    }
}

#[test]
fn any_bytes_give_at_worst_one_short_printable_line() {
    for seed in 0..1000 {
        let gen = &mut Gen::new(seed, 1);
        let length = gen.int(0..=300);
        let bytes = gen.ints(length, 0..=u8::MAX);
        if let Err(error) = Input::parse_all(&bytes, counted) {
            let message = error.to_string();
            assert!(message.len() < 250 && !message.contains(char::is_control), "{message:?}");
        }
    }
}
