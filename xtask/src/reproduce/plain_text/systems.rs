//! What the embedded models are compared with.

use std::ops::Range;

use anyhow::Result;
use jonction::evaluate::Evaluation;
use jonction::{Connective, FeatureSet, Language, Tagger, TreeModel};
use jonction_corpus::{Document, Sentence};
use jonction_features::tree::Occurrence;
use jonction_lexicon::{Entry, Lexicon, Matcher, Prior};
use jonction_text::{Rules, Sentences};

use crate::data::Data;
use crate::reproduce::authors;

fn answer(span: Range<usize>, entry: &Entry, probability: f32) -> Connective<'_> {
    Connective {
        span,
        sentence: 0,
        connective: &entry.connective,
        discourse: probability >= 0.5,
        probability,
        sense: entry.senses.first().map(String::as_str),
        continues: None,
    }
}

/// The longest matches of the built-in lexicon, each with its likeliest sense: all of them, or only
/// those of forms that are usually connectives.
pub fn word_list(
    language: Language,
    only_usual: bool,
    documents: &[Document],
) -> Result<Evaluation> {
    let tagger = Tagger::builtin(language)?;
    let lexicon = tagger.model().lexicon();
    let matcher = Matcher::new(lexicon)?;
    let (mut evaluation, mut words) = (Evaluation::default(), Vec::new());
    for document in documents {
        let text = &document.text;
        let mut sentences = Sentences::new(text, 0, Rules::for_language(language.code()));
        let mut found = Vec::new();
        while sentences.next_into(&mut words) {
            for candidate in matcher.candidates(words.iter().map(|word| &text[word.span()])) {
                let entry = &lexicon.entries[candidate.entry];
                let accepted = !only_usual || entry.prior == Some(Prior::Usually);
                found.extend(candidate.parts.iter().map(|part| {
                    let span = words[part.start].start..words[part.end - 1].end;
                    answer(span, entry, accepted.into())
                }));
            }
        }
        evaluation.add(document, &found);
    }
    Ok(evaluation)
}

/// The paper's classifier as its authors trained it, on their French feature file, given trees.
pub fn authors_classifier(data: &Data, documents: &[Document]) -> Result<Evaluation> {
    let dataset = authors::dataset(data, "paper/fdtb-gold.arff")?;
    let model = TreeModel::from_dataset(&dataset, FeatureSet::PROGRAM)?;
    let forms = dataset.features()[0]
        .values
        .iter()
        .filter(|form| !form.is_empty());
    let lexicon: Lexicon = forms.map(|form| Entry::new(form)).collect();
    let matcher = Matcher::new(&lexicon)?;
    let mut evaluation = Evaluation::default();
    for document in documents {
        let mut found = Vec::new();
        for sentence @ Sentence { tokens, .. } in &document.sentences {
            for candidate in matcher.candidates(tokens.iter().map(|token| &token.form)) {
                let (entry, parts) = (&lexicon.entries[candidate.entry], &candidate.parts);
                let connective = &entry.connective;
                let probability = model.probability(&Occurrence {
                    sentence,
                    parts,
                    connective,
                });
                found.extend(parts.iter().map(|part| {
                    let span = tokens[part.start].span.start..tokens[part.end - 1].span.end;
                    answer(span, entry, probability)
                }));
            }
        }
        evaluation.add(document, &found);
    }
    Ok(evaluation)
}
