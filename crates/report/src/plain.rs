//! Users' text, made harmless to a terminal.

use std::borrow::Cow;

/// Whether `text` may hold a control character. It has no early exit, so that it vectorises.
pub(crate) fn may_hold_controls(text: &str) -> bool {
    let (bytes, mut found) = (text.as_bytes(), false);
    for &byte in bytes {
        found |= byte < 0x20 || byte == 0x7f;
    }
    found || memchr::memchr_iter(0xc2, bytes).any(|at| bytes[at + 1] < 0xa0)
}

/// The text with a space for each control character, so that offsets into it still hold.
pub(crate) fn one_line(text: &str) -> Cow<'_, str> {
    if !may_hold_controls(text) {
        return Cow::Borrowed(text);
    }
    let mut line = String::new();
    push_one_line(text, &mut line);
    Cow::Owned(line)
}

/// [`one_line`], appended to a buffer.
pub(crate) fn push_one_line(text: &str, line: &mut String) {
    let mut done = 0;
    for (at, control) in controls(text) {
        line.push_str(&text[done..at]);
        line.push(' ');
        done = at + control.len_utf8();
    }
    line.push_str(&text[done..]);
}

/// Appends the text with its tabs and line breaks, and a visible sign for other control characters.
pub(crate) fn push_visible(text: &str, out: &mut Vec<u8>) {
    let mut done = 0;
    for (at, control) in controls(text).filter(|(_, c)| !matches!(c, '\n' | '\t')) {
        out.extend_from_slice(&text.as_bytes()[done..at]);
        done = at + control.len_utf8();
        let sign = match control {
            '\r' if text[done..].starts_with('\n') => continue,
            '\r' | '\u{85}' => '\n',
            '\0'..' ' => char::from_u32(0x2400 + control as u32).unwrap_or('\u{fffd}'),
            _ => '\u{fffd}',
        };
        out.extend_from_slice(sign.encode_utf8(&mut [0; 4]).as_bytes());
    }
    out.extend_from_slice(&text.as_bytes()[done..]);
}

/// The control characters and where they stand, found without decoding the rest.
fn controls(text: &str) -> impl Iterator<Item = (usize, char)> {
    let bytes = text.as_bytes();
    bytes
        .iter()
        .enumerate()
        .filter_map(move |(at, &byte)| match byte {
            0..0x20 | 0x7f => Some((at, char::from(byte))),
            0xc2 if bytes[at + 1] < 0xa0 => Some((at, char::from(bytes[at + 1]))),
            _ => None,
        })
}
