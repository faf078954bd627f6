//! The cells of CSV and TSV files.

use jonction::corpus::spreadsheet::guard;

use crate::plain;
use crate::write::Push;

/// Appends rows to a buffer. A row is always one line, and a text never a formula.
///
/// The `csv` crate would copy each byte twice more, and a row holds a whole sentence.
pub(crate) struct Cells<'o> {
    out: &'o mut Vec<u8>,
    separator: u8,
    in_row: bool,
    line: String,
}

impl<'o> Cells<'o> {
    pub(crate) fn csv(out: &'o mut Vec<u8>) -> Self {
        Self {
            out,
            separator: b',',
            in_row: false,
            line: String::new(),
        }
    }

    pub(crate) fn tsv(out: &'o mut Vec<u8>) -> Self {
        Self {
            separator: b'\t',
            ..Self::csv(out)
        }
    }

    /// Starts a file. Without the byte-order mark, Excel garbles the accents of a CSV.
    pub(crate) fn header<'n>(&mut self, names: impl IntoIterator<Item = &'n str>) {
        if self.separator == b',' {
            self.out.text("\u{feff}");
        }
        names.into_iter().for_each(|name| self.text(name));
        self.end();
    }

    /// Starts a cell whose content needs no quotes, such as a number.
    pub(crate) fn raw(&mut self) -> &mut Vec<u8> {
        if std::mem::replace(&mut self.in_row, true) {
            self.out.push(self.separator);
        }
        self.out
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.raw();
        if plain::may_hold_controls(text) {
            self.line.clear();
            plain::push_one_line(text, &mut self.line);
            return push_quoted(&guard(&self.line), self.separator, self.out);
        }
        push_quoted(&guard(text), self.separator, self.out);
    }

    /// A number with four decimals; an empty cell unless it is finite.
    pub(crate) fn decimal(&mut self, value: Option<f64>) {
        let out = self.raw();
        if let Some(value) = value.filter(|value| value.is_finite()) {
            out.decimal(value);
        }
    }

    pub(crate) fn end(&mut self) {
        self.in_row = false;
        self.out
            .text(if self.separator == b',' { "\r\n" } else { "\n" });
    }
}

fn push_quoted(text: &str, separator: u8, out: &mut Vec<u8>) {
    let bytes = text.as_bytes();
    // A spreadsheet may be set to split a CSV at semicolons too.
    let other = if separator == b',' { b';' } else { separator };
    if memchr::memchr3(separator, other, b'"', bytes).is_none() {
        return out.extend_from_slice(bytes);
    }
    out.push(b'"');
    let mut done = 0;
    for quote in memchr::memchr_iter(b'"', bytes) {
        out.extend_from_slice(&bytes[done..=quote]);
        done = quote;
    }
    out.extend_from_slice(&bytes[done..]);
    out.push(b'"');
}
