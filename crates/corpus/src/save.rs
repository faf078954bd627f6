//! From documents to files in any format.

use crate::{
    Document, FileNames, Format, Problem, brackets, conll2015, conllu, fdtb, ftb, inline, pipe,
    records,
};

/// What a format makes of some documents.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Written {
    /// The text of one file.
    File(String),
    /// Each file's path in a folder, and its text.
    Folder(Vec<(String, String)>),
}

/// Writes documents. For a format that [needs tokens](Format::needs_tokens), give them some first.
pub fn write(documents: &[Document], format: Format) -> Result<Written, Problem> {
    use Format::*;
    if format.needs_tokens()
        && let Some(document) = documents.iter().find(|document| document.lacks_tokens())
    {
        return Err(format!(
            "{format} needs tokens, and `{}` has text without any",
            document.id
        )
        .into());
    }
    let mut sentences = documents.iter().flat_map(|document| &document.sentences);
    if matches!(format, Brackets | Ftb) && sentences.all(|sentence| sentence.tree.is_none()) {
        return Err(format!("{format} holds only trees, and the input has none").into());
    }
    Ok(Written::File(match format {
        Text => {
            let texts = documents.iter().map(|document| document.text.trim_end());
            texts.collect::<Vec<_>>().join("\n\n") + "\n"
        }
        Csv => records::write_sheet(documents, ','),
        Tsv => records::write_sheet(documents, '\t'),
        Jsonl => records::write_json_lines(documents),
        Conllu => conllu::write(documents),
        Tok => conllu::write_tok(documents),
        Brackets => documents.iter().map(brackets::write).collect(),
        Ftb => ftb::write(documents),
        Fdtb => fdtb::write(documents),
        Inline => inline::write(documents),
        Pipe => return Ok(Written::Folder(pipe_folder(documents))),
        Conll2015 => return Ok(Written::Folder(conll2015::write(documents))),
        Docx | Xml | Candidates | Arff => {
            return Err(format!("documents cannot be written as {format}").into());
        }
    }))
}

/// The PDTB's layout, with the trees beside it.
fn pipe_folder(documents: &[Document]) -> Vec<(String, String)> {
    let (mut names, mut files) = (FileNames::default(), Vec::new());
    for document in documents {
        let name = names.next(document);
        files.push((format!("gold/{name}.pipe"), pipe::write(document)));
        files.push((format!("raw/{name}.txt"), document.text.clone()));
        if has_whole_trees(document) {
            files.push((format!("trees/{name}.mrg"), brackets::write(document)));
        }
    }
    files
}

pub(crate) fn has_whole_trees(document: &Document) -> bool {
    !document.sentences.is_empty()
        && document
            .sentences
            .iter()
            .all(|sentence| sentence.tree.is_some())
}

impl Format {
    /// Whether [`write()`] takes it.
    pub const fn is_writable(self) -> bool {
        !matches!(self, Self::Docx | Self::Xml | Self::Candidates | Self::Arff)
    }

    /// Whether it is written as a folder of files.
    pub const fn is_folder(self) -> bool {
        matches!(self, Self::Pipe | Self::Conll2015)
    }

    /// Whether it can only be written from documents that have tokens.
    pub const fn needs_tokens(self) -> bool {
        matches!(self, Self::Conllu | Self::Tok | Self::Conll2015)
    }
}
