//! A row per connective, as CSV or TSV.

use super::{Format, Piece, Push, Writer};
use crate::CodePointCursor;
use crate::cells::Cells;

const COLUMNS: [&str; 11] = [
    "sentence",
    "start",
    "end",
    "text",
    "connective",
    "discourse",
    "probability",
    "sense",
    "continues",
    "left",
    "right",
];

fn cells<'o>(writer: &Writer, out: &'o mut Vec<u8>) -> Cells<'o> {
    if writer.format == Format::Csv {
        Cells::csv(out)
    } else {
        Cells::tsv(out)
    }
}

pub(super) fn header(writer: &Writer, out: &mut Vec<u8>) {
    let category = writer.categories.as_ref().map(|_| "category");
    let names = ["file"].into_iter().chain(writer.ids.then_some("id"));
    cells(writer, out).header(names.chain(COLUMNS).chain(category));
}

pub(super) fn piece(writer: &Writer, piece: &Piece, out: &mut Vec<u8>) {
    let mut points = CodePointCursor::starting_at(piece.text, piece.offset);
    let mut file = Vec::new();
    let mut names = cells(writer, &mut file);
    if writer.ids {
        names.text(piece.file);
        names.text(piece.id.unwrap_or_default());
    } else {
        names.text(&piece.name());
    }
    let mut row = cells(writer, out);

    for found in &piece.tagged.connectives {
        let span = points.span(&found.span);
        let [left, text, right] = piece.context(found);
        row.raw().extend_from_slice(&file);
        row.raw().number(piece.sentence_number(found));
        row.raw().number(span.start);
        row.raw().number(span.end);
        row.text(text);
        row.text(found.connective);
        row.raw()
            .text(if found.discourse { "true" } else { "false" });
        row.raw().decimal(found.probability);
        row.text(found.sense.unwrap_or_default());
        let continues = row.raw();
        if let Some(first) = found.continues {
            continues.number(points.peek(first));
        }
        row.text(left);
        row.text(right);
        if writer.categories.is_some() {
            row.text(writer.category(found).unwrap_or_default());
        }
        row.end();
    }
}
