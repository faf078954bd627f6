//! Elements as running text.

use super::{Event, Events};
use crate::Result;

/// The text of every element with this local name, in the order in which they start, with white
/// space collapsed and trimmed. Empty elements count, and so do those inside another.
///
/// ```
/// let xml = "<d><fr> Il <b>pleut</b>,\n  mais&#8230;</fr><en>No.</en><fr/></d>";
/// assert_eq!(jonction_corpus::xml::element_texts(xml, "fr", "a.xml")?, ["Il pleut, mais…", ""]);
/// # Ok::<(), jonction_corpus::Error>(())
/// ```
pub fn element_texts(text: &str, name: &str, file: &str) -> Result<Vec<String>> {
    let mut events = Events::new(text, file);
    let mut texts = Vec::new();
    // The depth and the index of each chosen element that is open.
    let mut open: Vec<(usize, usize)> = Vec::new();
    while let Some(event) = events.next()? {
        match event {
            Event::Start(element) if element.name() == name => {
                open.push((events.depth(), texts.len()));
                texts.push(String::new());
            }
            Event::Start(_) => {}
            Event::Text(piece) => {
                for &(_, index) in &open {
                    push_collapsed(&mut texts[index], &piece);
                }
            }
            Event::End => {
                if let Some((_, index)) = open.pop_if(|(depth, _)| *depth > events.depth()) {
                    trim_end(&mut texts[index]);
                }
            }
        }
    }
    Ok(texts)
}

/// Appends `piece`, with one space for each run of white space and none at the start of a line.
pub(crate) fn push_collapsed(text: &mut String, piece: &str) {
    for (index, word) in piece.split(char::is_whitespace).enumerate() {
        if index > 0 && !text.is_empty() && !text.ends_with([' ', '\n']) {
            text.push(' ');
        }
        text.push_str(word);
    }
}

pub(crate) fn trim_end(text: &mut String) {
    text.truncate(text.trim_end().len());
}
