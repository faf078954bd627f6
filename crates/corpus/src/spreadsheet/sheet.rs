//! Rows under a header.
//!
//! The `csv` crate accepts any input, so a stray quote would silently swallow the rows after it.

use std::borrow::Cow;

use super::{guard, unguard};
use crate::source::Source;
use crate::{Error, Result};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// How many rows of titles and notes may stand above the header.
const MAX_TITLE_ROWS: usize = 20;

pub(crate) struct Sheet<'a> {
    source: Source<'a>,
    rest: &'a str,
    delimiter: u8,
    /// The names of the columns, trimmed.
    pub header: Vec<String>,
}

pub(crate) struct Row<'a> {
    /// The text from the start of the row, for errors.
    pub start: &'a str,
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// Spreadsheets may leave out the empty cells that end a row.
    pub fn cell(&self, column: Option<usize>) -> &str {
        column
            .and_then(|column| self.cells.get(column))
            .map_or("", |cell| cell)
    }
}

impl<'a> Sheet<'a> {
    /// Finds the header, and with it the delimiter: the first row that has the `required` columns.
    pub fn open(source: Source<'a>, required: &[&str]) -> Result<Self> {
        let at_top = |delimiter| Self {
            source,
            rest: source.text,
            delimiter,
            header: Vec::new(),
        };
        let mut best: Option<Self> = None;
        let mut widest = Vec::new();
        for mut sheet in DELIMITERS.map(at_top) {
            for _ in 0..=MAX_TITLE_ROWS {
                let Ok(Some(row)) = sheet.any_row() else {
                    break;
                };
                let first_look = sheet.header.is_empty() || sheet.header[0].starts_with("sep=");
                sheet.header = row
                    .cells
                    .iter()
                    .map(|name| name.trim().to_owned())
                    .collect();
                if required.iter().all(|name| sheet.column(name).is_some()) {
                    // A lone column has no delimiter, and a tab splits its text the least.
                    let rank = |sheet: &Self| {
                        (
                            std::cmp::Reverse(sheet.rest.len()),
                            std::cmp::Reverse(sheet.header.len()),
                        )
                    };
                    if best.as_ref().is_none_or(|best| rank(&sheet) < rank(best)) {
                        best = Some(sheet);
                    }
                    break;
                }
                if first_look && sheet.header.len() > widest.len() {
                    widest.clone_from(&sheet.header);
                }
            }
        }
        let sheet = best.ok_or_else(|| {
            let found: String = widest.join(", ").chars().take(200).collect();
            let required = required.join("`, `");
            source.error_at(
                0,
                format!("expected a header with `{required}`; the first row has: {found}"),
            )
        })?;
        let is_doubled = |name: &&&str| {
            sheet
                .header
                .iter()
                .filter(|other| is_named(other, name))
                .count()
                > 1
        };
        match required.iter().find(is_doubled) {
            Some(name) => Err(Error::new(
                source.file,
                format!("two columns are named `{name}`"),
            )),
            None => Ok(sheet),
        }
    }

