//! A concordance: each connective in the middle of a line.

use unicode_width::UnicodeWidthChar;

use super::highlight::{DIM, RESET, marks, note};
use super::{Piece, Push, Writer};
use crate::plain::one_line;

/// The columns before the connective.
const LEFT: usize = 36;
/// The columns of the connective and of what follows it.
const RIGHT: usize = 46;

pub(super) fn piece(writer: &Writer, piece: &Piece, out: &mut Vec<u8>) {
    let name = piece.name();
    let file = one_line(&name);
    let (dim, reset) = if writer.colour {
        (DIM, RESET)
    } else {
        ("", "")
    };
    let mut kept = String::new();
    for found in &piece.tagged.connectives {
        let [left, text, right] = piece.context(found);
        let width = fit(left.chars().rev(), LEFT, &mut kept);
        pad(LEFT - width, out);
        for c in kept.chars().rev() {
            out.text(c.encode_utf8(&mut [0; 4]));
        }

        let (open, close) = marks(writer, found);
        let room = RIGHT.saturating_sub(fit(text.chars(), usize::MAX, &mut kept));
        out.text(open).text(&kept).text(close);
        let width = fit(right.chars(), room, &mut kept);
        pad(room - width + 2, out.text(&kept));

        note(writer, found, out.text(dim));
        out.text("  ")
            .text(&file)
            .text(":")
            .number(piece.sentence_number(found));
        out.text(reset).text("\n");
    }
}

/// Keeps what fits in `columns`, with one space for a run of blanks, and returns its width.
fn fit(chars: impl Iterator<Item = char>, columns: usize, kept: &mut String) -> usize {
    kept.clear();
    let mut width = 0;
    for c in chars {
        let c = if c.is_whitespace() || c.is_control() {
            ' '
        } else {
            c
        };
        if c == ' ' && kept.ends_with(' ') {
            continue;
        }
        let next = width + c.width().unwrap_or(0);
        if next > columns {
            break;
        }
        kept.push(c);
        width = next;
    }
    width
}

fn pad(columns: usize, out: &mut Vec<u8>) {
    out.resize(out.len() + columns, b' ');
}
