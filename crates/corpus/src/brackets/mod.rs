//! Bracketed trees, in the style of the Penn Treebank or of the French Treebank.
//!
//! ```
//! let text = "( (SENT (ADV-MOD D'_ailleurs) (VN (CLS il) (V pleut))) )";
//! let document = jonction_corpus::brackets::read(text, "a.mrg")?;
//! assert_eq!(document.text, "D'ailleurs il pleut");
//! let tree = document.sentences[0].tree.as_ref().unwrap();
//! assert_eq!((tree.nodes[0].category(), tree.nodes[1].category()), ("SENT", "ADV"));
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

mod read;
mod write;

pub use read::read;
pub(crate) use read::{read_tree, unescape};
pub use write::write;
pub(crate) use write::write_tree;
