//! Text to tokens.

use super::Rules;
use super::letters::{Letters, MAX_WORD_BYTES, char_at, is_letter};
use crate::fold::{fold_into, is_apostrophe, is_invisible};
use crate::{Shape, Word, folded_key};

/// A token, with what sentence splitting needs to know of it.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub word: Word,
    pub after_blank_line: bool,
    /// An abbreviation whose full stop may also be the sentence's.
    pub may_end_sentence: bool,
}

pub(super) struct Tokens<'t> {
    text: &'t str,
    rules: &'static Rules,
    at: usize,
    /// Where the last word ended, to tell *dit-il* from a dash before *il*.
    word_end: usize,
    folded: String,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str, from: usize, rules: &'static Rules) -> Self {
        Tokens {
            text,
            rules,
            at: from,
            word_end: usize::MAX,
            folded: String::new(),
        }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        let mut start = self.at + usize::from(bytes.get(self.at) == Some(&b' '));
        let mut line_breaks = 0;
        if !bytes.get(start)?.is_ascii_graphic() {
            (start, line_breaks) = skip_space(self.text, start);
        }
        let first = char_at(self.text, start)?;
        let (mut letters, mut shape, mut may_end_sentence);
        if is_letter(first) {
            letters = Letters::at(start).read(self.text, start);
            (shape, may_end_sentence) = (shape_of(first, &self.text[start..letters.end]), false);
            if !matches!(bytes.get(letters.end), Some(b' ') | None) {
                (letters, shape, may_end_sentence) = self.extend(start, letters, shape);
            }
            self.word_end = letters.end;
        } else {
            (letters, shape) = self.mark(start, first);
            may_end_sentence = false;
        }
        self.at = letters.end;
        let mut word = Word {
            start,
            end: letters.end,
            key: letters.key,
            tail: letters.tail,
            shape,
            ..Word::default()
        };
        if letters.unusual {
            fold_into(&self.text[word.span()], &mut self.folded);
            self.folded.retain(|c| c != ' ');
            word.respell(&self.folded);
        }
        Some(Token {
            word,
            after_blank_line: line_breaks > 1,
            may_end_sentence,
        })
    }

    /// Carries a word on past apostrophes, hyphens and full stops that are part of it.
    fn extend(&self, start: usize, mut word: Letters, shape: Shape) -> (Letters, Shape, bool) {
        let (text, mut last_piece, mut dotted) = (self.text, word.end - start, false);
        while let Some(joint) =
            char_at(text, word.end).filter(|_| word.end - start < MAX_WORD_BYTES)
        {
            let mut next = word.end + joint.len_utf8();
            let following = char_at(text, next).filter(|&c| is_letter(c));
            let between_digits =
                shape == Shape::Number && following.is_some_and(|c| c.is_ascii_digit());
            let joined = match joint {
                ',' | ':' | '/' | '.' if between_digits => joint as u8,
                ':' if text[next..].starts_with("//") => return self.address(start),
                '@' if following.is_some() => return self.address(start),
                '.' if word.key == const { folded_key("www") } && following.is_some() => {
                    return self.address(start);
                }
                '.' if self.is_inner_stop(last_piece, next) => {
                    dotted = true;
                    b'.'
                }
                '.' => return self.full_stop(start, word, shape, dotted && last_piece == 1),
                '_' | '&' if following.is_some() => joint as u8,
                '-' | '‐' | '‑' => {
                    next = past_line_break(text, next);
                    if !char_at(text, next).is_some_and(is_letter) || self.clitic(next).is_some() {
                        break;
                    }
                    b'-'
                }
                _ if is_apostrophe(joint) => {
                    if self
                        .rules
                        .elisions
                        .is_none_or(|stems| stems.contains(&self.key_of(start, word)))
                    {
                        word.push(b'\'');
                        word.end = next;
                        break;
                    }
                    if let Some(contraction) = self.contraction(next) {
                        return (
                            self.before_contraction(start, word, contraction),
                            shape,
                            false,
                        );
                    }
                    if following.is_none() {
                        break;
                    }
                    b'\''
                }
                _ => break,
            };
            word.push(joined);
            word = word.read(text, next);
            last_piece = word.end - next;
        }
        (word, shape, false)
    }

    fn key_of(&self, start: usize, word: Letters) -> crate::Key {
        if word.unusual {
            crate::key(&self.text[start..word.end])
        } else {
            word.key
        }
    }

    /// The stops inside *e.g.*, *U.S.* and *example.com*, but not a missing space as in *fin.Mais*.
    fn is_inner_stop(&self, last_piece: usize, next: usize) -> bool {
        let piece = Letters::at(next).read(self.text, next);
        let is_domain = [
            const { folded_key("com") },
            const { folded_key("org") },
            const { folded_key("net") },
        ];
        (last_piece == 1 && piece.end == next + 1) || is_domain.contains(&piece.key)
    }

    /// Takes the full stop into the word if that is an abbreviation.
    fn full_stop(
        &self,
        start: usize,
        mut word: Letters,
        shape: Shape,
        initials: bool,
    ) -> (Letters, Shape, bool) {
        let (key, after) = (self.key_of(start, word), word.end + 1);
        let following = char_at(self.text, skip_space(self.text, after).0);
        let one_letter = word.end == start + 1 && shape != Shape::Number;
        let never_final = self.rules.abbreviations.contains(&key)
            || (one_letter && shape == Shape::Title && key != const { folded_key("i") })
            || (following.is_some_and(|c| c.is_ascii_digit())
                && (one_letter || self.rules.before_numbers.contains(&key)));
        let maybe_final = initials || self.rules.final_abbreviations.contains(&key);
        if !(never_final || maybe_final) || self.text[after..].starts_with('.') {
            return (word, shape, false);
        }
        word.push(b'.');
        word.end = after;
        (word, shape, !never_final)
    }

    fn address(&self, start: usize) -> (Letters, Shape, bool) {
        let rest = &self.text[start..self.text.floor_char_boundary(start + MAX_WORD_BYTES)];
        let address = rest
            .split(|c: char| c.is_whitespace() || "<>\"«»“”".contains(c))
            .next()
            .unwrap_or(rest);
        let address = address.trim_end_matches(|c| !is_letter(c) && c != '/');
        let mut word = Letters::at(start + address.len());
        word.push(b'@');
        (word, Shape::Address, false)
    }

    /// The pronoun after a hyphen, unless more of a compound follows (*arc-en-ciel*).
    fn clitic(&self, at: usize) -> Option<Letters> {
        let mut prefix = Letters::at(at);
        prefix.push(b'-');
        let mut piece = Letters::at(at);
        // A verb takes three at most, as in *va-t-il* and *donnez-le-lui*.
        for _ in 0..3 {
            piece = Letters::at(at).read(self.text, piece.end);
            if piece.unusual || !self.rules.clitics.contains(&piece.key) {
                return None;
            }
            match char_at(self.text, piece.end) {
                Some(hyphen @ ('-' | '‐' | '‑')) => {
                    let next = past_line_break(self.text, piece.end + hyphen.len_utf8());
                    if !char_at(self.text, next).is_some_and(is_letter) {
                        break;
                    }
                    prefix.end = next;
                    piece.end = next;
                }
                _ => break,
            }
        }
        // Only the last pronoun spells the token, so that *-t-il* is *-il*.
        Some(prefix.read(self.text, prefix.end))
    }

    /// The *s* of *it's*, also when a space has crept in after the apostrophe.
    fn contraction(&self, after_apostrophe: usize) -> Option<(usize, Letters)> {
        let (at, line_breaks) = skip_space(self.text, after_apostrophe);
        let piece = Letters::at(at).read(self.text, at);
        (line_breaks < 2 && !piece.unusual && self.rules.contractions.contains(&piece.key))
            .then_some((at, piece))
    }

    /// Ends a word before its contraction: *do* before *n't*, *it* before *'s*.
    fn before_contraction(
        &self,
        start: usize,
        mut word: Letters,
        (at, piece): (usize, Letters),
    ) -> Letters {
        let negation = piece.key == const { folded_key("t") }
            && matches!(self.text.as_bytes()[word.end - 1], b'n' | b'N');
        if negation && word.end == start + 1 {
            word.push(b'\'');
            return word.read(self.text, at);
        }
        if negation {
            word.end -= 1;
            word.unusual = true;
        }
        word
    }

    /// A token that does not start with a letter.
    fn mark(&self, start: usize, first: char) -> (Letters, Shape) {
        let next = start + first.len_utf8();
        let mut mark = Letters::at(next);
        if matches!(first, '-' | '‐' | '‑') && self.word_end == start {
            if let Some(clitic) = self.clitic(past_line_break(self.text, next)) {
                return (clitic, Shape::Enclitic);
            }
        } else if is_apostrophe(first) {
            let contraction = self
                .contraction(next)
                .filter(|&(at, _)| at == next || self.word_end == start);
            if let Some((at, _)) = contraction {
                mark.push(b'\'');
                return (mark.read(self.text, at), Shape::Enclitic);
            }
        }
        let run = |of: &[u8]| {
            self.text.as_bytes()[next..]
                .iter()
                .take(MAX_WORD_BYTES)
                .take_while(|b| of.contains(b))
                .count()
        };
        match first {
            '.' | '!' | '?' | '…' => {
                mark.end += run(if first == '.' { b"." } else { b".!?" });
                let spelling: &[u8] = if first == '…' || (first == '.' && mark.end > next) {
                    b"..."
                } else {
                    &[first as u8]
                };
                spelling.iter().for_each(|&byte| mark.push(byte));
            }
            '-' | '‐' | '‑' | '–' | '—' | '―' | '−' => {
                mark.end += run(b"-");
                mark.push(b'-');
            }
            _ if first.is_ascii() && first != '`' => mark.push(first as u8),
            _ => mark.unusual = true,
        }
        (mark, Shape::Mark)
    }
}

