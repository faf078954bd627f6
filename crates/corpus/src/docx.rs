//! The body of a Word document.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::xml::{self, Event, Events};
use crate::{Document, Error, Problem, Result, file_stem};

/// The most that a document's text and markup may unpack to. A 500-page thesis is about 10 MiB.
pub const MAX_UNPACKED: u64 = 128 << 20;

/// Reads the paragraphs of a `.docx` file, tables and text boxes included, with a blank line between
/// them. Tracked changes are read as accepted. Headers, footnotes and comments are left out.
pub fn read(bytes: &[u8], file: &str) -> Result<Document> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| {
        Error::new(file, "this is not a whole .docx file; if it is an old .doc or has a password, save it again as a plain .docx")
    })?;
    // Word on the web may call it `document2.xml`.
    let part = ["word/document.xml", "word/document2.xml"]
        .into_iter()
        .find(|part| archive.index_for_name(part).is_some())
        .ok_or_else(|| {
            Error::new(
                file,
                "this archive is not a Word document: it has no word/document.xml",
            )
        })?;
    let damaged = |error: &dyn std::error::Error| {
        Error::new(file, format!("this .docx file is damaged: {error}"))
    };
    let too_large = || {
        Error::new(
            file,
            Problem::TooLarge(format!(
                "it unpacks to more than {} MiB",
                MAX_UNPACKED >> 20
            )),
        )
    };
    let entry = archive.by_name(part).map_err(|error| damaged(&error))?;
    if entry.size() > MAX_UNPACKED {
        return Err(too_large());
    }
    // The declared size may be a lie.
    let mut markup = Vec::new();
    entry
        .take(MAX_UNPACKED + 1)
        .read_to_end(&mut markup)
        .map_err(|error| damaged(&error))?;
    if markup.len() as u64 > MAX_UNPACKED {
        return Err(too_large());
    }
    let name = format!("{file}/{part}");
    let mut document = Document::plain(file_stem(file), "");
    read_body(
        Events::new(&xml::decode(&markup, None, &name)?, &name),
        &mut document,
    )?;
    Ok(document)
}

struct Paragraph {
    depth: usize,
    text: String,
    /// Its paragraph mark was deleted, so it runs on into the next.
    runs_on: bool,
}

fn read_body(mut events: Events<'_>, document: &mut Document) -> Result<()> {
    // A text box holds paragraphs inside a paragraph.
    let mut open: Vec<Paragraph> = Vec::new();
    let mut carried = String::new();
    let mut in_text = false;
    while let Some(event) = events.next()? {
        match (event, open.last_mut()) {
            (Event::Start(element), _) if element.name() == "p" => {
                let text = std::mem::take(&mut carried);
                open.push(Paragraph {
                    depth: events.depth(),
                    text,
                    runs_on: false,
                });
            }
            (Event::Start(element), Some(paragraph)) => match element.name() {
                "t" => in_text = true,
                "tab" | "ptab" => paragraph.text.push('\t'),
                "br" | "cr" => paragraph.text.push('\n'),
                "noBreakHyphen" => paragraph.text.push('-'),
                "pPr" => paragraph.runs_on = mark_is_deleted(&mut events)?,
                // `Fallback` repeats its `Choice` for older readers, and `rt` is a reading aid.
                "del" | "moveFrom" | "Fallback" | "rt" => events.skip()?,
                _ => {}
            },
            (Event::Text(piece), Some(paragraph)) if in_text => paragraph.text.push_str(&piece),
            (Event::End, _) => {
                in_text = false;
                match open.pop_if(|paragraph| paragraph.depth > events.depth()) {
                    Some(paragraph) if paragraph.runs_on => carried = paragraph.text,
                    Some(paragraph) => push_paragraph(document, &paragraph.text),
                    None => {}
                }
            }
            _ => {}
        }
    }
    push_paragraph(document, &carried);
    Ok(())
}

/// Reads a paragraph's properties, whose `tab` elements are tab stops, not text.
fn mark_is_deleted(events: &mut Events<'_>) -> Result<bool> {
    let (depth, mut deleted) = (events.depth(), false);
    while events.depth() >= depth {
        if let Some(Event::Start(element)) = events.next()? {
            deleted |= matches!(element.name(), "del" | "moveFrom");
        }
    }
    Ok(deleted)
}

fn push_paragraph(document: &mut Document, text: &str) {
    if !text.trim().is_empty() {
        document.start_paragraph();
        document.text.push_str(text);
    }
}
