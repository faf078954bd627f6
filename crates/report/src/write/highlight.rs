//! The text itself, with its connectives highlighted.

use jonction::Connective;

use super::{Piece, Push, Writer};
use crate::plain::{one_line, push_visible};
use crate::sense::Class;

pub(super) const DIM: &str = "\x1b[2m";
pub(super) const RESET: &str = "\x1b[0m";

pub(super) fn heading(writer: &Writer, file: &str, out: &mut Vec<u8>) {
    let (bold, reset) = if writer.colour {
        ("\x1b[1m", RESET)
    } else {
        ("", "")
    };
    out.text(bold)
        .text("==> ")
        .text(&one_line(file))
        .text(" <==")
        .text(reset)
        .text("\n");
}

pub(super) fn piece(writer: &Writer, piece: &Piece, out: &mut Vec<u8>) {
    let mut done = 0;
    for found in &piece.tagged.connectives {
        push_visible(&piece.text[done..found.span.start], out);
        let (open, close) = marks(writer, found);
        push_visible(&piece.text[found.span.clone()], out.text(open));
        out.text(close);
        let (open, close) = if writer.colour {
            ("\x1b[2m{", "}\x1b[0m")
        } else {
            ("{", "}")
        };
        note(writer, found, out.text(open));
        out.text(close);
        done = found.span.end;
    }
    push_visible(&piece.text[done..], out);
}

pub(super) fn end(writer: &Writer, last_text: &str, out: &mut Vec<u8>) {
    if !last_text.is_empty() && !last_text.ends_with(['\n', '\r']) {
        out.push(b'\n');
    }
    if writer.headings {
        out.push(b'\n');
    }
}

/// What goes before and after a connective to make it stand out.
pub(super) fn marks(writer: &Writer, found: &Connective) -> (&'static str, &'static str) {
    match (writer.colour, found.discourse) {
        (false, _) => ("[", "]"),
        (true, true) => (Class::of(found.sense).escape(), RESET),
        (true, false) => ("\x1b[4m", RESET),
    }
}

/// What the tagger says of a connective, in a word or two.
pub(super) fn note(writer: &Writer, found: &Connective, out: &mut Vec<u8>) {
    if !found.discourse {
        out.text("look-alike");
        return;
    }
    if found.continues.is_some() {
        out.text("…");
    }
    out.text(&one_line(found.sense.unwrap_or("connective")));
    if let Some(category) = writer.category(found) {
        out.text(", ").text(&one_line(category));
    }
}
