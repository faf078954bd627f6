//! Text to sentences of tokens.

mod letters;
mod rules;
mod tokens;

pub use rules::Rules;
use tokens::{Token, Tokens, skip_space};

use crate::{Shape, Word, folded_key};

/// No sentence has more tokens: a longer one is cut, at a comma if there is one in its second half.
pub const MAX_SENTENCE_TOKENS: usize = 600;

/// Reads a text one sentence at a time.
///
/// A blank line always ends a sentence; a single line break is a space.
pub struct Sentences<'t> {
    text: &'t str,
    rules: &'static Rules,
    tokens: Tokens<'t>,
    pending: Option<Token>,
    split: bool,
}

impl<'t> Sentences<'t> {
    /// Splits `text[from..]` into sentences. Offsets count from the start of `text`.
    pub fn new(text: &'t str, from: usize, rules: &'static Rules) -> Self {
        let mut tokens = Tokens::new(text, from, rules);
        Sentences {
            text,
            rules,
            pending: tokens.next(),
            tokens,
            split: true,
        }
    }

    /// Takes `text[from..]` as one sentence, up to [`MAX_SENTENCE_TOKENS`].
    pub fn unsplit(text: &'t str, from: usize, rules: &'static Rules) -> Self {
        Sentences {
            split: false,
            ..Sentences::new(text, from, rules)
        }
    }

    /// Replaces the content of `words` with the next sentence; false at the end of the text.
    pub fn next_into(&mut self, words: &mut Vec<Word>) -> bool {
        words.clear();
        let mut ending = Ending::None;
        while let Some(token) = self.pending {
            if let Some(last) = words.last() {
                let stops = token.after_blank_line
                    || (ending != Ending::None && self.opens(ending, last, &token.word));
                if (stops && self.split)
                    || (words.len() >= MAX_SENTENCE_TOKENS / 2 && is_overlong(words, &token.word))
                {
                    break;
                }
            }
            ending = match token.word.shape {
                Shape::Mark => ending.after_mark(words, &token.word),
                _ if token.may_end_sentence => Ending::BeforeCapital,
                _ => Ending::None,
            };
            words.push(token.word);
            self.pending = self.tokens.next();
        }
        self.restore_opening_accent(words);
        calm_capitals(words);
        !words.is_empty()
    }

    fn restore_opening_accent(&self, words: &mut [Word]) {
        let opening = words
            .iter()
            .position(|word| word.shape != Shape::Mark)
            .unwrap_or(0);
        if let (Some(spelling), [first, second, ..]) = (self.rules.opening_a, &mut words[opening..])
            && first.key == const { folded_key("a") }
            && first.shape == Shape::Title
            && second.shape != Shape::Enclitic
        {
            first.respell(spelling);
        }
    }

    /// Whether `next` opens a sentence, after one that may have ended.
    fn opens(&self, ending: Ending, last: &Word, next: &Word) -> bool {
        match (next.shape, &self.text[next.span()]) {
            (Shape::Title | Shape::Upper, _) => true,
            (Shape::Mark, "," | ";" | ":" | ")" | "]" | "»" | "”") => false,
            (Shape::Mark, _) if Ending::of(next) != Ending::None => false,
            (Shape::Mark, "\"" | "'" | "’") => {
                last.end < next.start && skip_space(self.text, next.end).0 == next.end
            }
            (Shape::Mark, "(" | "[") => ending == Ending::Certain,
            (Shape::Mark, _) => true,
            _ => ending == Ending::Certain && last.end < next.start,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    None,
    BeforeCapital,
    Certain,
}

const COMMA: u64 = folded_key(",");

impl Ending {
    fn of(mark: &Word) -> Ending {
        const STOP: u64 = folded_key(".");
        const OTHERS: [u64; 3] = [folded_key("!"), folded_key("?"), folded_key("...")];
        match mark.key {
            STOP => Ending::Certain,
            key if OTHERS.contains(&key) => Ending::BeforeCapital,
            _ => Ending::None,
        }
    }

    fn after_mark(self, before: &[Word], mark: &Word) -> Ending {
        const CLOSERS: [u64; 4] = [
            folded_key("\""),
            folded_key("'"),
            folded_key(")"),
            folded_key("]"),
        ];
        match before {
            [] => Ending::None,
            // The number of a list item belongs to the sentence after it.
            [number] if number.shape == Shape::Number && number.end - number.start <= 2 => {
                Ending::None
            }
            _ if self != Ending::None && CLOSERS.contains(&mark.key) => Ending::BeforeCapital,
            _ => Ending::of(mark),
        }
    }
}

/// Prefers places that are not inside a connective: after a comma, then between two long words.
fn is_overlong(words: &[Word], next: &Word) -> bool {
    let is_long = |word: &Word| word.ending(6) > word.ending(5);
    words.last().is_some_and(|last| {
        last.key == COMMA
            || (words.len() >= MAX_SENTENCE_TOKENS * 3 / 4 && is_long(last) && is_long(next))
            || words.len() >= MAX_SENTENCE_TOKENS
    })
}

/// In a sentence written in capitals, they say nothing about the words.
fn calm_capitals(words: &mut [Word]) {
    let mut capitals = 0;
    for word in words.iter() {
        match word.shape {
            Shape::Upper => capitals += 1,
            Shape::Lower => return,
            _ => {}
        }
    }
    if capitals > 0 {
        let cased = words
            .iter_mut()
            .filter(|word| matches!(word.shape, Shape::Upper | Shape::Title));
        for (index, word) in cased.enumerate() {
            word.shape = if index == 0 {
                Shape::Title
            } else {
                Shape::Lower
            };
        }
    }
}

/// The length of a prefix of `text` that ends between two sentences whatever comes after `text`,
/// so that a stream can be tagged in pieces. Zero when more text is needed.
pub fn last_boundary(text: &str, rules: &'static Rules) -> usize {
    let mut window = 1024;
    loop {
        let from = text.floor_char_boundary(text.len().saturating_sub(window));
        let boundary = last_boundary_from(text, from, rules);
        if boundary > 0 || from == 0 {
            return boundary;
        }
        window *= 16;
    }
}

fn last_boundary_from(text: &str, from: usize, rules: &'static Rules) -> usize {
    let (mut sentences, mut words) = (Sentences::new(text, from, rules), Vec::new());
    // Starting mid-sentence, the splitter agrees with one that read it all after two real endings.
    let mut endings_to_see = if from == 0 { 0 } else { 2 };
    let (mut boundary, mut end) = (0, from);
    while sentences.next_into(&mut words) {
        // The last tokens may be cut short, and the decision before them with it.
        if endings_to_see == 0 && end > from && (words.len() > 3 || sentences.pending.is_some()) {
            boundary = words[0].start;
        }
        endings_to_see -= usize::from(endings_to_see > 0 && words.len() < MAX_SENTENCE_TOKENS / 2);
        end = words[words.len() - 1].end;
    }
    let (after_space, line_breaks) = skip_space(text, end);
    if line_breaks > 1 || (from == 0 && end == 0) {
        after_space
    } else {
        boundary
    }
}
