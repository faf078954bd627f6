//! Counts, tables, plots and pages about discourse connectives. Nothing here touches a file.
//!
//! ```
//! use jonction_report::{Format, Piece, Writer, jonction};
//!
//! let (tagger, text) = (jonction::Tagger::french(), "Je reste parce qu'il pleut.");
//! let tagged = tagger.worker().tag(text);
//!
//! let mut out = Vec::new();
//! Writer::new(Format::Text).document(&Piece::whole("a.txt", text, &tagged), &mut out);
//! assert_eq!(out, b"Je reste [parce qu']{Contingency.Cause.Reason}il pleut.\n");
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | write what a tagger found, as text, rows, XML or a page | [`Writer`] |
//! | count connectives and compare groups of documents | [`study`] |
//! | show a model's reasons, or its lexicon | [`explanations_text`], [`Known`] |
//! | build another report | [`Report`], [`Table`], [`plot`] |

mod cells;
mod code_points;
mod explain;
mod known;
mod markdown;
mod outcomes;
mod page;
mod plain;
pub mod plot;
mod report;
mod sense;
pub mod study;
mod table;
mod write;

pub use code_points::CodePointCursor;
pub use explain::{explanations_json, explanations_text};
pub use jonction;
pub use known::{Known, KnownSense};
pub use markdown::escape as escape_markdown;
pub use outcomes::outcome_table;
pub use page::fragment;
pub use report::Report;
pub use table::{Cell, Table};
pub use write::{Categories, Format, Piece, Writer};
