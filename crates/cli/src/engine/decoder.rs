//! [`jonction_corpus::decode`], for bytes that come a block at a time.

use encoding_rs::{DecoderResult, Encoding, UTF_8};
use jonction_corpus::{Error, Position, Problem};

pub struct Decoder {
    inner: encoding_rs::Decoder,
    file: String,
    /// The text of the last block.
    text: String,
    /// Where that text starts.
    start: Position,
}

impl Decoder {
    pub fn new(encoding: Option<&'static Encoding>, file: &str) -> Self {
        Self {
            inner: encoding.unwrap_or(UTF_8).new_decoder(),
            file: file.to_owned(),
            text: String::new(),
            start: Position { line: 1, column: 1 },
        }
    }

    /// The text of the next block. A character that the block cuts in two goes with the one after.
    pub fn decode(&mut self, bytes: &[u8], last: bool) -> Result<&str, Error> {
        self.start = after(self.start, &self.text);
        self.text.clear();
        self.text.reserve(
            self.inner
                .max_utf8_buffer_length_without_replacement(bytes.len())
                .unwrap_or_default(),
        );
        let (result, _) =
            self.inner
                .decode_to_string_without_replacement(bytes, &mut self.text, last);
        let (fault, problem) = match (result, memchr::memchr(0, self.text.as_bytes())) {
            (DecoderResult::InputEmpty, None) => return Ok(&self.text),
            (DecoderResult::InputEmpty, Some(nul)) => (nul, Problem::Nul),
            _ => (
                self.text.len(),
                Problem::Encoding(self.inner.encoding().name()),
            ),
        };
        Err(Error {
            position: Some(after(self.start, &self.text[..fault])),
            ..Error::new(&self.file, problem)
        })
    }
}

/// Where a text that starts at `start` ends.
fn after(start: Position, text: &str) -> Position {
    match memchr::memrchr(b'\n', text.as_bytes()) {
        Some(last) => Position {
            line: start.line + memchr::memchr_iter(b'\n', text.as_bytes()).count(),
            column: text[last..].chars().count(),
        },
        None => Position {
            column: start.column + text.chars().count(),
            ..start
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_of_any_size_decode_as_the_whole_does() {
        let utf16: Vec<u8> = "\u{feff}Déjà\r\n😀 vu"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect();
        let files: [&[u8]; 5] = [
            "\u{feff}Déjà\n😀".as_bytes(),
            &utf16,
            b"Oui.\r\n\nD\xc3\xa9j\xe0 vu",
            b"a\nbc\0d",
            b"coup\xc3",
        ];
        for (bytes, size) in files
            .into_iter()
            .flat_map(|bytes| (1..9).map(move |size| (bytes, size)))
        {
            let mut decoder = Decoder::new(None, "a.txt");
            let blocks = bytes.chunks(size).chain([&[][..]]);
            let text: Result<String, _> = blocks
                .map(|block| decoder.decode(block, block.is_empty()).map(String::from))
                .collect();
            assert_eq!(
                text,
                jonction_corpus::decode(bytes, None, "a.txt").map(String::from)
            );
        }
    }
}
