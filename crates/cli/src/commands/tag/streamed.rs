//! The formats that are written as the text is read.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use jonction_report::{self as report, Writer};

use super::sink::Sink;
use crate::engine::{Engine, Event, Piece};
use crate::input::Source;
use crate::output;

pub fn run(
    engine: Engine,
    sources: &[Source],
    writer: &Writer,
    extension: &'static str,
    output: Option<&Path>,
) -> Result<()> {
    let (mut header, mut footer) = (Vec::new(), Vec::new());
    writer.header(&mut header);
    writer.footer(&mut footer);
    let mut sink =
        Sink::new(output, sources, |_| extension, engine.failures)?.framed(header, footer);
    let is_watched = output::is_terminal(output);

    let render = |piece: &Piece| (piece.index, render(writer, piece), piece.last);
    engine.run(sources, render, |event| match event {
        Event::Piece((source, bytes, last)) => {
            let output = sink.of(source)?;
            output.write_all(&bytes)?;
            // The rest of a document may be long in coming, if it comes through a pipe.
            if is_watched || !last {
                output.flush()?;
            }
            Ok(())
        }
        Event::Done(source) => sink.done(source),
        Event::Failed(source) => sink.failed(source),
    })?;
    sink.finish()
}

fn render(writer: &Writer, piece: &Piece) -> Vec<u8> {
    let shown = report::Piece {
        file: &piece.source.name(),
        id: piece.id,
        text: piece.text,
        tagged: piece.tagged,
        offset: piece.before.chars,
        sentence: piece.before.sentences,
    };
    let mut bytes = Vec::with_capacity(piece.text.len());
    if piece.first {
        writer.begin_document(&shown, &mut bytes);
    }
    writer.piece(&shown, &mut bytes);
    if piece.last {
        writer.end_document(piece.text, &mut bytes);
    }
    bytes
}
