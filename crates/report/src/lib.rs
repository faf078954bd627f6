//! Counts, tables, plots and pages about discourse connectives.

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
pub use known::{Known, KnownSense};
pub use markdown::escape as escape_markdown;
pub use outcomes::outcome_table;
pub use page::fragment;
pub use report::Report;
pub use table::{Cell, Table};
pub use write::{Categories, Format, Piece, Writer};
