//! Users' text as XML.

use std::fmt::Write;

pub(crate) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// Appends escaped text. A character that XML forbids becomes a space, so that offsets in code
/// points hold.
pub fn push_text(mut text: &str, xml: &mut String) {
    // The first bytes of all the characters that may need escaping.
    let suspect = |byte| matches!(byte, ..b' ' | b'&' | b'<' | b'>' | 0x7f | 0xc2 | 0xef);
    while let Some(at) = text.bytes().position(suspect) {
        xml.push_str(&text[..at]);
        let mut rest = text[at..].chars();
        match rest.next().unwrap_or(' ') {
            '&' => xml.push_str("&amp;"),
            '<' => xml.push_str("&lt;"),
            '>' => xml.push_str("&gt;"),
            blank @ ('\n' | '\t') => xml.push(blank),
            control @ ('\r' | '\u{7f}'..='\u{9f}') => _ = write!(xml, "&#{};", u32::from(control)),
            ..' ' | '\u{fffe}' | '\u{ffff}' => xml.push(' '),
            other => xml.push(other),
        }
        text = rest.as_str();
    }
    xml.push_str(text);
}

/// Appends ` name="value"`, with the value escaped.
pub fn push_attribute(name: &str, value: &str, xml: &mut String) {
    xml.extend([" ", name, "=\""]);
    let mut written = 0;
    for at in memchr::memchr3_iter(b'"', b'\n', b'\t', value.as_bytes()) {
        push_text(&value[written..at], xml);
        xml.push_str(match value.as_bytes()[at] {
            b'"' => "&quot;",
            b'\n' => "&#10;",
            _ => "&#9;",
        });
        written = at + 1;
    }
    push_text(&value[written..], xml);
    xml.push('"');
}
