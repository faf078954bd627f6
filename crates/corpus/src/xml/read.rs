//! Chosen elements as one document.

use std::collections::BTreeSet;

use super::{Element, Event, Events, Marks, push_collapsed, trim_end};
use crate::{Document, Error, Result, file_stem};

/// Reads the elements with these local names, or else the `<p>` elements, as the paragraphs of one
/// document. White space is collapsed.
///
/// In TEI, the header is left out, `<lb/>` is a space, `<del>` is dropped, a `<choice>` gives its
/// first reading, `<w>` elements are words apart, and a `<note>` comes after its paragraph.
///
/// ```
/// let tei = "<TEI><teiHeader><p>Licence</p></teiHeader><p>Il pleut,<lb/>mais <hi>peu</hi>.</p><p>Oui.</p></TEI>";
/// assert_eq!(jonction_corpus::xml::read(tei, "a.xml", &[])?.text, "Il pleut, mais peu.\n\nOui.");
/// # Ok::<(), jonction_corpus::Error>(())
/// ```
pub fn read(text: &str, file: &str, names: &[String]) -> Result<Document> {
    Ok(read_marked(text, file, names, None)?.0)
}

/// As [`read`], with a label for each element named `mark`, and a note if the default leaves out
/// verse.
pub(crate) fn read_marked(
    text: &str,
    file: &str,
    names: &[String],
    mark: Option<&str>,
) -> Result<(Document, Option<String>)> {
    let is_default = names.is_empty();
    let default = ["p".to_owned()];
    let names = if is_default { &default } else { names };
    let names: Vec<&str> = names
        .iter()
        .filter_map(|name| name.trim_matches(['<', '>']).rsplit(':').next())
        .collect();
    let mut events = Events::new(text, file);
    let mut reader = Reader {
        document: Document::plain(file_stem(file), ""),
        ..Reader::default()
    };
    let mut seen = BTreeSet::new();
    while let Some(event) = events.next()? {
        match event {
            Event::Start(element) => {
                let name = element.name();
                if !seen.contains(name) {
                    seen.insert(name.to_owned());
                }
                reader.is_tei |= matches!(name, "TEI" | "TEI.2" | "teiCorpus");
                if names.contains(&name) {
                    reader.end_paragraph();
                    reader.chosen.push(events.depth());
                } else if Some(name) == mark && !reader.chosen.is_empty() {
                    reader
                        .marks
                        .start(&element, &events, &reader.document.text)?;
                } else {
                    reader.other(&element, &mut events)?;
                }
            }
            Event::Text(piece) => reader.text(&piece),
            Event::End => reader.end(&events),
        }
    }
    if let Some(name) = names
        .iter()
        .find(|name| !seen.contains(**name))
        .filter(|_| reader.document.text.is_empty())
    {
        let found = Vec::from_iter(seen.iter().take(30).map(String::as_str)).join(", ");
        let problem = format!(
            "found no <{name}> element; name those that hold the text with --element. The file has: {found}"
        );
        return Err(Error::new(file, problem));
    }
    trim_end(&mut reader.document.text);
    reader.marks.finish(&mut reader.document);
    let note = (is_default && !reader.unread.is_empty()).then(|| {
        let unread = Vec::from_iter(reader.unread);
        format!(
            "{file}: only <p> was read, not the text in <{}>; for that too, add --element p,{}",
            unread.join("> and <"),
            unread.join(",")
        )
    });
    Ok((reader.document, note))
}

#[derive(Default)]
struct Reader {
    document: Document,
    marks: Marks,
    is_tei: bool,
    /// The depth of each chosen element that is open.
    chosen: Vec<usize>,
    /// The depth of the open `<choice>`, and whether it has given its reading.
    choice: Option<(usize, bool)>,
    /// The notes of the open paragraph.
    notes: Vec<String>,
    /// After `<lb break="no"/>`, the word goes on.
    joining: bool,
    /// The kinds of running text that stand outside the chosen elements.
    unread: BTreeSet<&'static str>,
    /// A `<w>` or `<pc>` has ended, and may need a space after it.
    after_word: bool,
    /// The depth of the open `<w>` or `<pc>`, and whether it joins the next.
    word: Option<(usize, bool)>,
}

impl Reader {
    fn other(&mut self, element: &Element<'_>, events: &mut Events<'_>) -> Result<()> {
        if let Some((depth, given)) = &mut self.choice
            && events.depth() == *depth + 1
            && std::mem::replace(given, true)
        {
            return events.skip();
        }
        match element.name() {
            "br" => self.text(" "),
            _ if !self.is_tei => {}
            "teiHeader" => events.skip()?,
            name if self.chosen.is_empty() => {
                self.unread
                    .extend(["ab", "l"].iter().find(|text| **text == name));
            }
            name @ ("w" | "pc") if self.word.is_none() => {
                let [join] = events.attributes(element, ["join"])?;
                let joins = |side| join.as_deref().is_some_and(|to| to == side || to == "both");
                let leans = self.document.text.ends_with(['\'', '’', '-', '(']);
                if name == "w" && self.after_word && !leans && !joins("left") {
                    self.text(" ");
                }
                self.word = Some((events.depth(), joins("right")));
            }
            "del" | "fw" => events.skip()?,
            "choice" => self.choice = Some((events.depth(), false)),
            "note" => self.notes.push(note(events)?),
            "lb" | "pb" | "cb"
                if events.attributes(element, ["break"])?[0].as_deref() == Some("no") =>
            {
                self.document
                    .text
                    .truncate(self.document.text.trim_end_matches(' ').len());
                self.joining = true;
            }
            "lb" | "l" | "s" | "item" | "cell" => self.text(" "),
            _ => {}
        }
        Ok(())
    }

    fn text(&mut self, mut piece: &str) {
        self.after_word = false;
        if self.joining {
            piece = piece.trim_start();
            self.joining = piece.is_empty();
        }
        if !self.chosen.is_empty() {
            push_collapsed(&mut self.document.text, piece);
        }
    }

    fn end(&mut self, events: &Events<'_>) {
        self.marks.end(events, &self.document.text);
        if let Some((_, joins)) = self.word.take_if(|(depth, _)| *depth > events.depth()) {
            self.after_word = !joins;
        }
        self.choice.take_if(|(depth, _)| *depth > events.depth());
        if self
            .chosen
            .pop_if(|depth| *depth > events.depth())
            .is_some()
        {
            self.end_paragraph();
            for note in std::mem::take(&mut self.notes) {
                self.document.text.push_str(&note);
                self.end_paragraph();
            }
        }
    }

    fn end_paragraph(&mut self) {
        trim_end(&mut self.document.text);
        self.document.start_paragraph();
    }
}

fn note(events: &mut Events<'_>) -> Result<String> {
    let (depth, mut text) = (events.depth(), String::new());
    while events.depth() >= depth {
        match events.next()? {
            Some(Event::Text(piece)) => push_collapsed(&mut text, &piece),
            Some(Event::Start(element)) if matches!(element.name(), "p" | "lb") => {
                push_collapsed(&mut text, " ")
            }
            _ => {}
        }
    }
    Ok(text)
}
