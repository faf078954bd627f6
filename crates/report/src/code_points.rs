//! Byte offsets to the code-point offsets that Python and the output formats use.

use std::ops::Range;

/// Turns byte offsets into code-point offsets.
///
/// Each call counts from the previous one, so offsets asked in text order cost one pass in all.
///
/// ```
/// let mut points = jonction_report::CodePointCursor::new("Élu, parce qu’il");
/// assert_eq!(points.span(&(6..17)), 5..14);
/// ```
#[derive(Debug, Clone)]
pub struct CodePointCursor<'t> {
    text: &'t str,
    byte: usize,
    point: usize,
}

impl<'t> CodePointCursor<'t> {
    /// Counts from the start of `text`.
    pub fn new(text: &'t str) -> Self {
        Self::starting_at(text, 0)
    }

    /// Counts in a piece of a longer text, which has `offset` code points before it.
    pub fn starting_at(text: &'t str, offset: usize) -> Self {
        Self {
            text,
            byte: 0,
            point: offset,
        }
    }

    /// The number of whole code points before a byte.
    pub fn at(&mut self, byte: usize) -> usize {
        let point = self.peek(byte);
        (self.byte, self.point) = (self.text.floor_char_boundary(byte), point);
        point
    }

    /// [`at`](Self::at), without moving: for a look back, as to the first half of a connective.
    pub fn peek(&self, byte: usize) -> usize {
        let byte = self.text.floor_char_boundary(byte);
        if byte >= self.byte {
            self.point + self.text[self.byte..byte].chars().count()
        } else {
            self.point - self.text[byte..self.byte].chars().count()
        }
    }

    /// A byte range, in code points.
    pub fn span(&mut self, bytes: &Range<usize>) -> Range<usize> {
        self.at(bytes.start)..self.at(bytes.end)
    }
}
