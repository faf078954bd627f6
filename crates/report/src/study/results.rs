//! All that a study found, ready to write.

use super::{Comparison, Study};

/// A study with what was worked out from it.
#[derive(Debug, Clone, PartialEq)]
pub struct Results {
    /// The counts.
    pub study: Study,
    /// How two of its groups differ.
    pub comparison: Option<Comparison>,
    /// How many of the documents were counted from their own labels rather than tagged.
    pub labelled: usize,
    /// For those documents, how often each connective is one and how often a look-alike.
    pub ambiguity: Option<super::Ambiguity>,
}

impl From<Study> for Results {
    /// The counts alone.
    fn from(study: Study) -> Self {
        Self {
            study,
            comparison: None,
            labelled: 0,
            ambiguity: None,
        }
    }
}
