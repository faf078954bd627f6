//! Lexicons of discourse connectives, and a matcher that finds their forms in tokens.
//!
//! ```
//! use jonction_lexicon::{Lexicon, Matcher};
//!
//! let lexicon = Lexicon::from_list("alors\nalors que\nd'une part … d'autre part")?;
//! let matcher = Matcher::new(&lexicon)?;
//!
//! let found = matcher.candidates(["Il", "sort", "alors", "qu’", "il", "pleut"]);
//! assert_eq!(lexicon.entries[found[0].entry].connective, "alors que");
//! assert_eq!(found[0].parts, [2..4]);
//! # Ok::<(), jonction_lexicon::Error>(())
//! ```

mod derive;
mod entry;
mod error;
mod list;
mod matcher;
mod pieces;
mod read;
mod select;
mod spellings;
mod xml;

pub use derive::label_name;
pub use entry::{Entry, Form, Lexicon, Prior, WordClass};
pub use error::Error;
pub use matcher::{Match, Matcher};
pub use select::{Candidate, keep_longest, pair};
pub use spellings::base_spelling;
