//! The page of a tagged text. It is written as a stream, so its script builds the filters and the
//! concordance from the marks.

mod fragment;

use jonction::Connective;

use crate::plain::push_visible;
use crate::sense::Class;
use crate::write::{Piece, Push, Writer};
pub use fragment::fragment;

const MARKS: &str = include_str!("marks.css");

pub(crate) fn header(out: &mut Vec<u8>) {
    out.text(include_str!("head.html"));
    out.text("<style>\n")
        .text(include_str!("../base.css"))
        .text(MARKS)
        .text(include_str!("page.css"));
    out.text("</style>\n").text(include_str!("controls.html"));
}

pub(crate) fn begin_document(file: &str, out: &mut Vec<u8>) {
    escape(file, out.text("<article><h2>"));
    out.text("</h2><div class=\"text\" lang=\"\"><p>");
}

pub(crate) fn piece(writer: &Writer, piece: &Piece, out: &mut Vec<u8>) {
    let mut connectives = piece.tagged.connectives.iter().peekable();
    let mut done = 0;
    for sentence in &piece.tagged.sentences {
        between_sentences(&piece.text[done..sentence.start.max(done)], out);
        done = sentence.start.max(done);
        while let Some(found) = connectives.next_if(|found| found.span.start < sentence.end) {
            escape(&piece.text[done..found.span.start], out);
            mark(writer, found, &piece.text[found.span.clone()], out);
            done = found.span.end;
        }
        escape(&piece.text[done..sentence.end.max(done)], out);
        done = sentence.end.max(done);
    }
    between_sentences(&piece.text[done..], out);
}

pub(crate) fn end_document(out: &mut Vec<u8>) {
    out.text("</p></div></article>\n");
}

pub(crate) fn footer(out: &mut Vec<u8>) {
    out.text("</div>\n</main>\n<script>\n")
        .text(include_str!("page.js"));
    out.text("</script>\n</body>\n</html>\n");
}

/// A line break here starts a new block: the browser lays out only those on screen.
fn between_sentences(gap: &str, out: &mut Vec<u8>) {
    for line in gap.split_inclusive('\n') {
        escape(line, out);
        if line.ends_with('\n') {
            out.text("</p><p>");
        }
    }
}

fn mark(writer: &Writer, found: &Connective, text: &str, out: &mut Vec<u8>) {
    let class = if found.discourse {
        Class::of(found.sense).name()
    } else {
        "rejected"
    };
    out.text("<mark tabindex=\"0\" class=\"").text(class);
    let attributes = [
        ("\" data-c=\"", Some(found.connective)),
        ("\" data-s=\"", found.sense),
        ("\" data-k=\"", writer.category(found)),
        ("\" data-half=\"", found.continues.map(|_| "2")),
    ];
    for (name, value) in attributes {
        if let Some(value) = value {
            escape(value, out.text(name));
        }
    }
    out.text("\" data-p=\"").decimal(found.probability);
    escape(text, out.text("\">"));
    out.text("</mark>");
}

fn escape(text: &str, out: &mut Vec<u8>) {
    let mut done = 0;
    for at in memchr::memchr3_iter(b'&', b'<', b'"', text.as_bytes()) {
        push_visible(&text[done..at], out);
        out.text(match text.as_bytes()[at] {
            b'&' => "&amp;",
            b'<' => "&lt;",
            _ => "&quot;",
        });
        done = at + 1;
    }
    push_visible(&text[done..], out);
}
