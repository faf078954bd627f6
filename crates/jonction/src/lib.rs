//! Find the discourse connectives of French and English text, tell real uses from look-alikes,
//! and name the relation that each one signals. The models are built in.
//!
//! ```
//! let tagger = jonction::Tagger::french();
//! let text = "Paul et Marie sont sortis parce qu'il faisait beau.";
//! let found = tagger.tag(text);
//!
//! assert_eq!(found.len(), 1);
//! assert_eq!(&text[found[0].span.clone()], "parce qu'");
//! assert_eq!(found[0].connective, "parce que");
//! assert_eq!(found[0].sense, Some("Contingency.Cause.Reason"));
//! ```
//!
//! A [`Tagger`] can be shared between threads, each with its own [`Worker`]. [`train`] makes a
//! [`Model`] from labelled [`corpus`] documents in any language, [`evaluate`] scores it, and
//! [`experiment`] runs the cross-validations of Laali and Kosseim's paper.
//!
//! The `french` and `english` Cargo features, both on by default, each embed one model. The
//! code's licence does not cover the models: see `models/NOTICE.md`.

mod cascade;
mod connective;
mod detect;
mod error;
pub mod evaluate;
pub mod experiment;
mod explain;
mod finder;
pub mod instances;
mod language;
mod model;
mod senses;
mod sentences;
mod tagger;
mod tokenise;
mod training;
mod tree_model;
mod worker;

pub use connective::{Connective, Tagged};
pub use detect::detect_language;
pub use error::Error;
pub use explain::Explanation;
pub use jonction_corpus as corpus;
pub use jonction_features::tree::FeatureSet;
pub use jonction_lexicon::Lexicon;
pub use language::Language;
pub use model::Model;
pub use tagger::{KnownConnective, Tagger};
pub use tokenise::tokenise;
pub use training::{HeldBack, TrainOptions, TrainReport, train};
pub use tree_model::TreeModel;
pub use worker::Worker;
