//! What can go wrong.

use jonction_learn::EnvelopeError;

use crate::Language;

/// Why a model could not be loaded, chosen or trained.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A model file is foreign, cut short or damaged.
    #[error(transparent)]
    ModelFile(#[from] EnvelopeError),
    /// A lexicon could not be compiled.
    #[error(transparent)]
    Lexicon(#[from] jonction_lexicon::Error),
    /// A language code has no built-in model.
    #[error("there is no built-in model for “{0}”: the languages are fr and en")]
    UnknownLanguage(String),
    /// The language's Cargo feature is off.
    #[error("this build has no model for {0:?}")]
    NotBuiltIn(Language),
    /// A text is clearly in another language, whose English name this is.
    #[error("the text looks like {0}, not French or English")]
    OtherLanguage(&'static str),
    /// A list names connectives that the model does not have.
    #[error("the model does not know these connectives: {}", .0.join(", "))]
    UnknownConnectives(Vec<String>),
    /// Tree features were asked for, and the documents do not allow them.
    #[error(transparent)]
    Trees(#[from] crate::experiment::Error),
    /// The training documents have nothing to learn from.
    #[error("no labelled connective in the training documents matches a form of the lexicon")]
    NothingToLearn,
}
