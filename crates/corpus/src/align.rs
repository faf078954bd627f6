//! Lines up two spellings or tokenisations of one text, character by character.

use std::ops::Range;

use crate::{Document, Error, Result, Sentence, Token};

/// After a difference, the texts are back in step when this many characters agree.
const RUN: usize = 8;
/// The most characters that one difference may take up, both texts together.
const WINDOW: usize = 2048;

/// Which characters of one text stand for which of another.
///
/// Case, white space, underscores and the style of quotes and dashes are ignored, and the texts may
/// differ here and there.
///
/// ```
/// use jonction_corpus::align::Alignment;
/// let alignment = Alignment::new("« D’ailleurs, non »", "`` d'_ailleurs , non ''");
/// assert!(alignment.is_close());
/// assert_eq!(alignment.map(&(3..15)), Some(3..14));
/// ```
#[derive(Debug, Clone)]
pub struct Alignment {
    from: Keys,
    to: Keys,
    /// For each key of `from`, its match in `to`.
    matches: Vec<Option<usize>>,
}

#[derive(Debug, Clone, Default)]
struct Keys {
    keys: Vec<char>,
    spans: Vec<Range<usize>>,
}

impl Keys {
    fn new(text: &str) -> Self {
        let mut keys = Self::default();
        let mut characters = text.char_indices().peekable();
        while let Some((start, character)) = characters.next() {
            let mut end = start + character.len_utf8();
            let key = match character {
                '_' => continue,
                _ if character.is_whitespace() => continue,
                // The Penn Treebank doubles these to spell quotes and dashes.
                '\'' | '`' | '-' => {
                    end += characters
                        .next_if(|&(_, next)| next == character)
                        .map_or(0, |_| 1);
                    if character == '-' { '-' } else { '"' }
                }
                '"' | '’' | '‘' | '“' | '”' | '«' | '»' => '"',
                '‐' | '‑' | '–' | '—' => '-',
                _ => character.to_lowercase().next().unwrap_or(character),
            };
            keys.keys.push(key);
            keys.spans.push(start..end);
        }
        keys
    }

    fn within(&self, span: &Range<usize>) -> Range<usize> {
        let first = self.spans.partition_point(|key| key.end <= span.start);
        first
            ..self
                .spans
                .partition_point(|key| key.start < span.end)
                .max(first)
    }
}

/// What is left of a text once everything that [`Alignment`] ignores is gone. Texts that align
/// exactly have the same signature, so it serves to look a sentence up.
pub fn signature(text: &str) -> String {
    Keys::new(text).keys.into_iter().collect()
}

impl Alignment {
    /// Aligns two texts, in time proportional to their length.
    pub fn new(from: &str, to: &str) -> Self {
        let (from, to) = (Keys::new(from), Keys::new(to));
        let mut matches = vec![None; from.keys.len()];
        pair(&from.keys, &to.keys, 0, RUN, &mut matches);
        Self { from, to, matches }
    }

    /// Whether four fifths of the first text are found in the second.
    pub fn is_close(&self) -> bool {
        self.matches.iter().flatten().count() * 5 >= self.matches.len() * 4
    }

    /// The bytes of the second text for those of the first; none unless it has the same characters.
    pub fn map(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let mapped = self.cover(span)?;
        (self.from.keys[self.from.within(span)] == self.to.keys[self.to.within(&mapped)])
            .then_some(mapped)
    }

    /// From the first to the last matched character of `span`.
    fn cover(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let mut matched = self.matches[self.from.within(span)].iter().flatten();
        let first = matched.next()?;
        Some(self.to.spans[*first].start..self.to.spans[*matched.next_back().unwrap_or(first)].end)
    }

    /// Moves sentences that stand at `from` in the first text to `to` in the second. A token with no
    /// match gets an empty span.
    pub(crate) fn move_sentences(&self, sentences: &mut [Sentence], from: usize, to: usize) {
        let mut end = to;
        for sentence in sentences {
            for Token { span, .. } in &mut sentence.tokens {
                let mapped = self.cover(&(span.start - from..span.end - from));
                *span = mapped.map_or(end..end, |mapped| mapped.start + to..mapped.end + to);
                end = span.end;
            }
            let first = sentence.tokens.iter().find(|token| !token.span.is_empty());
            let start = first.map_or(end, |token| token.span.start);
            for token in sentence
                .tokens
                .iter_mut()
                .take_while(|token| token.span.is_empty())
            {
                token.span = start..start;
            }
            sentence.span = start..end;
        }
    }
}

/// Walks both texts in step. `offset` is where `to` stands in the whole second text.
fn pair(from: &[char], to: &[char], offset: usize, run: usize, matches: &mut [Option<usize>]) {
    let (mut i, mut j) = (0, 0);
    while i < from.len() && j < to.len() {
        if from[i] == to[j] {
            matches[i] = Some(offset + j);
            (i, j) = (i + 1, j + 1);
            continue;
        }
        let Some((di, dj)) = resume(&from[i..], &to[j..], run) else {
            return;
        };
        // A short word between two differences is too short for a run.
        if run > 1 {
            pair(
                &from[i..i + di],
                &to[j..j + dj],
                offset + j,
                1,
                &mut matches[i..i + di],
            );
        }
        (i, j) = (i + di, j + dj);
    }
}

/// The fewest characters to skip in each text until `run` of them agree, or the ends of both do.
fn resume(from: &[char], to: &[char], run: usize) -> Option<(usize, usize)> {
    let head = |text: &[char], skip: usize| skip..text.len().min(skip + run);
    (1..=WINDOW.min(from.len() + to.len())).find_map(|total| {
        (total.saturating_sub(to.len())..=total.min(from.len()))
            .map(|i| (i, total - i))
            .find(|&(i, j)| from[head(from, i)].iter().eq(&to[head(to, j)]))
    })
}

/// Gives a document the sentences, tokens and trees of a treebank that holds the same text.
pub fn attach(document: &mut Document, mut treebank: Document, treebank_file: &str) -> Result<()> {
    let alignment = Alignment::new(&treebank.text, &document.text);
    if !alignment.is_close() {
        let problem = format!("these trees do not spell the text of {}", document.id);
        return Err(Error::new(treebank_file, problem));
    }
    alignment.move_sentences(&mut treebank.sentences, 0, 0);
    document.sentences = treebank.sentences;
    Ok(())
}
