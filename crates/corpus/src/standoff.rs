//! What the formats share whose labels point into raw text kept in other files.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::{Document, Result};

/// Offsets made for LF line ends still hold when Git or an editor has changed those to CRLF.
pub(crate) fn with_either_line_end<T>(raw: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
    read(raw).or_else(|error| match raw.contains("\r\n") {
        true => read(&raw.replace("\r\n", "\n")).map_err(|_| error),
        false => Err(error),
    })
}

pub(crate) const MISFIT: &str =
    "the offsets do not fit the raw text; was that file edited, or saved in another encoding?";

/// Whether so many spans start or end inside a word, or on a space, that they are for another text.
pub(crate) fn misfit<'a>(text: &str, spans: impl Iterator<Item = &'a Range<usize>>) -> bool {
    let bytes = text.as_bytes();
    let is_letter = |offset: usize| bytes.get(offset).is_some_and(u8::is_ascii_alphabetic);
    let cuts_word = |offset: usize| offset > 0 && is_letter(offset - 1) && is_letter(offset);
    let (mut all, mut wrong) = (0, 0);
    for span in spans {
        let is_padded = text[span.clone()].trim().len() < span.len();
        all += 1;
        wrong += usize::from(is_padded || cuts_word(span.start) || cuts_word(span.end));
    }
    wrong * 4 > all
}

/// Gives each document a file name of its own, which is its id where that is safe on every system.
#[derive(Debug, Default)]
pub struct FileNames {
    taken: FxHashSet<String>,
}

impl FileNames {
    /// A name with no folder in it, unlike every earlier one even where case is ignored.
    pub fn next(&mut self, document: &Document) -> String {
        let safe = |c: char| {
            if c.is_alphanumeric() || "-.+@".contains(c) {
                c
            } else {
                '_'
            }
        };
        let id = &document.id[..document.id.floor_char_boundary(200)];
        let stem: String = id.trim_matches('.').chars().map(safe).collect();
        let mut name = stem.clone();
        let mut number = self.taken.len();
        while name.is_empty() || !self.taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}_{number}");
        }
        name
    }
}

/// Whether a relation of this type has a connective. A mistyped type would lose it without a word.
pub(crate) fn is_explicit(kind: &str) -> std::result::Result<bool, String> {
    match kind.trim().to_ascii_lowercase().as_str() {
        "explicit" => Ok(true),
        "implicit" | "altlex" | "altlexc" | "entrel" | "norel" | "hypophora" => Ok(false),
        _ => Err(format!(
            "expected a type of relation, such as Explicit or Implicit, found `{kind}`"
        )),
    }
}
