//! CSV and TSV as spreadsheets save them, and a guard that keeps users' text from running there as
//! a formula.

mod sheet;

use std::borrow::Cow;

pub use sheet::rows;
pub(crate) use sheet::{Row, Sheet, push_row};

/// Text that already looks guarded is guarded again, so that [`unguard`] is an exact inverse.
fn needs_guard(cell: &str) -> bool {
    let cell = cell.trim_start_matches('\'');
    cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@'])
}

/// `cell`, behind an apostrophe if a spreadsheet would take it for a formula.
///
/// ```
/// use jonction_corpus::spreadsheet::{guard, unguard};
/// assert_eq!(guard("- Mais non"), "'- Mais non");
/// assert_eq!(unguard("'- Mais non"), "- Mais non");
/// assert_eq!(unguard(&guard("'Tis true")), "'Tis true");
/// ```
pub fn guard(cell: &str) -> Cow<'_, str> {
    match needs_guard(cell) {
        true => Cow::Owned(format!("'{cell}")),
        false => Cow::Borrowed(cell),
    }
}

/// The inverse of [`guard`].
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(cell)
}
