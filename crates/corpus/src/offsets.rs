//! Files count code points; the document model counts bytes.

use std::ops::Range;

/// Converts offsets in a text between code points and bytes, in any order.
///
/// ```
/// let points = jonction_corpus::CodePoints::new("déjà vu");
/// assert_eq!(points.to_bytes(5..7), Some(7..9));
/// assert_eq!(points.from_bytes(&(7..9)), 5..7);
/// assert_eq!(points.to_bytes(5..8), None);
/// ```
#[derive(Debug, Clone)]
pub struct CodePoints {
    /// The code point offset and the byte offset after each character that is not ASCII.
    anchors: Vec<(usize, usize)>,
    length: usize,
}

impl CodePoints {
    /// Indexes `text`.
    pub fn new(text: &str) -> Self {
        let mut anchors = vec![(0, 0)];
        if !text.is_ascii() {
            let wide = text
                .char_indices()
                .enumerate()
                .filter(|(_, (_, c))| !c.is_ascii());
            anchors.extend(wide.map(|(point, (byte, c))| (point + 1, byte + c.len_utf8())));
        }
        Self {
            anchors,
            length: text.len(),
        }
    }

    /// The bytes of a range of code points; none when it is reversed or runs past the text.
    pub fn to_bytes(&self, points: Range<usize>) -> Option<Range<usize>> {
        let byte = |offset: usize| {
            let (point, byte) = self.anchors[self.anchors.partition_point(|a| a.0 <= offset) - 1];
            byte.saturating_add(offset - point)
        };
        let bytes = byte(points.start)..byte(points.end);
        (bytes.start <= bytes.end && bytes.end <= self.length).then_some(bytes)
    }

    /// The code points of a range of bytes.
    pub fn from_bytes(&self, bytes: &Range<usize>) -> Range<usize> {
        let point = |offset: usize| {
            let (point, byte) = self.anchors[self.anchors.partition_point(|a| a.1 <= offset) - 1];
            point + offset - byte
        };
        point(bytes.start)..point(bytes.end)
    }
}
