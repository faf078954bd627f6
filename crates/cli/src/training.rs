//! The defaults of training, which `jonction train` and the Python package share.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jonction::{FeatureSet, Language, Lexicon, Tagger, TrainOptions, detect_language};
use jonction_corpus::Document;

use crate::input::Source;

/// ISO 639's code for a language that is not known.
const UNDETERMINED: &str = "und";

/// The model to start from.
#[derive(Debug, Clone)]
pub enum Base {
    /// The built-in one for corrected tables, and none for other documents.
    Usual,
    /// None, whatever the documents.
    None,
    /// This one.
    Given(Tagger),
}

/// The options for training on `documents`. The language is detected unless it is named.
pub fn options(
    documents: &[Document],
    lang: Option<&str>,
    lexicon: Option<Lexicon>,
    features: Option<FeatureSet>,
    base: Base,
) -> Result<TrainOptions> {
    let mut sentences = documents.iter().flat_map(|d| &d.sentences);
    ensure!(
        features.is_none() || sentences.any(|s| s.tree.is_some()),
        "--features needs constituency trees, and the input has none; leave it out to train for plain text"
    );
    let named = lang.map(language_code);
    let detected = || detected(documents).map_or(UNDETERMINED, Language::code);
    let language = named.clone().unwrap_or_else(|| detected().into());
    let base = match base {
        Base::Given(tagger) => Some(tagger),
        Base::Usual if documents.iter().all(|d| d.judged.is_some()) => {
            let advice = "the table is not all French or all English; name the model that it corrects with --base";
            Some(Tagger::builtin(language.parse().ok().context(advice)?)?)
        }
        _ => None,
    };
    if let (Some(base), Some(lang)) = (&base, named) {
        let own = base.model().language();
        ensure!(
            lang == own,
            "the base is a model for {own}, not {lang}; leave out --lang"
        );
    }
    Ok(TrainOptions {
        language,
        lexicon,
        base,
        tree_features: features,
        ..TrainOptions::default()
    })
}

/// Spells the senses of corrected tables as `base` does, and returns those that it lacks.
///
/// People type `concession` for `Comparison.Concession`, which would otherwise be a sense apart.
pub fn respell_senses(documents: &mut [Document], base: &Tagger) -> BTreeSet<String> {
    let entries = &base.model().lexicon().entries;
    let mut known = BTreeSet::new();
    for sense in entries.iter().flat_map(|entry| &entry.senses) {
        known.insert(sense.as_str());
        known.extend(sense.match_indices('.').map(|(at, _)| &sense[..at]));
    }
    let corrected = documents.iter_mut().filter(|d| d.judged.is_some());
    let labels = corrected.flat_map(|document| &mut document.labels);
    let mut unknown = BTreeSet::new();
    for sense in labels.flat_map(|label| &mut label.senses) {
        if known.contains(sense.as_str()) {
            continue;
        }
        let typed = levels(sense);
        let mut meant = known.iter().filter(|name| levels(name).ends_with(&typed));
        match (meant.next(), meant.next()) {
            (Some(&name), None) => *sense = name.to_owned(),
            _ => _ = unknown.insert(sense.clone()),
        }
    }
    unknown
}

fn levels(sense: &str) -> Vec<String> {
    let levels = sense.split('.').map(|level| level.trim().to_lowercase());
    levels.filter(|level| !level.is_empty()).collect()
}

/// The lexicon in a file of any format.
pub fn read_lexicon(path: &Path) -> Result<Lexicon> {
    let source = Source::named(path, 0);
    Ok(Lexicon::read(&source.read()?, &source.to_string())?)
}

/// The code of a language that may be given by name.
pub fn language_code(name: &str) -> String {
    name.parse()
        .map_or(name, |known: Language| known.code())
        .to_lowercase()
}

/// The built-in language in which three quarters of the text are written.
fn detected(documents: &[Document]) -> Option<Language> {
    let length: usize = documents.iter().map(|document| document.text.len()).sum();
    let languages: Vec<_> = documents
        .iter()
        .map(|d| (detect_language(&d.text).ok(), d.text.len()))
        .collect();
    Language::ALL.into_iter().find(|&language| {
        let own = languages
            .iter()
            .filter(|(found, _)| *found == Some(language));
        own.map(|(_, length)| length).sum::<usize>() * 4 > length * 3
    })
}
