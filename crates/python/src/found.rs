//! The result of tagging one text. It stays in Rust until Python asks for a part of it.

use std::ops::Range;

use compact_str::CompactString;
use jonction::corpus::{Document, tokens_within};
use jonction::{Connective, Tagged};
use jonction_report::CodePointCursor;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyType};
use serde::{Deserialize, Serialize};

use crate::text::utf8;
use crate::value_error;

/// A [`Tagged`] that owns its names, and knows its offsets as Python counts them.
#[pyclass(frozen, eq, module = "jonction._native")]
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Found {
    rows: Vec<Row>,
    sentences: Vec<Range<usize>>,
    #[pyo3(get)]
    words: usize,
    language: CompactString,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Row {
    bytes: Range<usize>,
    /// Code points, or tokens of the sentence.
    span: Range<usize>,
    text: CompactString,
    connective: CompactString,
    sense: Option<CompactString>,
    probability: f32,
    discourse: bool,
    sentence: usize,
    /// Where the first half starts, in the unit of `span`.
    continues: Option<usize>,
}

/// The fields of Python's `Connective`, in its order.
type Fields<'a> = (
    usize,
    usize,
    &'a str,
    &'a str,
    Option<&'a str>,
    f32,
    bool,
    usize,
    Option<usize>,
);

impl Row {
    fn new(found: &Connective, text: &str, span: Range<usize>, continues: Option<usize>) -> Self {
        Self {
            bytes: found.span.clone(),
            span,
            text: text[found.span.clone()].into(),
            connective: found.connective.into(),
            sense: found.sense.map(Into::into),
            probability: found.probability,
            discourse: found.discourse,
            sentence: found.sentence,
            continues,
        }
    }

    fn fields(&self) -> Fields<'_> {
        (
            self.span.start,
            self.span.end,
            &self.text,
            &self.connective,
            self.sense.as_deref(),
            self.probability,
            self.discourse,
            self.sentence,
            self.continues,
        )
    }
}

impl Found {
    /// With offsets in code points.
    pub fn in_text(text: &str, tagged: Tagged, language: &str) -> Self {
        let mut points = CodePointCursor::new(text);
        Self::with_rows(tagged, language, |found| {
            let span = points.span(&found.span);
            let continues = found.continues.map(|byte| points.peek(byte));
            Row::new(found, text, span, continues)
        })
    }

    /// With offsets in the tokens of each of the document's sentences.
    pub fn in_tokens(document: &Document, tagged: Tagged, language: &str) -> Self {
        let sentences = &document.sentences;
        Self::with_rows(tagged, language, |found| {
            let sentence = sentences.partition_point(|given| given.span.end <= found.span.start);
            let within = |bytes: &Range<usize>| tokens_within(&sentences[sentence].tokens, bytes);
            let continues = found.continues.map(|byte| within(&(byte..byte)).start);
            Row::new(found, &document.text, within(&found.span), continues)
        })
    }

    fn with_rows(tagged: Tagged, language: &str, row: impl FnMut(&Connective) -> Row) -> Self {
        Self {
            rows: tagged.connectives.iter().map(row).collect(),
            sentences: tagged.sentences,
            words: tagged.words,
            language: language.into(),
        }
    }

    /// What it was made from, for the reports.
    pub fn tagged(&self) -> Tagged<'_> {
        let connectives = self.rows.iter().enumerate().map(|(index, row)| {
            let earlier = || self.rows[..index].iter().rev();
            let first_half = |start| earlier().find(|first| first.span.start == start);
            Connective {
                span: row.bytes.clone(),
                sentence: row.sentence,
                connective: &row.connective,
                discourse: row.discourse,
                probability: row.probability,
                sense: row.sense.as_deref(),
                continues: row.continues.and_then(first_half).map(|r| r.bytes.start),
            }
        });
        Tagged {
            connectives: connectives.collect(),
            sentences: self.sentences.clone(),
            words: self.words,
        }
    }
}

#[pymethods]
impl Found {
    #[new]
    fn unpickle(state: &str) -> PyResult<Self> {
        serde_json::from_str(state).map_err(value_error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,))> {
        let state = serde_json::to_string(self).map_err(value_error)?;
        Ok((py.get_type::<Self>(), (state,)))
    }

    fn __len__(&self) -> usize {
        self.rows.len()
    }

    #[getter]
    fn language(&self) -> &str {
        &self.language
    }

    fn rows(&self) -> Vec<Fields<'_>> {
        self.rows.iter().map(Row::fields).collect()
    }

    fn sentences(&self, text: &Bound<'_, PyString>) -> PyResult<Vec<(usize, usize)>> {
        let text = utf8(text)?;
        let mut points = CodePointCursor::new(&text);
        let spans = self.sentences.iter().map(|bytes| points.span(bytes));
        Ok(spans.map(|span| (span.start, span.end)).collect())
    }
}

/// A list per field of `Connective`, after one that holds the index of each connective's text.
#[pyfunction]
pub fn columns<'py>(py: Python<'py>, found: Vec<Py<Found>>) -> PyResult<Vec<Bound<'py, PyList>>> {
    let (texts, rows): (Vec<usize>, Vec<&Row>) = (found.iter().enumerate())
        .flat_map(|(index, found)| found.get().rows.iter().map(move |row| (index, row)))
        .unzip();
    let fields = || rows.iter().map(|row| row.fields());
    macro_rules! lists {
        ($($field:tt)*) => {
            vec![PyList::new(py, texts)?, $(PyList::new(py, fields().map(|row| row.$field))?),*]
        };
    }
    Ok(lists!(0 1 2 3 4 5 6 7 8))
}
