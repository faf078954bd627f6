//! Users' text as XML.

pub(crate) const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// A character that XML forbids becomes a space, so that offsets in code points hold.
pub(crate) fn push_text(text: &str, xml: &mut String) {
    for character in text.chars() {
        match character {
            '&' => xml.push_str("&amp;"),
            '<' => xml.push_str("&lt;"),
            '>' => xml.push_str("&gt;"),
            '\r' => xml.push_str("&#13;"),
            '\n' | '\t' => xml.push(character),
            ..' ' | '\u{fffe}' | '\u{ffff}' => xml.push(' '),
            _ => xml.push(character),
        }
    }
}

pub(crate) fn push_attribute(name: &str, value: &str, xml: &mut String) {
    xml.extend([" ", name, "=\""]);
    for character in value.chars() {
        match character {
            '"' => xml.push_str("&quot;"),
            '\n' => xml.push_str("&#10;"),
            '\t' => xml.push_str("&#9;"),
            _ => push_text(character.encode_utf8(&mut [0; 4]), xml),
        }
    }
    xml.push('"');
}
