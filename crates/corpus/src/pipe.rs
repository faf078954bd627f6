//! The Penn Discourse Treebank's pipe files, whose offsets point into a raw text.
//!
//! ```
//! use jonction_corpus::{Document, Label, pipe};
//! let mut document = Document::plain("a", "Déjà vu, but new.");
//! document.labels.push(Label::at(11..14));
//! let rows = pipe::write(&document);
//! assert!(rows.starts_with("Explicit|9..12|"));
//! assert_eq!(pipe::read(&rows, "a.pipe", &document.text)?, document);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

use std::ops::Range;

use nom::bytes::complete::tag;
use nom::character::complete::{char, usize as number};
use nom::combinator::all_consuming;
use nom::multi::separated_list0;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use crate::source::{Source, file_name};
use crate::standoff::{MISFIT, is_explicit, misfit, with_either_line_end};
use crate::{CodePoints, Document, Error, Format, Label, Result, file_stem};

/// Which fields of a row hold what.
struct Layout {
    fields: usize,
    spans: usize,
    connective: usize,
    senses: &'static [usize],
}

const PDTB_2: Layout = Layout {
    fields: 48,
    spans: 3,
    connective: 8,
    senses: &[11, 12, 13, 14],
};
const PDTB_3: Layout = Layout {
    fields: 34,
    spans: 1,
    connective: 7,
    senses: &[8, 9, 11, 12],
};
/// The PDTB 3 field by which tools order relations.
const OFFSET: usize = 31;

/// The id of the document that a pipe file describes.
pub(crate) fn document_id(file: &str) -> &str {
    match Format::of_name(file) {
        Some(Format::Pipe) => file_stem(file),
        _ => file_name(file),
    }
}

/// Reads the explicit relations of a PDTB 3 or PDTB 2 file as labels on `raw`.
///
/// Offsets count code points. Rows with no span are skipped, and rows on the same words are merged.
pub fn read(text: &str, file: &str, raw: &str) -> Result<Document> {
    let source = Source::new(text, file);
    with_either_line_end(raw, |raw| {
        let mut document = Document::plain(document_id(file), raw);
        let points = CodePoints::new(raw);
        for line in source.lines().filter(|line| !line.trim().is_empty()) {
            document.labels.extend(row(line, &points, &source)?);
        }
        document.sort_labels();
        match misfit(raw, document.labels.iter().flat_map(|label| &label.spans)) {
            true => Err(Error::new(file, MISFIT)),
            false => Ok(document),
        }
    })
}

fn row(line: &str, points: &CodePoints, source: &Source<'_>) -> Result<Option<Label>> {
    let fields: Vec<&str> = line.split('|').map(str::trim).collect();
    let layout = match fields.len() {
        // The PDTB annotation tool leaves out the last fields.
        27..=35 => &PDTB_3,
        count if count >= PDTB_2.fields => &PDTB_2,
        count => {
            let problem = format!(
                "expected 34 fields (PDTB 3) or 48 (PDTB 2) separated by `|`, found {count}"
            );
            return Err(source.error(line, problem));
        }
    };
    if !is_explicit(fields[0]).map_err(|problem| source.error(line, problem))? {
        return Ok(None);
    }
    let list = fields[layout.spans];
    let (_, spans) = span_list(list)
        .map_err(|error| source.nom_error(error, "expected spans such as 3..7;12..16"))?;
    let given =
        |&index: &usize| (!matches!(fields[index], "" | "_")).then(|| fields[index].to_owned());
    let spans: Option<_> = spans
        .into_iter()
        .map(|span| points.to_bytes(span))
        .collect();
    Ok(Some(Label {
        spans: spans.ok_or_else(|| source.error(list, MISFIT))?,
        connective: given(&layout.connective),
        senses: layout.senses.iter().filter_map(given).collect(),
    }))
}

fn span_list(input: &str) -> IResult<&str, Vec<Range<usize>>> {
    let span = separated_pair(number, tag(".."), number).map(|(start, end)| start..end);
    all_consuming(separated_list0(char(';'), span)).parse(input)
}

/// A document's labels as PDTB 3 rows, one per sense, over its text. The fields for arguments and
/// attribution are empty.
pub fn write(document: &Document) -> String {
    let points = CodePoints::new(&document.text);
    let clean = |field: &str| field.replace(['|', '\n', '\r'], " ");
    let mut text = String::new();
    for label in &document.labels {
        let spans = label.spans.iter().map(|span| points.from_bytes(span));
        let spans: Vec<_> = spans
            .map(|span| format!("{}..{}", span.start, span.end))
            .collect();
        let (spans, connective) = (
            spans.join(";"),
            clean(label.connective.as_deref().unwrap_or("")),
        );
        for index in 0..label.senses.len().max(1) {
            let sense = clean(label.senses.get(index).map_or("", String::as_str));
            let mut fields = [""; PDTB_3.fields];
            fields[0] = "Explicit";
            fields[PDTB_3.spans] = &spans;
            fields[PDTB_3.connective] = &connective;
            fields[PDTB_3.senses[0]] = &sense;
            fields[OFFSET] = &spans;
            text.extend([&fields.join("|"), "\n"]);
        }
    }
    text
}
