//! Pages and counts of tagged texts.

use jonction_report::study::{Counts, Results, Tally};
use jonction_report::{Categories, Format, Piece, Writer};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::found::Found;
use crate::text::utf8;
use crate::value_error;

/// The start of a text, highlighted for a notebook: about `limit` bytes of it.
#[pyfunction]
pub fn fragment(text: &Bound<'_, PyString>, found: &Found, limit: usize) -> PyResult<String> {
    let (text, tagged) = (utf8(text)?, found.tagged());
    let piece = Piece::whole("", &text, &tagged);
    Ok(jonction_report::fragment(&piece, limit))
}

/// The page that `jonction tag --format html` writes, for each name, text and result.
#[pyfunction]
pub fn page(documents: Vec<(String, Bound<'_, PyString>, Py<Found>)>) -> PyResult<String> {
    let (writer, mut out) = (Writer::new(Format::Html), Vec::new());
    writer.header(&mut out);
    for (name, text, found) in &documents {
        let (text, tagged) = (utf8(text)?, found.get().tagged());
        writer.document(&Piece::whole(name, &text, &tagged), &mut out);
    }
    writer.footer(&mut out);
    String::from_utf8(out).map_err(value_error)
}

/// The JSON that `jonction stats` writes, for each name, group and result. With `merge`, they are
/// counted as one document.
#[pyfunction]
pub fn stats(
    documents: Vec<(String, String, Py<Found>)>,
    compare: Option<(String, String)>,
    merge: bool,
) -> PyResult<String> {
    let (mut tally, mut merged) = (Tally::default(), Counts::default());
    for (name, group, found) in documents {
        let counts = Counts::of(&found.get().tagged());
        match merge {
            true => merged.merge(counts),
            false => tally.add(name, group, counts),
        }
    }
    if merge {
        tally.add("", "", merged);
    }
    let mut results = Results::from(tally.finish(&Categories::new()));
    let comparison = compare.map(|(first, second)| results.study.compare(&first, &second));
    results.comparison = comparison.transpose().map_err(value_error)?;
    let mut out = Vec::new();
    results.write_json(&mut out)?;
    String::from_utf8(out).map_err(value_error)
}
