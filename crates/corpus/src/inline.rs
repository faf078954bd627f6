//! XML with a `<DiscourseConnective>` around each connective, as in the Europarl ConcoDisco corpus.
//!
//! ```
//! use jonction_corpus::{Document, Label, inline};
//! let mut document = Document::plain("a", "Q&A, but short");
//! document.labels.push(Label::at(5..8));
//! let xml = inline::write(std::slice::from_ref(&document));
//! assert!(xml.contains(r#"Q&amp;A, <DiscourseConnective sense="">but</DiscourseConnective> short"#));
//! assert_eq!(inline::read(&xml, "a.xml", &[])?, [document]);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

use crate::xml::{self, Event, Events, MarkWriter, Marks};
use crate::{Document, Result, file_stem};

/// The element around a connective.
pub const MARK: &str = "DiscourseConnective";
/// The root of a file that holds several documents.
pub(crate) const ROOT: &str = "DiscourseCorpus";

/// What comes before the first [`write_document`].
pub const HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<DiscourseCorpus>\n";
/// What comes after the last [`write_document`].
pub const FOOTER: &str = "</DiscourseCorpus>\n";

/// Reads each child of a `<DiscourseCorpus>` root as a document, with its text exactly as it stands.
/// Any other root is one document: its `elements` as [`xml::read`] gives them or, with none, all of it.
///
/// `sense` holds senses separated by `;`. Where some connectives have that attribute, the others are
/// look-alikes. A second part has `continues`, the `id` of the first.
pub fn read(text: &str, file: &str, elements: &[String]) -> Result<Vec<Document>> {
    if !elements.is_empty() {
        return Ok(vec![xml::read_marked(text, file, elements, Some(MARK))?.0]);
    }
    let mut events = Events::new(text, file);
    let mut documents = Vec::new();
    while let Some(event) = events.next()? {
        match event {
            Event::Start(element) if matches!(element.name(), "TEI" | "teiCorpus") => {
                return Ok(vec![xml::read_marked(text, file, &[], Some(MARK))?.0]);
            }
            Event::Start(element) if element.name() != ROOT => {
                let [id] = events.attributes(&element, ["id"])?;
                let mut document = Document::plain(id.as_deref().unwrap_or(file_stem(file)), "");
                read_document(&mut events, &mut document)?;
                documents.push(document);
            }
            _ => {}
        }
    }
    Ok(documents)
}

fn read_document(events: &mut Events<'_>, document: &mut Document) -> Result<()> {
    let depth = events.depth();
    let mut marks = Marks::default();
    while events.depth() >= depth {
        match events.next()? {
            Some(Event::Start(element)) => match element.name() {
                MARK => marks.start(&element, events, &document.text)?,
                "p" | "s" => _ = document.start_paragraph(),
                _ => {}
            },
            Some(Event::Text(piece)) => document.text.push_str(&piece),
            _ => marks.end(events, &document.text),
        }
    }
    marks.finish(document);
    Ok(())
}

/// The documents, with their text unchanged. Of two labels that overlap, the first is kept.
pub fn write(documents: &[Document]) -> String {
    let mut text = HEADER.to_owned();
    documents
        .iter()
        .for_each(|document| write_document(document, &mut text));
    text + FOOTER
}

/// Appends one `<DOCUMENT>`.
pub fn write_document(document: &Document, text: &mut String) {
    start_document(&document.id, text);
    MarkWriter::new(document, MARK).write(0..document.text.len(), text);
    text.push_str(DOCUMENT_END);
}

/// Opens a `<DOCUMENT>`, for a writer that gets its text in pieces.
pub fn start_document(id: &str, text: &mut String) {
    text.push_str("<DOCUMENT");
    xml::push_attribute("id", id, text);
    text.push('>');
}

/// What closes a [`start_document`].
pub const DOCUMENT_END: &str = "</DOCUMENT>\n";
