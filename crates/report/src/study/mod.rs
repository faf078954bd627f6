//! Count connectives by document and by group, and compare two groups.
//!
//! ```
//! use jonction_report::study::{Counts, Level, Tally};
//!
//! let mut tally = Tally::default();
//! let because = ("because", Some("Contingency.Cause.Reason"));
//! tally.add("a.txt", "learners", Counts::new(100, [because; 6]));
//! tally.add("b.txt", "experts", Counts::new(200, [because; 3]));
//! let study = tally.finish(&Default::default());
//!
//! let comparison = study.compare("learners", "experts")?;
//! let top = comparison.at(Level::Connective).next().unwrap();
//! assert_eq!((top.item.name.as_str(), top.per_1000_words), ("because", [60.0, 15.0]));
//! assert_eq!(top.log_ratio, 2.0);
//! # Ok::<(), jonction_report::study::Error>(())
//! ```

mod ambiguity;
mod compare;
mod contrast;
mod counts;
mod frequencies;
mod item;
mod json;
mod labelled;
mod list;
mod metadata;
mod overview;
mod results;
mod sample;
mod tally;
mod tidy;

pub use ambiguity::Ambiguity;
pub use compare::{Comparison, Difference};
pub use counts::Counts;
pub use item::{Item, Level};
pub use list::List;
pub use metadata::Metadata;
pub use results::Results;
pub use sample::Sample;
pub use tally::Tally;
pub use tidy::Tidy;

/// Why a study cannot be made as asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No document belongs to this group.
    #[error("no group is called {name:?}; the groups are {known}")]
    UnknownGroup {
        /// The name asked for.
        name: String,
        /// The first names that there are.
        known: String,
    },
    /// A group was compared with itself.
    #[error("a comparison needs two different groups, not {0:?} twice")]
    SameGroup(String),
    /// A group has no words, and so no rates.
    #[error("the group {0:?} has no words to compare")]
    EmptyGroup(String),
    /// A table cannot be read.
    #[error(transparent)]
    Table(#[from] jonction::corpus::Error),
    /// A list of connectives, or a table of documents, is unclear.
    #[error("{file}:{line}: {problem}")]
    Unclear {
        /// Its file.
        file: String,
        /// The line at fault, from 1.
        line: usize,
        /// What is wrong there.
        problem: String,
    },
}

/// The counts of a set of documents, made by a [`Tally`].
#[derive(Debug, Clone, PartialEq)]
pub struct Study {
    items: Vec<Item>,
    documents: Vec<Sample>,
    groups: Vec<Sample>,
    total: Sample,
}

impl Study {
    /// All that was counted, by level and then from the most frequent. The first is the total.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The items of one level, each with its index in [`items`](Self::items).
    pub fn at(&self, level: Level) -> impl Iterator<Item = (usize, &Item)> + Clone {
        self.items
            .iter()
            .enumerate()
            .filter(move |(_, item)| item.level == level)
    }

    /// The documents, in the order in which they came.
    pub fn documents(&self) -> &[Sample] {
        &self.documents
    }

    /// The groups, in the order of their first documents.
    pub fn groups(&self) -> &[Sample] {
        &self.groups
    }

    /// All the documents together.
    pub fn total(&self) -> &Sample {
        &self.total
    }

    /// The name of a document's group.
    pub fn group_of(&self, document: &Sample) -> &str {
        self.groups
            .get(document.group)
            .map_or("", |group| &group.name)
    }
}
