//! From files, in any format, to documents.

mod assemble;
mod group;

pub use group::{Group, group};

use crate::records::{self, Columns};
use crate::{
    Document, Encoding, Error, Format, Result, brackets, candidates, conllu, decode, docx, fdtb,
    file_stem, ftb, inline, xml,
};

/// How to read files. The default tells everything from the file.
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    /// The format, in place of the one that the file suggests.
    pub format: Option<Format>,
    /// The encoding of a file that has no byte-order mark.
    pub encoding: Option<&'static Encoding>,
    /// The XML elements that hold the text.
    pub elements: Vec<String>,
    /// The columns of a CSV, TSV or JSON Lines file.
    pub columns: Columns,
}

impl ReadOptions {
    /// The format as far as the options and the file's name tell; plain text when they don't.
    pub fn format_of(&self, file: &str) -> Format {
        self.format
            .or_else(|| Format::of_name(file))
            .unwrap_or(Format::Text)
    }
}

/// The documents of one file, or of several that go together.
#[derive(Debug, Clone, PartialEq)]
pub struct Corpus {
    /// The format that they were read from.
    pub format: Format,
    /// The documents.
    pub documents: Vec<Document>,
    /// What the user should know, such as which sentences have no tree.
    pub notes: Vec<String>,
}

impl Corpus {
    fn new(format: Format, documents: Vec<Document>) -> Self {
        Self {
            format,
            documents,
            notes: Vec::new(),
        }
    }

    /// Leaves out, with a note, the documents whose text is blanked out with underscores.
    ///
    /// # Errors
    /// When that is all of them.
    pub fn without_blanked(mut self, file: &str) -> Result<Self> {
        const WHY: &str = "blanked out with underscores, as a licence can require; the corpus's own script restores the text";
        let count = self.documents.len();
        self.documents.retain(|document| !document.is_blanked());
        match count - self.documents.len() {
            0 => {}
            blanked if blanked == count => {
                return Err(Error::new(file, format!("the text is {WHY}")));
            }
            blanked => self.notes.push(format!(
                "{file}: left out {blanked} of {count} documents, which are {WHY}"
            )),
        }
        Ok(self)
    }
}

/// Reads a file that stands alone. For corpora made of several files, see [`group`].
pub fn read(bytes: &[u8], file: &str, options: &ReadOptions) -> Result<Corpus> {
    use Format::*;
    let named = options.format_of(file);
    let text = match named {
        Docx => return Ok(Corpus::new(Docx, vec![docx::read(bytes, file)?])),
        Xml | Ftb | Fdtb | Inline => xml::decode(bytes, options.encoding, file)?,
        _ => decode(bytes, options.encoding, file)?,
    };
    let format = match named {
        Xml if options.format.is_none() => match Format::of_xml(&text) {
            Ftb | Fdtb if !options.elements.is_empty() => Xml,
            format => format,
        },
        Csv | Tsv if options.columns.text.is_none() && candidates::has_columns(&text) => Candidates,
        format => format,
    };
    let documents = match format {
        Text => vec![Document::plain(file_stem(file), text)],
        Xml => {
            let (document, note) = xml::read_marked(&text, file, &options.elements, None)?;
            return Ok(Corpus {
                notes: Vec::from_iter(note),
                ..Corpus::new(Xml, vec![document])
            });
        }
        Csv | Tsv => records::read_sheet(&text, file, &options.columns)?,
        Jsonl => records::read_json_lines(&text, file, &options.columns)?,
        Conllu | Tok => conllu::read(&text, file)?,
        Brackets => vec![brackets::read(&text, file)?],
        Ftb => vec![ftb::read(&text, file)?],
        Fdtb => fdtb::read(&text, file)?,
        Inline => inline::read(&text, file, &options.elements)?,
        Candidates => candidates::read(&text, file)?,
        Docx | Pipe | Conll2015 => {
            return Err(Error::new(
                file,
                format!("the {format} format takes several files; name their folder"),
            ));
        }
        Arff => return Err(Error::new(file, "an ARFF file holds features, not text")),
    };
    Ok(Corpus::new(format, documents))
}
