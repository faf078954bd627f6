//! A lexicon of what a corpus labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jonction_corpus::{Document, Label};

use crate::{Entry, Form, Lexicon, base_spelling};

type Counts<T> = BTreeMap<T, usize>;

impl Lexicon {
    /// Every labelled form, under the name that the corpus gives it or else its own, in
    /// alphabetical order. Forms and senses come commonest first.
    pub fn derive(documents: &[Document]) -> Self {
        collect(documents, written_form)
    }

    /// As [`Lexicon::derive`], without the modifiers that labels may cover: *just because* gives
    /// *because*, where the corpus names it so.
    pub fn derive_heads(documents: &[Document]) -> Self {
        collect(documents, |document, label| {
            let written = written_form(document, label);
            let spaced = format!(" {written} ");
            let head = name(label).filter(|name| spaced.contains(&format!(" {name} ")));
            head.unwrap_or(written)
        })
    }
}

/// The name of a label's connective in a derived [`Lexicon`].
pub fn label_name(document: &Document, label: &Label) -> String {
    let form = name(label).unwrap_or_else(|| written_form(document, label));
    form.to_string()
}

fn written_form(document: &Document, label: &Label) -> Form {
    let parts = label
        .spans
        .iter()
        .filter_map(|span| document.text.get(span.clone()));
    Form {
        parts: parts
            .map(base_spelling)
            .filter(|part| !part.is_empty())
            .collect(),
    }
}

fn name(label: &Label) -> Option<Form> {
    let name = Form::new(&base_spelling(label.connective.as_deref()?));
    (!name.parts.is_empty()).then_some(name)
}

fn collect(documents: &[Document], form_of: impl Fn(&Document, &Label) -> Form) -> Lexicon {
    let mut seen: BTreeMap<String, (Counts<Vec<String>>, Counts<&str>)> = BTreeMap::new();
    for document in documents {
        for label in &document.labels {
            let form = form_of(document, label);
            if form.parts.is_empty() {
                continue;
            }
            let connective = label_name(document, label);
            let (forms, senses) = seen.entry(connective).or_default();
            *forms.entry(form.parts).or_default() += 1;
            if let Some(sense) = label.senses.first() {
                *senses.entry(sense).or_default() += 1;
            }
        }
    }
    let entries = seen.into_iter().map(|(connective, (forms, senses))| Entry {
        connective,
        forms: commonest_first(forms).map(|parts| Form { parts }).collect(),
        senses: commonest_first(senses).map(Into::into).collect(),
        ..Entry::default()
    });
    entries.collect()
}

fn commonest_first<T>(counts: Counts<T>) -> impl Iterator<Item = T> {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(item, _)| item)
}
