//! Tagging results, in each output format.

mod delimited;
mod highlight;
mod jsonl;
mod kwic;
mod push;
mod xml;

use std::borrow::Cow;
use std::collections::HashMap;

use jonction::corpus::inline;
use jonction::{Connective, Tagged};

pub(crate) use push::Push;

use crate::page;

/// A study's own category for each connective, by the name that the tagger gives it.
pub type Categories = HashMap<String, String>;

/// How to write tagging results.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The text, with each connective highlighted and followed by its sense.
    Text,
    /// A JSON object per connective.
    Jsonl,
    /// A row per connective with the rest of its sentence, separated by tabs.
    Tsv,
    /// The same rows for a spreadsheet: commas, CRLF, and the byte-order mark that Excel needs.
    Csv,
    /// A concordance: a line per connective, aligned.
    Kwic,
    /// The text as XML, with a `<DiscourseConnective>` around each connective.
    Xml,
    /// One self-contained page, with filters and a concordance.
    Html,
}

/// A document, or a run of its sentences, with what the tagger found in it.
#[derive(Debug, Clone, Copy)]
pub struct Piece<'a> {
    /// The file's name.
    pub file: &'a str,
    /// The document's id, when the file can hold several.
    pub id: Option<&'a str>,
    /// The text that the spans of `tagged` refer to.
    pub text: &'a str,
    /// The connectives of `text`.
    pub tagged: &'a Tagged<'a>,
    /// The number of code points of the document before `text`.
    pub offset: usize,
    /// The number of sentences of the document before `text`.
    pub sentence: usize,
}

impl<'a> Piece<'a> {
    /// A document in one piece.
    pub fn whole(file: &'a str, text: &'a str, tagged: &'a Tagged<'a>) -> Self {
        Self {
            file,
            id: None,
            text,
            tagged,
            offset: 0,
            sentence: 0,
        }
    }

    /// What readers see as the document's name.
    fn name(&self) -> Cow<'a, str> {
        match self.id {
            Some(id) => format!("{}#{id}", self.file).into(),
            None => self.file.into(),
        }
    }

    /// The number of a connective's sentence in the document, from 1.
    fn sentence_number(&self, found: &Connective) -> usize {
        self.sentence + found.sentence + 1
    }

    /// A connective's sentence: what comes before it, its own text, and what follows.
    fn context(&self, found: &Connective) -> [&'a str; 3] {
        let span = &found.span;
        let sentence = self.tagged.sentences.get(found.sentence).unwrap_or(span);
        [
            &self.text[sentence.start.min(span.start)..span.start],
            &self.text[span.clone()],
            &self.text[span.end..sentence.end.max(span.end)],
        ]
    }
}

/// Appends tagging results to a buffer, as UTF-8.
///
/// An output is a [`header`](Self::header), then for each document
/// [`begin_document`](Self::begin_document), its [`piece`](Self::piece)s and
/// [`end_document`](Self::end_document), then a [`footer`](Self::footer). The writer keeps no
/// state, so threads can write pieces to buffers of their own, and the bytes do not depend on
/// which sentence boundaries a document was cut at.
#[derive(Debug, Clone)]
pub struct Writer {
    format: Format,
    colour: bool,
    headings: bool,
    ids: bool,
    categories: Option<Categories>,
}

impl Writer {
    /// A writer with no colour, headings or categories.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            colour: false,
            headings: false,
            ids: false,
            categories: None,
        }
    }

    /// Uses a terminal's colours in [`Format::Text`] and [`Format::Kwic`].
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Names each document in [`Format::Text`], for when there are several.
    pub fn headings(self, headings: bool) -> Self {
        Self { headings, ..self }
    }

    /// Gives rows an `id` column after `file`. Without it, `file` holds `name#id`.
    pub fn ids(self, ids: bool) -> Self {
        Self { ids, ..self }
    }

    /// Shows each connective's category too: rows and objects get a last field, `category`.
    pub fn categories(self, categories: Categories) -> Self {
        Self {
            categories: Some(categories).filter(|c| !c.is_empty()),
            ..self
        }
    }

    /// Starts an output.
    pub fn header(&self, out: &mut Vec<u8>) {
        match self.format {
            Format::Tsv | Format::Csv => delimited::header(self, out),
            Format::Xml => _ = out.text(inline::HEADER),
            Format::Html => page::header(out),
            Format::Text | Format::Jsonl | Format::Kwic => {}
        }
    }

    /// Starts a document, given its first piece.
    pub fn begin_document(&self, first: &Piece, out: &mut Vec<u8>) {
        match self.format {
            Format::Text if self.headings => highlight::heading(self, &first.name(), out),
            Format::Xml => xml::begin_document(first.id.unwrap_or(first.file), out),
            Format::Html => page::begin_document(&first.name(), out),
            _ => {}
        }
    }

    /// Writes the next piece of a document.
    ///
    /// # Panics
    /// If the piece's spans are not those of its text.
    pub fn piece(&self, piece: &Piece, out: &mut Vec<u8>) {
        match self.format {
            Format::Text => highlight::piece(self, piece, out),
            Format::Jsonl => jsonl::piece(self, piece, out),
            Format::Tsv | Format::Csv => delimited::piece(self, piece, out),
            Format::Kwic => kwic::piece(self, piece, out),
            Format::Xml => xml::piece(self, piece, out),
            Format::Html => page::piece(self, piece, out),
        }
    }

    /// Ends a document, given the text of its last piece that is not empty, if any.
    pub fn end_document(&self, last_text: &str, out: &mut Vec<u8>) {
        match self.format {
            Format::Text => highlight::end(self, last_text, out),
            Format::Xml => _ = out.text(inline::DOCUMENT_END),
            Format::Html => page::end_document(out),
            _ => {}
        }
    }

    /// Ends an output.
    pub fn footer(&self, out: &mut Vec<u8>) {
        match self.format {
            Format::Xml => _ = out.text(inline::FOOTER),
            Format::Html => page::footer(out),
            _ => {}
        }
    }

    /// Writes a document that comes in one piece, from its beginning to its end.
    pub fn document(&self, piece: &Piece, out: &mut Vec<u8>) {
        self.begin_document(piece, out);
        self.piece(piece, out);
        self.end_document(piece.text, out);
    }

    pub(crate) fn category(&self, found: &Connective) -> Option<&str> {
        self.categories
            .as_ref()?
            .get(found.connective)
            .map(String::as_str)
    }
}
