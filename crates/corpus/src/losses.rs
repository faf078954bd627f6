//! What documents lose when they are written in a format.

use crate::save::has_whole_trees;
use crate::{Document, Format, Label};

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
