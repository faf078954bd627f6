//! From documents to files in any format, and what is lost on the way.

use crate::{
    Document, FileNames, Format, Label, Problem, brackets, conll2015, conllu, fdtb, ftb, inline,
    pipe, records,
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
    if matches!(format, Brackets | Ftb) && !Content::Trees.is_in(documents) {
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

fn has_whole_trees(document: &Document) -> bool {
    !document.sentences.is_empty()
        && document
            .sentences
            .iter()
            .all(|sentence| sentence.tree.is_some())
}

/// A kind of information that documents may have and a format may not hold.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Labels,
    Senses,
    Pairs,
    Overlaps,
    Unjudged,
    Documents,
    Sentences,
    Tokens,
    Tags,
    Morphology,
    Dependencies,
    Trees,
    Metadata,
}

impl Content {
    const ALL: [(Self, &str); 13] = [
        (Self::Labels, "connectives"),
        (Self::Senses, "senses"),
        (Self::Pairs, "the links between the parts of a connective"),
        (Self::Overlaps, "connectives that overlap"),
        (Self::Unjudged, "which candidates were judged"),
        (Self::Documents, "document boundaries"),
        (Self::Sentences, "sentence boundaries"),
        (Self::Tokens, "tokens"),
        (Self::Tags, "part-of-speech tags"),
        (Self::Morphology, "lemmas and morphology"),
        (Self::Dependencies, "dependencies"),
        (Self::Trees, "constituency trees"),
        (Self::Metadata, "metadata"),
    ];

    fn is_in(self, documents: &[Document]) -> bool {
        documents.iter().any(|document| {
            let any_label = |test: fn(&Label) -> bool| document.labels.iter().any(test);
            match self {
                Self::Labels => !document.labels.is_empty(),
                Self::Senses => any_label(|label| !label.senses.is_empty()),
                Self::Pairs => any_label(|label| label.spans.len() > 1),
                Self::Overlaps => has_overlaps(document),
                Self::Unjudged => document.judged.is_some(),
                Self::Documents => documents.len() > 1,
                Self::Sentences => document.sentences.len() > 1,
                Self::Tokens => document.tokens().next().is_some(),
                Self::Tags => document
                    .tokens()
                    .any(|token| token.tag.is_some() || token.upos.is_some()),
                Self::Morphology => document
                    .tokens()
                    .any(|token| token.lemma.is_some() || token.features.is_some()),
                Self::Dependencies => document.tokens().any(|token| token.relation.is_some()),
                Self::Trees => document
                    .sentences
                    .iter()
                    .any(|sentence| sentence.tree.is_some()),
                Self::Metadata => !document.metadata.is_empty(),
            }
        })
    }
}

fn has_overlaps(document: &Document) -> bool {
    let mut spans: Vec<_> = document
        .labels
        .iter()
        .flat_map(|label| &label.spans)
        .collect();
    spans.sort_by_key(|span| span.start);
    spans.windows(2).any(|pair| pair[1].start < pair[0].end)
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

    /// What these documents have that it cannot hold, in words.
    pub fn losses(self, documents: &[Document]) -> Vec<&'static str> {
        use Content::*;
        let with_trees = documents.iter().all(has_whole_trees);
        let held: &[Content] = match self {
            Self::Csv | Self::Tsv | Self::Jsonl => &[Documents, Metadata],
            Self::Conllu => &[
                Labels,
                Senses,
                Pairs,
                Documents,
                Sentences,
                Tokens,
                Tags,
                Morphology,
                Dependencies,
                Metadata,
            ],
            Self::Tok => &[Labels, Documents, Tokens],
            Self::Brackets | Self::Ftb => &[Sentences, Tokens, Tags, Trees],
            Self::Fdtb => &[Labels, Senses, Pairs, Documents, Sentences],
            Self::Inline => &[Labels, Senses, Pairs, Documents],
            Self::Pipe if with_trees => &[
                Labels, Senses, Pairs, Overlaps, Documents, Sentences, Tokens, Tags, Trees,
            ],
            Self::Pipe => &[Labels, Senses, Pairs, Overlaps, Documents],
            Self::Conll2015 => &[
                Labels,
                Senses,
                Pairs,
                Overlaps,
                Documents,
                Sentences,
                Tokens,
                Tags,
                Dependencies,
                Trees,
            ],
            _ => &[],
        };
        // Where the connectives go, what is known about them goes without saying.
        let is_implied = |content| {
            !held.contains(&Labels) && matches!(content, Senses | Pairs | Overlaps | Unjudged)
        };
        let is_lost = |&(content, _): &(Content, _)| {
            !held.contains(&content) && !is_implied(content) && content.is_in(documents)
        };
        Content::ALL
            .into_iter()
            .filter(is_lost)
            .map(|(_, name)| name)
            .collect()
    }
}
