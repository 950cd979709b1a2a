//! What a statement's sentences say about how an answer is to be judged.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::sites::regex;

/// A sentence, or a line, of the page.
#[derive(Clone)]
pub struct Quote {
    pub line: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Remarks {
    /// Says that the answer may be in any order.
    pub free_order: Option<Quote>,
    /// Speaks of "any order", but perhaps not of the answer's.
    pub other_order: Option<Quote>,
    /// Says that any of several answers is right.
    pub several_answers: Option<Quote>,
    /// The lines in which a power such as 10^5 seems to have been copied as `105`.
    pub lost_powers: Vec<Quote>,
}

/// No more of a sentence is searched, so that a page with no full stop is read quickly.
const MOST_WORDS: usize = 100;

static ORDER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?i)\bany order\b|\border\b.* (not|n't) matter|\border\b.*n't matter|任意顺序|순서.*상관 ?없",
    )
});

/// The words just before "in any order" have to be about the answer.
static FREE_ORDER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?ix)
        \b(return|output|print|give|list|report)\b (?<between>[^.;]*?) \bin\ any\ order
        | \b(returned|printed|listed|reported)\ in\ any\ order
        | \b(answer|output|result)s?\ (may|can)\ (be|come)\ (given\ )?in\ any\ order
        | \border\ of\ (\w+\ ){0,5}?(output|answer|result|returned)s?\b [^.;]* (not|n't)\ matter
        | 任意顺序\ ?(返回|输出) | (답|출력|return).*순서.*상관\ ?없",
    )
});

/// With one of these, "in any order" belongs to another verb, as in "by swapping in any order".
static OTHER_CLAUSE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)\b(by|after|if|when|once|using|you|can|may|could|be|to)\b"));

static DENIAL: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)(\bnot|n't|cannot|never)\b[^.;]*\bin any order"));

static SEVERAL_ANSWERS: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?ix)
        \b(return|output|print)\ any(\ one)?\ (of\ them|(valid|such|correct|possible)\b)
        | \b(return|output|print)\ any(\ one)?\W*$
        | \bany\ (one\ )?(of\ them|(valid|such|correct)\ \w+)\ (will\ be|is)\ (accepted|considered\ correct)
        | 여러.*(아무|하나만).*출력 | 스페셜\ 저지 | 返回.{0,4}任[何意]一[个种]",
    )
});

static LOST_POWER: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?i)([<≤]=?|modulo|mod)[-\s(`]*(\d ?[*×x] ?)?(10[3-9]|101[028]|23[12]|263)\b|(^|\s)-(10[3-9]|231) ?[<≤]",
    )
});

impl Remarks {
    /// `lines` are those of the statement, with their numbers.
    pub fn find(lines: &[Quote]) -> Remarks {
        let lost_powers =
            lines.iter().filter(|it| LOST_POWER.is_match(&it.text)).cloned().collect();
        let mut remarks = Remarks { lost_powers, ..Remarks::default() };
        for sentence in sentences(lines) {
            let found = if frees_order(&sentence.text) {
                &mut remarks.free_order
            } else if ORDER.is_match(&sentence.text) {
                &mut remarks.other_order
            } else if SEVERAL_ANSWERS.is_match(&sentence.text) {
                &mut remarks.several_answers
            } else {
                continue;
            };
            found.get_or_insert(sentence);
        }
        remarks
    }
}

fn frees_order(sentence: &str) -> bool {
    // The verb that counts is the last one before the phrase.
    let starts = sentence
        .char_indices()
        .map(|(at, _)| at)
        .filter(|&at| at == 0 || sentence[..at].ends_with(' '));
    let is_about_answer = |at: usize| {
        FREE_ORDER.captures(&sentence[at..]).is_some_and(|found| {
            found.name("between").is_none_or(|words| !OTHER_CLAUSE.is_match(words.as_str()))
        })
    };
    ORDER.is_match(sentence)
        && !DENIAL.is_match(sentence)
        && starts.take(MOST_WORDS).any(is_about_answer)
}

/// Joins lines that were wrapped in the middle of a sentence, and splits at each full stop.
fn sentences(lines: &[Quote]) -> Vec<Quote> {
    let mut sentences: Vec<Quote> = Vec::new();
    let mut is_open = false;
    for Quote { line, text } in lines {
        let text = text.replace(['*', '_', '`'], "");
        is_open &= text.trim_start().starts_with(char::is_lowercase);
        for word in text.split_inclusive([' ', '。']).map(str::trim).filter(|it| !it.is_empty()) {
            match sentences.last_mut() {
                Some(sentence) if is_open => sentence.text += &format!(" {word}"),
                _ => sentences.push(Quote { line: *line, text: word.to_string() }),
            }
            is_open = !word.ends_with(['.', '。', '!', '?']);
        }
    }
    sentences
}

#[cfg(test)]
mod tests {
    use super::frees_order;

    #[test]
    fn only_a_sentence_about_the_answer_frees_its_order() {
        for sentence in [
            "You may return the answer in any order.",
            "Return the values that appear twice, in any order.",
            "The pairs may be returned in any order.",
            "The order of the output does not matter.",
            "Return what you can reach, and print it in any order.",
            "你可以按任意顺序返回答案。",
        ] {
            assert!(frees_order(sentence), "{sentence}");
        }
        for sentence in [
            "You may swap neighbours in any order.",
            "Return the smallest list that you can reach by swapping in any order.",
            "Return the cost to visit all rooms in any order.",
            "The order of the moves does not matter.",
            "You may not return them in any order.",
        ] {
            assert!(!frees_order(sentence), "{sentence}");
        }
    }
}
