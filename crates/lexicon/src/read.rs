//! A lexicon file of any format.

use jonction_corpus::{self as corpus, Position};

use crate::{Error, Lexicon, xml};

impl Lexicon {
    /// Reads the content of `file`: LEXCONN or DiMLex if its name ends in `.xml`, else a
    /// [list](Lexicon::from_list). Entries of the same name are merged.
    pub fn read(bytes: &[u8], file: &str) -> corpus::Result<Self> {
        let lexicon = if file.to_ascii_lowercase().ends_with(".xml") {
            let text = corpus::xml::decode(bytes, None, file)?;
            Self::at_least_one(xml::read_entries(&text, file)?)
        } else {
            Self::from_list(&corpus::decode(bytes, None, file)?)
        };
        lexicon.map_err(|error| match error {
            Error::Syntax { line, message } => corpus::Error {
                position: Some(Position { line, column: 1 }),
                ..corpus::Error::new(file, message)
            },
            other => corpus::Error::new(file, other.to_string()),
        })
    }
}