#[inline(always)]
fn shape_of(first: char, word: &str) -> Shape {
    if first.is_ascii_lowercase() {
        Shape::Lower
    } else if first.is_ascii_digit() {
        Shape::Number
    } else if !first.is_uppercase() {
        Shape::Lower
    } else if word.chars().any(char::is_lowercase) || !word.chars().skip(1).any(char::is_uppercase)
    {
        Shape::Title
    } else {
        Shape::Upper
    }
}

/// The first byte from `at` that is not white space, and the number of line breaks before it.
pub(super) fn skip_space(text: &str, mut at: usize) -> (usize, usize) {
    let mut line_breaks = 0;
    while let Some(c) =
        char_at(text, at).filter(|&c| c.is_whitespace() || c.is_control() || is_invisible(c))
    {
        at += c.len_utf8();
        line_breaks += match c {
            '\r' if text.as_bytes().get(at) == Some(&b'\n') => 0,
            '\n' | '\r' | '\u{85}' | '\u{2028}' => 1,
            '\u{c}' | '\u{2029}' => 2,
            _ => 0,
        };
    }
    (at, line_breaks)
}

/// Hard wrapping can break a line after the hyphen of a compound.
fn past_line_break(text: &str, at: usize) -> usize {
    match (text.as_bytes().get(at), skip_space(text, at)) {
        (Some(b'\r' | b'\n'), (next, 1)) => next,
        _ => at,
    }
}
