//! Read and write treebanks and discourse corpora through one document model.
//!
//! [`read()`] turns a file in any [`Format`] into [`Document`]s, and [`write()`] turns those into
//! another format. [`group`] sorts out corpora that take several files. Each format also has a
//! module of its own. Nothing here touches the file system: functions take bytes or text, and a
//! file name for their [`Error`]s.
//!
//! ```
//! use jonction_corpus::{Format, Label, ReadOptions, Written, read, write};
//!
//! let trees = b"( (SENT (CC Mais) (VN (CLS il) (V pleut))) )";
//! let mut documents = read(trees, "pluie.mrg", &ReadOptions::default())?.documents;
//! assert_eq!(documents[0].text, "Mais il pleut");
//!
//! documents[0].labels.push(Label::at(0..4));
//! let Written::File(conllu) = write(&documents, Format::Conllu)? else { unreachable!() };
//! assert!(conllu.contains("1\tMais\t_\t_\tCC\t_\t_\t_\t_\tConn=B-conn\n"));
//! assert_eq!(Format::Conllu.losses(&documents), ["constituency trees"]);
//!
//! let error = read(b"(S (N rain)))", "rain.mrg", &ReadOptions::default()).unwrap_err();
//! assert_eq!(error.to_string(), "rain.mrg:1:13: this `)` closes nothing");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod align;
pub mod arff;
pub mod brackets;
pub mod candidates;
pub mod conll2015;
pub mod conllu;
mod document;
pub mod docx;
mod encoding;
mod error;
pub mod fdtb;
mod format;
pub mod ftb;
pub mod inline;
mod load;
mod losses;
mod offsets;
pub mod passages;
pub mod pipe;
pub mod records;
mod save;
mod source;
pub mod spreadsheet;
mod standoff;
mod tree;
mod tree_builder;
pub mod xml;

pub use compact_str::CompactString;
pub use document::{Document, Label, Sentence, Token, tokens_within};
pub use encoding::{decode, encode_like, encoding_named};
pub use encoding_rs::Encoding;
pub use error::{Error, MAX_DEPTH, Position, Problem, Result};
pub use format::Format;
pub use load::{Corpus, Group, ReadOptions, group, read};
pub use offsets::CodePoints;
pub use save::{Written, write};
pub use source::file_stem;
pub use standoff::FileNames;
pub use tree::{Node, NodeId, Tree};
