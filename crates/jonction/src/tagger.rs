//! The tagger that programs hold and share.

use std::sync::Arc;

use jonction_lexicon::base_spelling;
use jonction_text::fold;
use serde::Serialize;

use crate::finder::Finder;
use crate::{Connective, Error, Model, Worker};

/// Finds the connectives of a text. It is cheap to clone and can be shared between threads.
#[derive(Debug, Clone)]
pub struct Tagger {
    model: Arc<Model>,
    pub(crate) finder: Arc<Finder>,
    /// Whether each entry of the lexicon is wanted; all are when there is no list.
    pub(crate) wanted: Option<Arc<[bool]>>,
}

/// What a model knows of a connective.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct KnownConnective {
    /// The name that all its forms share.
    pub connective: String,
    /// Its forms, without the elided and contracted spellings that follow from them.
    pub forms: Vec<String>,
    /// How often its forms occurred in the training documents.
    pub candidates: u32,
    /// How often they were labelled as connectives there.
    pub uses: u32,
    /// The senses that it can be given, and how often each was labelled.
    pub senses: Vec<(String, u32)>,
}

impl Tagger {
    /// Prepares a model for tagging.
    pub fn new(model: Model) -> Result<Tagger, Error> {
        let finder = Arc::new(Finder::new(model.lexicon(), model.language())?);
        Ok(Tagger {
            model: Arc::new(model),
            finder,
            wanted: None,
        })
    }

    /// The model that it tags with.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The connectives of a text, in order. For many texts, keep a [`Worker`].
    pub fn tag(&self, text: &str) -> Vec<Connective<'_>> {
        self.worker().tag(text).connectives
    }

    /// Scratch space for one thread, with more ways to tag.
    pub fn worker(&self) -> Worker<'_> {
        Worker::new(self)
    }

    /// The length of a prefix of `text` that ends between two sentences whatever follows `text`;
    /// zero when more text is needed.
    ///
    /// Sentences are tagged independently, so a stream cut at such places gives the same
    /// connectives as the whole text.
    pub fn cut(&self, text: &str) -> usize {
        jonction_text::last_boundary(text, self.finder.rules)
    }

    /// The connectives that it can find, in the lexicon's order.
    pub fn entries(&self) -> Vec<KnownConnective> {
        let entries = self
            .model
            .lexicon()
            .entries
            .iter()
            .zip(&self.model.0.seen)
            .enumerate();
        let wanted = entries.filter(|(index, _)| self.wants(*index));
        wanted
            .map(|(_, (entry, seen))| KnownConnective {
                connective: entry.connective.clone(),
                forms: entry.forms.iter().map(ToString::to_string).collect(),
                candidates: seen.candidates,
                uses: seen.uses,
                senses: entry
                    .senses
                    .iter()
                    .map(|sense| (sense.clone(), seen.senses.get(sense).copied().unwrap_or(0)))
                    .collect(),
            })
            .collect()
    }

    /// The name of the connective that `spelling` is a form of, if the model knows it.
    pub fn connective_named(&self, spelling: &str) -> Option<&str> {
        self.entry_named(spelling)
            .map(|index| self.model.lexicon().entries[index].connective.as_str())
    }

    fn entry_named(&self, spelling: &str) -> Option<usize> {
        let entries = &self.model.lexicon().entries;
        let form = jonction_lexicon::Form::new(&base_spelling(spelling));
        let name = fold(&form.to_string());
        let by_form = || entries.iter().position(|entry| entry.forms.contains(&form));
        let by_half = || {
            entries
                .iter()
                .position(|entry| entry.forms.iter().any(|form| form.parts.contains(&name)))
        };
        entries
            .iter()
            .position(|entry| fold(&entry.connective) == name)
            .or_else(by_form)
            .or_else(by_half)
    }

    /// A tagger that reports only these connectives, given in any of their spellings.
    ///
    /// The others still count in its decisions: *alors* is not found inside *alors que*.
    pub fn restricted_to(&self, connectives: &[String]) -> Result<Tagger, Error> {
        let mut wanted = vec![false; self.model.lexicon().entries.len()];
        let mut unknown = Vec::new();
        for spelling in connectives {
            match self.entry_named(spelling) {
                Some(index) => wanted[index] = true,
                None => unknown.push(spelling.clone()),
            }
        }
        if !unknown.is_empty() {
            return Err(Error::UnknownConnectives(unknown));
        }
        Ok(Tagger {
            wanted: Some(wanted.into()),
            ..self.clone()
        })
    }

    pub(crate) fn wants(&self, entry: usize) -> bool {
        self.wanted.as_ref().is_none_or(|wanted| wanted[entry])
    }
}
