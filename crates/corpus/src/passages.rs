//! Stand-off labels: a table that points into other people's files, and holds none of their text.
//!
//! ```
//! use jonction_corpus::passages::{self, Unit};
//! let table = "file\tunit\tstart\tend\tconnectives\n\
//!              a.txt\tline:3\t6\t20\t6-10:Comparison.Contrast\n";
//! let rows = passages::read(table, "labels.tsv")?;
//! assert_eq!(rows[0].unit, Unit::Line(3));
//! let document = rows[0].document("Déjà. Mais il pleut.")?;
//! assert_eq!(&document.text[document.labels[0].spans[0].clone()], "Mais");
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

use std::fmt;
use std::ops::Range;

use nom::bytes::complete::{is_not, take_till};
use nom::character::complete::{char, space0, usize as number};
use nom::combinator::{all_consuming, opt};
use nom::multi::many0;
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::source::Source;
use crate::{CodePoints, Document, Error, Label, Result};

const HEADER: &str = "file\tunit\tstart\tend\tconnectives";

/// A stretch of text with all its connectives. Offsets count code points of the unit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Passage {
    /// The file that holds the text.
    pub file: String,
    /// The part of that file.
    pub unit: Unit,
    /// The passage in the unit.
    pub span: Range<usize>,
    /// Each connective in the unit, with its sense, which may be empty.
    pub connectives: Vec<(Range<usize>, String)>,
}

/// A part of a file. Numbers count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Unit {
    /// The `# text` of the CoNLL-U sentence with this id.
    Sentence(String),
    /// The line with this number.
    Line(usize),
    /// Of the [`element_texts`](crate::xml::element_texts) with this name, the one with this number.
    Element(String, usize),
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sentence(id) => write!(f, "sent:{id}"),
            Self::Line(number) => write!(f, "line:{number}"),
            Self::Element(name, number) => write!(f, "{name}:{number}"),
        }
    }
}

impl Passage {
    /// The passage as a labelled document, cut out of the text of its unit.
    pub fn document(&self, unit_text: &str) -> Result<Document> {
        let points = CodePoints::new(unit_text);
        let misfit = || Error::new(&self.file, format!("the labels do not fit {}", self.unit));
        let span = points.to_bytes(self.span.clone()).ok_or_else(misfit)?;
        let id = format!("{}#{}@{}", self.file, self.unit, self.span.start);
        let mut document = Document::plain(id, &unit_text[span.clone()]);
        for (connective, sense) in &self.connectives {
            let bytes = points
                .to_bytes(connective.clone())
                .filter(|bytes| span.start <= bytes.start && bytes.end <= span.end)
                .ok_or_else(misfit)?;
            document.labels.push(Label {
                senses: Vec::from_iter((!sense.is_empty()).then(|| sense.clone())),
                ..Label::at(bytes.start - span.start..bytes.end - span.start)
            });
        }
        document.sort_labels();
        Ok(document)
    }
}

/// Reads a table with the columns `file`, `unit`, `start`, `end` and `connectives`.
pub fn read(text: &str, file: &str) -> Result<Vec<Passage>> {
    let source = Source::new(text, file);
    let mut lines = source.lines().filter(|line| !line.trim().is_empty());
    if lines.next().map(str::trim_end) != Some(HEADER) {
        return Err(source.error_at(0, format!("expected the header {HEADER:?}")));
    }
    lines
        .map(|line| match all_consuming(row).parse(line) {
            Ok((_, passage)) => Ok(passage),
            Err(error) => Err(source.nom_error(
                error,
                "expected a file, a unit, a start, an end and `start-end:sense` items",
            )),
        })
        .collect()
}

fn row(line: &str) -> IResult<&str, Passage> {
    let tab = || char('\t');
    let unit = separated_pair(is_not(":\t"), char(':'), is_not("\t")).map_opt(
        |(kind, value): (&str, &str)| {
            let number = value.parse().ok().filter(|&number| number > 0);
            match kind {
                "sent" => Some(Unit::Sentence(value.to_owned())),
                "line" => number.map(Unit::Line),
                _ => number.map(|number| Unit::Element(kind.to_owned(), number)),
            }
        },
    );
    let sense = opt(preceded(char(':'), take_till(char::is_whitespace)));
    let connective = (number, char('-'), number, sense, space0)
        .map(|(start, _, end, sense, _)| (start..end, sense.unwrap_or("").to_owned()));
    (
        terminated(is_not("\t"), tab()),
        terminated(unit, tab()),
        separated_pair(number, tab(), number),
        preceded(space0, many0(connective)),
    )
        .map(|(file, unit, (start, end), connectives)| Passage {
            file: file.to_owned(),
            unit,
            span: start..end,
            connectives,
        })
        .parse(line)
}
