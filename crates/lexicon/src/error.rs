//! What can go wrong with a lexicon.

/// A lexicon that cannot be read or compiled.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not in the format.
    #[error("line {line}: {message}")]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// The text lists no connective.
    #[error("the lexicon lists no connective")]
    Empty,
    /// The forms do not fit in an automaton.
    #[error("the lexicon has too many forms")]
    TooLarge,
}
