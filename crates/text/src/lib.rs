//! Sentences, tokens and part-of-speech tags, with exact offsets.
//!
//! ```
//! use jonction_text::{Rules, Sentences};
//!
//! let text = "M. Dupont l’a dit. Viendra-t-il aujourd'hui ?";
//! let mut sentences = Sentences::new(text, 0, Rules::for_language("fr"));
//! let (mut words, mut found) = (Vec::new(), Vec::new());
//! while sentences.next_into(&mut words) {
//!     found.push(words.iter().map(|word| &text[word.span()]).collect::<Vec<_>>().join("|"));
//! }
//! assert_eq!(found, ["M.|Dupont|l’|a|dit|.", "Viendra|-t-il|aujourd'hui|?"]);
//! ```
//!
//! Tags come from a [`PosTagger`], which a [`PosCorpus`] trains. This crate holds no
//! trained model.

mod clusters;
mod fold;
mod split;
mod tag;
mod tagger;
mod training;
mod vocabulary;
mod word;

pub use fold::{Key, fold, folded_key, key, unaccented};
pub use split::{MAX_SENTENCE_TOKENS, Rules, Sentences, last_boundary};
pub use tag::Tag;
pub use tagger::PosTagger;
pub use training::{PosCorpus, TrainedPosTagger};
pub use word::{Profile, Shape, Word};
