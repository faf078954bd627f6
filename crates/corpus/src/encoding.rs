//! Bytes to text and back.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Error, Problem, Result};

/// The encoding with this name or alias, such as `latin1`.
pub fn encoding_named(name: &str) -> std::result::Result<&'static Encoding, Problem> {
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    find(name)
        .or_else(|| find(&name.replace(['-', '_'], "")))
        .ok_or_else(|| Problem::UnknownEncoding(name.to_owned()))
}

/// A file's text, after any byte-order mark. That mark decides the encoding, then `encoding`, and
/// UTF-8 is the default. Nothing is guessed or replaced.
///
/// ```
/// # use jonction_corpus::{decode, encoding_named};
/// let error = decode(b"Oui.\nD\xe9j\xe0", None, "a.txt").unwrap_err();
/// assert!(error.to_string().starts_with("a.txt:2:2: this is not UTF-8 text"));
/// assert_eq!(decode(b"D\xe9j\xe0", encoding_named("latin1").ok(), "a.txt").unwrap(), "Déjà");
/// ```
pub fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    file: &str,
) -> Result<Cow<'a, str>> {
    let (text, used, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    // No text holds a NUL, but binary files and UTF-16 without its mark do.
    let (fault, problem) = match malformed {
        true => (
            text.find(char::REPLACEMENT_CHARACTER),
            Problem::Encoding(used.name()),
        ),
        false => (memchr::memchr(0, text.as_bytes()), Problem::Nul),
    };
    match fault {
        Some(offset) => Err(Error::at(file, &text, offset, problem)),
        None => Ok(text),
    }
}

/// The inverse of [`decode`]: `text` with the byte-order mark and the encoding of `original`.
pub fn encode_like(original: &[u8], encoding: Option<&'static Encoding>, text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(original).unwrap_or((encoding.unwrap_or(UTF_8), 0));
    let mut bytes = original[..mark].to_vec();
    // encoding_rs has no UTF-16 encoder.
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend_from_slice(&encoding.encode(text).0);
    }
    bytes
}
