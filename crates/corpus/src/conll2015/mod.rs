//! The folder of the CoNLL-2015 and 2016 shared tasks: `parses.json`, `relations.json` and `raw/`.
//!
//! ```
//! use jonction_corpus::{Label, brackets, conll2015};
//! let mut document = brackets::read("(S (CC But) (RB no))", "wsj_0001.mrg")?;
//! document.labels.push(Label::at(0..3));
//! let files = conll2015::write(std::slice::from_ref(&document));
//! let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
//! assert_eq!(names, ["parses.json", "relations.json", "raw/wsj_0001"]);
//!
//! let parses = Some((files[0].1.as_str(), "parses.json"));
//! let relations = Some((files[1].1.as_str(), "relations.json"));
//! let raw = |_id: &str| Ok(Some(files[2].1.clone()));
//! assert_eq!(conll2015::read(parses, relations, &[], raw)?, [document]);
//! # Ok::<(), jonction_corpus::Error>(())
//! ```

mod json;
mod parses;
mod read;
mod write;

pub use read::read;
pub use write::{write, write_relations};

/// The names of the file of parses: today's, then those of older releases.
pub const PARSES: [&str; 3] = ["parses.json", "pdtb-parses.json", "pdtb_trial_parses.json"];
/// The names of the file of relations: today's, then those of older releases.
pub const RELATIONS: [&str; 3] = ["relations.json", "pdtb-data.json", "pdtb_trial_data.json"];
