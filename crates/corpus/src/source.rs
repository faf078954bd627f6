//! A named text under parsing.

use crate::{Error, Problem};

/// Parsers pass slices of the text around, and a slice's address gives its line and column only
/// when there is an error to report.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub file: &'a str,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, file: &'a str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        Self { text, file }
    }

    /// Where `part`, a slice of the text, starts.
    pub fn offset(&self, part: &str) -> usize {
        (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize)
    }

    /// An error at the start of `part`, a slice of the text.
    pub fn error(&self, part: &str, problem: impl Into<Problem>) -> Error {
        self.error_at(self.offset(part), problem)
    }

    pub fn error_at(&self, offset: usize, problem: impl Into<Problem>) -> Error {
        Error::at(self.file, self.text, offset, problem)
    }

    /// An error where a nom parser stopped.
    pub fn nom_error(&self, error: nom::Err<nom::error::Error<&str>>, expected: &str) -> Error {
        match error {
            nom::Err::Error(error) | nom::Err::Failure(error) => self.error(error.input, expected),
            nom::Err::Incomplete(_) => self.error_at(self.text.len(), expected),
        }
    }

    /// Parses `part`, a slice of the text, as JSON.
    pub fn json<T: serde::Deserialize<'a>>(&self, part: &'a str) -> crate::Result<T> {
        serde_json::from_str(part).map_err(|error| {
            let lines = part
                .split_inclusive('\n')
                .take(error.line().saturating_sub(1));
            let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            let message = error.to_string();
            let cause = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(cause, _)| cause);
            self.error_at(self.offset(part) + offset, format!("invalid JSON: {cause}"))
        })
    }

    /// The lines, whether they end in LF, CRLF or CR.
    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (line, after) = rest.split_at(end);
            let ending = if after.starts_with("\r\n") { 2 } else { 1 };
            rest = &after[ending.min(after.len())..];
            Some(line)
        })
    }
}

/// A path's last component.
pub(crate) fn file_name(file: &str) -> &str {
    file.rsplit(['/', '\\']).next().unwrap_or(file)
}

/// A path's last component without its extension, which names a document that has no id.
pub fn file_stem(file: &str) -> &str {
    let name = file_name(file);
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => name,
    }
}
