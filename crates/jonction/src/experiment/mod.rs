//! The paper's experiments, on any table of nominal features: cross-validation, comparison of
//! feature sets, results by connective, entropy and information gain.
//!
//! ```
//! use jonction::corpus::arff;
//! use jonction::experiment::Dataset;
//!
//! let header = "@relation r\n@attribute Conn {and}\n@attribute SelfCat {NP,S}\n\
//!               @attribute outcome {false,true}\n@data\n";
//! let text = header.to_owned() + &"and,NP,false\nand,NP,false\nand,S,true\n".repeat(10);
//! let dataset = Dataset::new(arff::read(&text, "and.arff")?)?;
//!
//! let folds = dataset.stratified_folds(10, 0)?;
//! let baseline = dataset.cross_validate(&dataset.select("Conn")?, &folds)?;
//! let full = dataset.cross_validate(&dataset.select("all")?, &folds)?;
//! assert_eq!(full.total().accuracy(), 1.0);
//! assert!(full.against(&baseline).is_gain());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dataset;
mod outcome;
mod selection;
#[cfg(test)]
mod tests;
mod text;

pub use dataset::{ConnectiveCount, Dataset};
pub use jonction_learn::{Confusion, Folds, Scores};
pub use outcome::{Comparison, ConnectiveResult, Outcome, Training};
pub use selection::{PAIR_PENALTIES, Selection};
pub use text::{cross_validate_text, cut_into_runs};

/// Why an experiment could not be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The table's last column is not a class of two values.
    #[error(
        "the last attribute must be the class, with two values such as {{false,true}}, but `{name}` has {values}"
    )]
    Class {
        /// The column.
        name: String,
        /// How many values it has.
        values: usize,
    },
    /// A column holds numbers, which the model would take for unrelated names.
    #[error(
        "`{0}` is numeric, and only nominal features can be used: discretise it or leave it out"
    )]
    Numeric(String),
    /// The table has no column of that name.
    #[error(
        "there is no feature `{name}`: the features are {known}; join names, sets or `all` with commas, and add `+pairs` for conjunctions"
    )]
    UnknownFeature {
        /// The name asked for.
        name: String,
        /// The table's columns.
        known: String,
    },
    /// Nothing can be learnt.
    #[error("both uses and look-alikes are needed, but there are {uses} and {look_alikes}")]
    OneClass {
        /// The positive rows.
        uses: usize,
        /// The negative rows.
        look_alikes: usize,
    },
    /// A feature table does not say where its rows come from.
    #[error("a feature table does not name its documents, so it cannot be folded by document")]
    NoDocuments,
    /// Each fold needs a document of its own.
    #[error("{folds} folds by document need at least {folds} documents, but there are {documents}")]
    TooFewDocuments {
        /// The folds asked for.
        folds: usize,
        /// The documents that have candidates.
        documents: usize,
    },
    /// The lexicon cannot be matched.
    #[error(transparent)]
    Lexicon(#[from] jonction_lexicon::Error),
    /// The rows cannot be split as asked.
    #[error(transparent)]
    Folds(#[from] jonction_learn::FoldError),
}
