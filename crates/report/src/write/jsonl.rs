//! A JSON object per connective.

use super::{Piece, Push, Writer};
use crate::CodePointCursor;

pub(super) fn piece(writer: &Writer, piece: &Piece, out: &mut Vec<u8>) {
    let mut points = CodePointCursor::starting_at(piece.text, piece.offset);
    let mut opening = Vec::new();
    string(Some(piece.file), opening.text("{\"file\":"));
    if piece.id.is_some() {
        string(piece.id, opening.text(",\"id\":"));
    }
    opening.text(",\"sentence\":");

    for found in &piece.tagged.connectives {
        let span = points.span(&found.span);
        out.extend_from_slice(&opening);
        out.number(piece.sentence_number(found));
        out.text(",\"start\":").number(span.start);
        out.text(",\"end\":").number(span.end);
        string(
            Some(&piece.text[found.span.clone()]),
            out.text(",\"text\":"),
        );
        string(Some(found.connective), out.text(",\"connective\":"));
        out.text(",\"discourse\":")
            .text(if found.discourse { "true" } else { "false" });
        out.text(",\"probability\":").decimal(found.probability);
        while matches!(out[..], [.., b'0'..=b'9', b'0']) {
            out.pop();
        }
        string(found.sense, out.text(",\"sense\":"));
        if let Some(first) = found.continues {
            out.text(",\"continues\":").number(points.peek(first));
        }
        if writer.categories.is_some() {
            string(writer.category(found), out.text(",\"category\":"));
        }
        out.text("}\n");
    }
}

fn string(text: Option<&str>, out: &mut Vec<u8>) {
    serde_json::to_writer(out, &text).expect("a string can be written to memory");
}
