//! The text with an element around each connective, in the format that [`inline`] reads.

use jonction::corpus::inline;
use jonction::corpus::xml::{push_attribute, push_text};

use super::{Piece, Push, Writer};
use crate::CodePointCursor;

/// A rejected candidate has an element of its own, so that nothing counts it as a connective.
const LOOK_ALIKE: &str = "LookAlike";

pub(super) fn begin_document(file: &str, out: &mut Vec<u8>) {
    let mut xml = String::new();
    inline::start_document(file, &mut xml);
    out.text(&xml);
}

pub(super) fn piece(writer: &Writer, piece: &Piece, out: &mut Vec<u8>) {
    let connectives = &piece.tagged.connectives;
    let mut first_halves: Vec<usize> = connectives
        .iter()
        .filter_map(|found| found.continues)
        .collect();
    first_halves.sort_unstable();
    let mut points = CodePointCursor::starting_at(piece.text, piece.offset);
    let (mut xml, mut done) = (String::new(), 0);

    for found in connectives {
        let element = if found.discourse {
            inline::MARK
        } else {
            LOOK_ALIKE
        };
        push_text(&piece.text[done..found.span.start], &mut xml);
        xml.extend(["<", element]);
        // A first half's id is its offset, which no other piece can give too.
        let is_first = first_halves.binary_search(&found.span.start).is_ok();
        for (name, byte) in [
            ("id", is_first.then_some(found.span.start)),
            ("continues", found.continues),
        ] {
            if let Some(byte) = byte {
                push_attribute(name, itoa::Buffer::new().format(points.at(byte)), &mut xml);
            }
        }
        push_attribute("connective", found.connective, &mut xml);
        if found.discourse {
            push_attribute("sense", found.sense.unwrap_or_default(), &mut xml);
        }
        if let Some(category) = writer.category(found) {
            push_attribute("category", category, &mut xml);
        }
        out.text(&xml)
            .text(" probability=\"")
            .decimal(found.probability)
            .text("\">");
        xml.clear();
        push_text(&piece.text[found.span.clone()], &mut xml);
        xml.extend(["</", element, ">"]);
        done = found.span.end;
    }
    push_text(&piece.text[done..], &mut xml);
    out.text(&xml);
}
