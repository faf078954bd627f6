//! Sentences, tokens, part-of-speech tags and light dependency trees, with exact offsets.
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
//! Tags and trees come from a [`Syntax`], which a [`SyntaxCorpus`] trains. This crate holds no
//! trained model.

mod clusters;
mod fold;
mod parser;
mod relation;
mod split;
mod syntax;
mod tag;
mod tagger;
mod training;
mod vocabulary;
mod word;

pub use fold::{Key, fold, folded_key, key, unaccented};
pub use parser::ParserState;
pub use relation::Relation;
pub use split::{MAX_SENTENCE_TOKENS, Rules, Sentences, last_boundary};
pub use syntax::Syntax;
pub use tag::Tag;
pub use training::{SyntaxCorpus, TrainedSyntax};
pub use word::{Profile, Shape, Word};

/// An array with one key per tuple of values. The tuple's place in the list is part of the key.
macro_rules! feature_keys {
    ($(($($value:expr),+)),+ $(,)?) => {{
        use jonction_learn::packed::combine;
        let mut template = 0;
        [$({
            template += 1;
            let mut key = combine(0, template);
            $(key = combine(key, ($value) as u64);)+
            key
        }),+]
    }};
}
use feature_keys;
