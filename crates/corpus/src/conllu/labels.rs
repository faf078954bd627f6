//! Connectives in the MISC column: DISRPT's `Conn=` marks and GUM's `PDTB=` relations.

use std::ops::Range;

use nom::Parser;
use nom::character::complete::{char, usize as number};
use nom::combinator::{all_consuming, opt};
use nom::multi::separated_list1;
use nom::sequence::preceded;
use rustc_hash::FxHashSet;

use crate::document::words_of;
use crate::source::Source;
use crate::{Document, Label, Result, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Outside,
    Begin,
    Inside,
}

impl Mark {
    /// Reads a MISC item in either year's spelling. `Seg=` also holds other tasks' labels.
    pub fn parse(item: &str) -> Option<Self> {
        let value = item
            .strip_prefix("Conn=")
            .or_else(|| item.strip_prefix("Seg="))?;
        if item == Self::Outside.item() {
            Some(Self::Outside)
        } else if value.eq_ignore_ascii_case("B-conn") {
            Some(Self::Begin)
        } else {
            value.eq_ignore_ascii_case("I-conn").then_some(Self::Inside)
        }
    }

    pub fn item(self) -> &'static str {
        match self {
            Self::Outside => "Conn=O",
            Self::Begin => "Conn=B-conn",
            Self::Inside => "Conn=I-conn",
        }
    }
}

/// The mark of each token of a document.
pub(super) fn marks(document: &Document) -> Vec<Mark> {
    let tokens: Vec<&Token> = document.tokens().collect();
    let mut marks = vec![Mark::Outside; tokens.len()];
    for span in document.labels.iter().flat_map(|label| &label.spans) {
        if let [first, rest @ ..] = &mut marks[words_of(&tokens, span)] {
            *first = Mark::Begin;
            rest.fill(Mark::Inside);
        }
    }
    marks
}

/// The labels of the document being read, on words counted through it from 0.
#[derive(Default)]
pub(super) struct Pending<'a> {
    has_marks: bool,
    marked: Vec<Range<usize>>,
    /// `sense:connective:words:arg1:arg2`
    relations: Vec<&'a str>,
}

impl<'a> Pending<'a> {
    /// Takes note of one MISC item of a word.
    pub fn note(&mut self, item: &'a str, word: usize, source: &Source<'_>) -> Result<()> {
        if let Some(mark) = Mark::parse(item) {
            self.has_marks = true;
            match (mark, self.marked.last_mut()) {
                (Mark::Outside, _) => {}
                (Mark::Inside, Some(open)) if open.end == word => open.end += 1,
                _ => self.marked.push(word..word + 1),
            }
        } else if let Some(relations) = item.strip_prefix("PDTB=") {
            let explicit = |relation: &'a str| relation.strip_prefix("Explicit:");
            self.relations
                .extend(relations.split(';').filter_map(explicit));
        } else if item.starts_with("Conn=") {
            let problem = format!("expected Conn=B-conn, Conn=I-conn or Conn=O, found `{item}`");
            return Err(source.error(item, problem));
        }
        Ok(())
    }

    /// Where a document has both kinds, the marks say which words are connectives, and a relation
    /// on the same words adds its sense.
    pub fn finish(self, document: &mut Document, source: &Source<'_>) -> Result<()> {
        if self.marked.is_empty() && self.relations.is_empty() {
            return Ok(());
        }
        let tokens: Vec<&Token> = document.tokens().collect();
        let span = |words: &Range<usize>| {
            let words = tokens.get(words.clone())?;
            Some(words.first()?.span.start..words.last()?.span.end)
        };
        let marked: FxHashSet<_> = self.marked.iter().filter_map(span).collect();
        let mut labels = Vec::new();
        for text in self.relations {
            let label = relation(text, span).ok_or_else(|| {
                source.error(
                    text,
                    "expected sense:connective:words, with word numbers of this document",
                )
            })?;
            if !self.has_marks || label.spans.iter().all(|span| marked.contains(span)) {
                labels.push(label);
            }
        }
        let described: FxHashSet<_> = labels
            .iter()
            .flat_map(|label| label.spans.clone())
            .collect();
        labels.extend(marked.difference(&described).cloned().map(Label::at));
        document.labels = labels;
        document.sort_labels();
        Ok(())
    }
}

fn relation(text: &str, span: impl Fn(&Range<usize>) -> Option<Range<usize>>) -> Option<Label> {
    let mut fields = text.split(':');
    let mut field = || Some(Some(fields.next()?).filter(|&value| value != "_"));
    let (sense, connective, words) = (field()?, field()?, field()?);
    let Some(words) = words else {
        return Some(Label::default());
    };
    let run = (number::<_, ()>, opt(preceded(char('-'), number)))
        .map_opt(|(first, last)| span(&(first.checked_sub(1)?..last.unwrap_or(first))));
    let (_, spans) = all_consuming(separated_list1(char(','), run))
        .parse(words)
        .ok()?;
    Some(Label {
        spans,
        connective: connective.map(str::to_owned),
        senses: Vec::from_iter(sense.map(str::to_owned)),
    })
}
