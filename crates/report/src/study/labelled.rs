//! Counts from a corpus's own labels.

use jonction::corpus::Document;
use jonction::experiment::Dataset;
use jonction::instances::Instances;
use jonction::{FeatureSet, Lexicon, detect_language};
use jonction_lexicon::label_name;
use jonction_text::{Rules, Sentences, Shape, Word};

use super::{Ambiguity, Counts};

impl Counts {
    /// Counts a document's labels, each under its main sense. Its words are counted as the tagger
    /// counts them, so that the rates of labelled and of tagged text compare.
    pub fn of_labels(document: &Document) -> Self {
        let mut words = 0;
        split(&document.text, |sentence| {
            words += sentence
                .iter()
                .filter(|word| word.shape != Shape::Mark)
                .count();
        });
        let names: Vec<String> = document
            .labels
            .iter()
            .map(|label| label_name(document, label))
            .collect();
        let senses = document
            .labels
            .iter()
            .map(|label| label.senses.first().map(|sense| sense.as_str()));
        Self::new(words, names.iter().map(String::as_str).zip(senses))
    }
}

impl Ambiguity {
    /// Sets the labels against every other occurrence of the same words. There is nothing to tell
    /// unless the documents have both.
    pub fn of_labels(mut documents: Vec<Document>) -> Option<Self> {
        for document in documents
            .iter_mut()
            .filter(|document| document.lacks_tokens())
        {
            jonction::tokenise(document, language(&document.text));
        }
        let lexicon = Lexicon::derive_heads(&documents);
        let instances = Instances::extract(&documents, &lexicon, FeatureSet::PAPER).ok()?;
        Some(Self::from(&Dataset::try_from(instances).ok()?))
    }
}

fn split(text: &str, mut visit: impl FnMut(&[Word])) {
    let (mut sentences, mut words) = (
        Sentences::new(text, 0, Rules::for_language(language(text))),
        Vec::new(),
    );
    while sentences.next_into(&mut words) {
        visit(&words);
    }
}

fn language(text: &str) -> &'static str {
    detect_language(text).map_or("", |language| language.code())
}