    /// The column with this name, in any case.
    pub fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|other| is_named(other, name))
    }

    /// The next row that is neither empty nor the header again.
    pub fn row(&mut self) -> Result<Option<Row<'a>>> {
        while let Some(row) = self.any_row()? {
            if row
                .cells
                .iter()
                .skip(self.header.len())
                .any(|cell| !cell.trim().is_empty())
            {
                let (found, expected) = (row.cells.len(), self.header.len());
                let problem = format!(
                    "this row has {found} cells, and the header {expected}; a cell that holds {:?} needs quotes around it",
                    self.delimiter as char
                );
                return Err(self.source.error(row.start, problem));
            }
            if self.header.len() == 1 || !row.cells.iter().map(|cell| cell.trim()).eq(&self.header)
            {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    fn any_row(&mut self) -> Result<Option<Row<'a>>> {
        while !self.rest.is_empty() {
            let mut row = Row {
                start: self.rest,
                cells: Vec::with_capacity(self.header.len().min(64)),
            };
            // Files joined with `cat` have byte-order marks in the middle.
            self.rest = self.rest.trim_start_matches('\u{feff}');
            loop {
                let uses_quotes = !row.cells.is_empty() && row.start.starts_with('"');
                row.cells.push(self.cell(uses_quotes)?);
                let end = self.rest.bytes().next();
                self.rest = self.rest.get(1..).unwrap_or(self.rest);
                if end != Some(self.delimiter) {
                    break;
                }
            }
            if row.cells.iter().any(|cell| !cell.trim().is_empty()) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// In a tab-separated file with no quoting, a text that opens with a quote pairs up with a later
    /// one that ends with a quote.
    fn looks_like_rows(&self, cell: &str) -> bool {
        if self.delimiter != b'\t' || self.header.len() < 2 {
            return false;
        }
        let mut later_lines = cell.lines().skip(1).peekable();
        let is_row =
            |line: &str| !line.starts_with('\t') && line.split('\t').count() == self.header.len();
        later_lines.peek().is_some() && later_lines.all(is_row)
    }

    /// Reads up to a delimiter or the end of the row.
    fn cell(&mut self, row_uses_quotes: bool) -> Result<Cow<'a, str>> {
        let padded = if self.delimiter == b'\t' {
            self.rest
        } else {
            self.rest.trim_start_matches(' ')
        };
        if let Some(inside) = padded.strip_prefix('"') {
            let ends_cell = |after: &str| {
                after
                    .bytes()
                    .next()
                    .is_none_or(|byte| [self.delimiter, b'\n', b'\r'].contains(&byte))
            };
            match quoted(inside).map(|(cell, after)| (cell, after.trim_start_matches(' '))) {
                Some((cell, after))
                    if ends_cell(after) && !row_uses_quotes && self.looks_like_rows(cell) =>
                {
                    let problem = "this quote seems to enclose the next rows; put quotes around \
                        every cell of this row, and double those that are part of the text";
                    return Err(self.source.error(padded, problem));
                }
                Some((cell, after)) if ends_cell(after) => {
                    self.rest = after;
                    return Ok(if cell.contains('"') {
                        cell.replace("\"\"", "\"").into()
                    } else {
                        cell.into()
                    });
                }
                // Many tab-separated files have no quoting, so their quotes are text.
                _ if self.delimiter == b'\t' => {}
                _ => {
                    let problem =
                        "this quoted cell is not closed; a quote inside it must be doubled";
                    return Err(self.source.error(padded, problem));
                }
            }
        }
        let end = memchr::memchr3(self.delimiter, b'\n', b'\r', self.rest.as_bytes());
        let (cell, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = after;
        Ok(cell.into())
    }
}

/// The rows of a small table that may have no header, each with its line and its cells, trimmed
/// and unguarded. The delimiter is the one that splits the most rows; empty rows are left out.
pub fn rows(text: &str, file: &str) -> Result<Vec<(usize, Vec<String>)>> {
    let read = |delimiter| {
        let mut sheet = Sheet {
            source: Source::new(text, file),
            rest: text,
            delimiter,
            header: Vec::new(),
        };
        let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
        while let Some(row) = sheet.any_row()? {
            let start = text.len() - row.start.len();
            let passed = &text[counted..start];
            line += passed.matches(['\n', '\r']).count() - passed.matches("\r\n").count();
            counted = start;
            let cells = row.cells.iter().map(|cell| unguard(cell).trim().to_owned());
            rows.push((line, cells.collect::<Vec<_>>()));
        }
        Ok(rows)
    };
    let splits = |&delimiter: &u8| {
        let lines = text.split(['\n', '\r']);
        lines
            .filter(|line| line.contains(delimiter as char))
            .count()
    };
    read(
        DELIMITERS
            .into_iter()
            .rev()
            .max_by_key(splits)
            .unwrap_or(b','),
    )
}

fn is_named(column: &str, name: &str) -> bool {
    column.to_lowercase() == name.trim().to_lowercase()
}

/// Splits at the first quote that is not doubled.
fn quoted(inside: &str) -> Option<(&str, &str)> {
    let mut quotes = memchr::memchr_iter(b'"', inside.as_bytes());
    loop {
        let end = quotes.next()?;
        if !inside[end + 1..].starts_with('"') {
            return Some((&inside[..end], &inside[end + 1..]));
        }
        quotes.next();
    }
}

/// Appends a row of guarded cells.
pub(crate) fn push_row<'c>(
    cells: impl Iterator<Item = &'c str>,
    delimiter: char,
    text: &mut String,
) {
    let cells: Vec<_> = cells.map(guard).collect();
    // Quoting every cell shows a reader that tabs and line breaks in one are not further rows.
    let quote_all = delimiter == '\t'
        && cells
            .iter()
            .any(|cell| cell.contains('\t') && cell.contains('\n'));
    for (index, cell) in cells.into_iter().enumerate() {
        text.extend((index > 0).then_some(delimiter));
        match quote_all || cell.contains([',', ';', '\t', '"', '\n', '\r']) {
            true => text.extend(["\"", &cell.replace('"', "\"\""), "\""]),
            false => text.push_str(&cell),
        }
    }
    text.push('\n');
}
