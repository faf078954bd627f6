//! What goes wrong with a file, and where.

use std::fmt;

/// How deep trees and XML elements may nest. Real ones stay under 100.
pub const MAX_DEPTH: usize = 1000;

/// The result of reading or writing a file.
pub type Result<T> = std::result::Result<T, Error>;

/// A fault in a file. It prints as `file:line:column: problem`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    /// The name that the caller gave the file.
    pub file: String,
    /// The place, unless the whole file is at fault.
    pub position: Option<Position>,
    /// What is wrong.
    pub problem: Problem,
}

/// A place in a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The code point in the line, from 1.
    pub column: usize,
}

/// The kinds of fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The bytes are not text in this encoding.
    #[error(
        "this is not {0} text; save it as UTF-8, or name its encoding (such as --encoding windows-1252)"
    )]
    Encoding(&'static str),
    /// The text holds a NUL character.
    #[error(
        "this is a NUL character, which text never holds; if the file is UTF-16, name that encoding"
    )]
    Nul,
    /// No encoding has this name.
    #[error("unknown encoding `{0}`; try utf-8, windows-1252, latin1, macintosh or utf-16le")]
    UnknownEncoding(String),
    /// The content breaks the format's rules, or disagrees with a file that goes with it.
    #[error("{0}")]
    Malformed(String),
    /// Nesting goes past [`MAX_DEPTH`].
    #[error("nested more than {MAX_DEPTH} levels deep")]
    TooDeep,
    /// The content goes past the limit described.
    #[error("too large: {0}")]
    TooLarge(String),
    /// A file of a corpus could not be loaded, for the reason given.
    #[error("{0}")]
    Unreadable(String),
}

impl From<String> for Problem {
    fn from(message: String) -> Self {
        Self::Malformed(message)
    }
}

impl From<&str> for Problem {
    fn from(message: &str) -> Self {
        Self::Malformed(message.to_owned())
    }
}

impl Error {
    /// A fault of a whole file.
    pub fn new(file: &str, problem: impl Into<Problem>) -> Self {
        Self {
            file: file.to_owned(),
            position: None,
            problem: problem.into(),
        }
    }

    /// A fault at byte `offset` of the file's `text`.
    #[cold]
    pub fn at(file: &str, text: &str, offset: usize, problem: impl Into<Problem>) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        let position = Position {
            line: 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count(),
            column: 1 + before[line_start..].chars().count(),
        };
        Self {
            position: Some(position),
            ..Self::new(file, problem)
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file)?;
        if let Some(Position { line, column }) = self.position {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.problem)
    }
}
