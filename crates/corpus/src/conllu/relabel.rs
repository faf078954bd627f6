//! New labels in an existing file.

use super::labels::{Mark, marks};
use super::line::{self, Line};
use crate::source::Source;
use crate::{Document, Error, Result};

/// `text` with a `Conn=` mark on every word, and every other byte as it was.
///
/// `documents` are those that [`read`](super::read) gave for `text`, with any labels. A mark that
/// is already there, in either year's spelling, is replaced where it stands.
/// [`encode_like`](crate::encode_like) gives the result the bytes of the original file.
pub fn relabel(text: &str, file: &str, documents: &[Document]) -> Result<String> {
    let source = Source::new(text, file);
    let mismatch = || {
        Error::new(
            file,
            "the labelled documents have other words than this file",
        )
    };
    let mut marks = documents.iter().flat_map(marks);
    let mut output = String::with_capacity(text.len() + text.len() / 4);
    output.push_str(&text[..text.len() - source.text.len()]);
    let mut copied = 0;
    for line in source.lines() {
        let Line::Word(_, columns) = line::parse(line, &source)? else {
            continue;
        };
        let misc = columns.misc;
        let (old, separator) = match line::items(misc).find(|item| Mark::parse(item).is_some()) {
            Some(item) => (item, ""),
            None if matches!(misc, "_" | "") => (misc, ""),
            None => (&misc[misc.len()..], "|"),
        };
        let start = source.offset(old);
        output.push_str(&source.text[copied..start]);
        output.push_str(separator);
        output.push_str(marks.next().ok_or_else(mismatch)?.item());
        copied = start + old.len();
    }
    output.push_str(&source.text[copied..]);
    marks.next().map_or(Ok(output), |_| Err(mismatch()))
}

/// A file made ready to be joined to others, where its last sentence would run into their first.
pub fn with_final_blank_line(mut text: String) -> String {
    let ending = text[text.trim_end().len()..].matches('\n').count();
    text.extend((ending..2).map(|_| '\n'));
    text
}
