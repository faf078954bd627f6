//! A tokenisation finer than any treebank's, in which all of them agree.

use jonction_text::{Key, fold, folded_key};

/// Appends the keys of the runs of letters and digits of `word`, and of each of its other marks.
/// Spaces and `_` only separate.
pub(crate) fn push_pieces(word: &str, keys: &mut Vec<Key>) {
    let folded = fold(word);
    let mut start = 0;
    for (at, mark) in folded.match_indices(|c: char| !c.is_alphanumeric()) {
        if start < at {
            keys.push(folded_key(&folded[start..at]));
        }
        if mark != " " && mark != "_" {
            keys.push(folded_key(mark));
        }
        start = at + mark.len();
    }
    if start < folded.len() {
        keys.push(folded_key(&folded[start..]));
    }
}
