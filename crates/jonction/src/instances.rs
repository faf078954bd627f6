//! The paper's data set: one row of features per candidate of a labelled treebank.
//!
//! ```
//! use jonction::corpus::{Label, brackets};
//! use jonction::instances::Instances;
//! use jonction_features::tree::FeatureSet;
//! use jonction_lexicon::Lexicon;
//!
//! let tree = "(S (NP (NNP Al) (CC and) (NNP Jo)) (VP (VP (VBD ate)) (CC and) (VP (VBD left))))";
//! let mut document = brackets::read(tree, "a.ptb")?;
//! document.labels.push(Label::at(14..17));
//!
//! let found = Instances::extract(&[document], &Lexicon::from_list("and")?, FeatureSet::PAPER)?;
//! assert_eq!(found.table.attributes[3].values, ["NP", "VP"]);
//! assert!(!found.rows[0].discourse && found.rows[1].discourse);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::Range;

use jonction_corpus::arff::{Attribute, Kind, Table};
use jonction_corpus::{Document, Sentence, tokens_within};
use jonction_features::tree::{FeatureSet, Occurrence};
use jonction_lexicon::{Candidate, Lexicon, Matcher};
use rustc_hash::FxHashMap;

/// The candidates of a corpus, described by a feature set.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instances {
    /// A column per feature, `Conn` first, then `outcome`, whose values are `false` and `true`.
    pub table: Table,
    /// Where each row of the table comes from.
    pub rows: Vec<Instance>,
    /// The labelled spans that hold no candidate, which no classifier can find.
    pub unmatched: usize,
    /// The rows whose sentence has no tree.
    pub without_tree: usize,
}

/// A candidate of a corpus.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Instance {
    /// The index of its document.
    pub document: usize,
    /// The index of its sentence in that document.
    pub sentence: usize,
    /// Its tokens in that sentence, and its entry in the lexicon.
    pub candidate: Candidate,
    /// Whether it is a label, or the head of a label that has modifiers (*just because*).
    pub discourse: bool,
}

impl Instances {
    /// Matches `lexicon` against the documents' own tokens, longest first. A sentence that has no
    /// tokens gives no row.
    pub fn extract(
        documents: &[Document],
        lexicon: &Lexicon,
        features: FeatureSet,
    ) -> Result<Self, jonction_lexicon::Error> {
        let matcher = Matcher::new(lexicon)?;
        let names = features.names();
        let mut columns = vec![FxHashMap::default(); names.len()];
        let (mut cells, mut rows) = (Vec::new(), Vec::new());
        let (mut unmatched, mut without_tree) = (0, 0);
        for (document_index, document) in documents.iter().enumerate() {
            let mut spans: Vec<_> = document
                .labels
                .iter()
                .flat_map(|l| l.spans.clone())
                .collect();
            spans.sort_by_key(|span| span.start);
            unmatched += spans.len();
            for (sentence_index, sentence) in document.sentences.iter().enumerate() {
                let mut candidates = matcher.candidates(sentence.tokens.iter().map(|t| &t.form));
                candidates.retain(|found| {
                    document.is_judged(&sentence.tokens[found.parts[0].start].span)
                });
                let heads = heads(sentence, &candidates, &spans);
                unmatched = unmatched.saturating_sub(heads.len());
                without_tree += sentence.tree.as_ref().map_or(candidates.len(), |_| 0);
                for (index, candidate) in candidates.into_iter().enumerate() {
                    let values = features.values(&Occurrence {
                        sentence,
                        parts: &candidate.parts,
                        connective: &lexicon.entries[candidate.entry].connective,
                    });
                    for (column, value) in columns.iter_mut().zip(values) {
                        let unused = column.len() as u32;
                        cells.push(*column.entry(value).or_insert(unused));
                    }
                    let discourse = heads.binary_search(&index).is_ok();
                    cells.push(discourse.into());
                    rows.push(Instance {
                        document: document_index,
                        sentence: sentence_index,
                        candidate,
                        discourse,
                    });
                }
            }
        }
        let outcome = FxHashMap::from_iter([("false".into(), 0), ("true".into(), 1)]);
        let columns = names
            .into_iter()
            .zip(columns)
            .chain([("outcome".into(), outcome)]);
        let table = Table {
            relation: format!("connectives-{features}"),
            attributes: columns.map(attribute).collect(),
            cells,
        };
        Ok(Self {
            table,
            rows,
            unmatched,
            without_tree,
        })
    }
}

/// For each labelled span of the sentence, the longest candidate inside it, and of equals the last,
/// since modifiers come first. The indices are sorted.
fn heads(sentence: &Sentence, candidates: &[Candidate], spans: &[Range<usize>]) -> Vec<usize> {
    let mut parts: Vec<_> = (candidates.iter().enumerate())
        .flat_map(|(index, candidate)| candidate.parts.iter().map(move |part| (part, index)))
        .collect();
    parts.sort_by_key(|(part, _)| part.start);
    let first = spans.partition_point(|span| span.start < sentence.span.start);
    let here = spans[first..]
        .iter()
        .take_while(|span| span.start < sentence.span.end);
    let mut heads: Vec<_> = here
        .filter_map(|span| {
            let tokens = tokens_within(&sentence.tokens, span);
            let first = parts.partition_point(|(part, _)| part.start < tokens.start);
            let inside = parts[first..]
                .iter()
                .take_while(|(part, _)| part.end <= tokens.end);
            inside
                .max_by_key(|(part, _)| part.len())
                .map(|&(_, index)| index)
        })
        .collect();
    heads.sort_unstable();
    heads
}

fn attribute((name, indices): (String, FxHashMap<String, u32>)) -> Attribute {
    let mut values = vec![String::new(); indices.len()];
    for (value, index) in indices {
        values[index as usize] = value;
    }
    Attribute {
        name,
        kind: Kind::Nominal,
        values,
    }
}
