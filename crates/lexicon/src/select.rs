//! From overlapping matches to candidates.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::Match;

/// A whole form, found in a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    /// The tokens of each of its parts.
    pub parts: Vec<Range<usize>>,
    /// Its index in [`Lexicon::entries`](crate::Lexicon::entries).
    pub entry: usize,
    /// Its index in the entry's forms.
    pub form: usize,
}

/// Drops every match that overlaps a longer one that is kept, or an earlier one as long.
/// Matches over the very same tokens stay together.
pub fn keep_longest(matches: &mut Vec<Match>) {
    let mut spans: Vec<_> = matches.iter().map(|m| m.tokens.clone()).collect();
    spans.sort_unstable_by_key(|span| (Reverse(span.len()), span.start));
    let mut owners = vec![None; spans.iter().map(|span| span.end).max().unwrap_or(0)];
    for span in spans {
        if owners[span.clone()].iter().all(Option::is_none) {
            owners[span.clone()].fill(Some(span));
        }
    }
    matches.retain(|m| owners.get(m.tokens.start) == Some(&Some(m.tokens.clone())));
}

/// Joins the parts of forms such as *if … then*, each part with the nearest free one before it.
///
/// `matches` are in text order, and overlap only where they cover the same tokens. A match that
/// finds no partner is a candidate if its words are also a form of their own. The candidates come
/// in the order of their first parts.
pub fn pair(matches: &[Match]) -> Vec<Candidate> {
    let spans: Vec<&[Match]> = matches.chunk_by(|a, b| a.tokens == b.tokens).collect();
    let mut joined = vec![false; spans.len()];
    let mut candidates = Vec::new();
    // The spans of unfinished forms, by entry, form and the part that they wait for.
    let mut waiting: FxHashMap<_, Vec<Vec<usize>>> = FxHashMap::default();
    for (index, readings) in spans.iter().enumerate() {
        // Later parts first, so that in *soit … soit* a word does not continue itself.
        for m in readings.iter().rev().filter(|m| m.parts > 1) {
            if joined[index] {
                break;
            }
            let chains = waiting.entry((m.entry, m.form, m.part)).or_default();
            let free = std::iter::from_fn(|| chains.pop()).find(|c| c.iter().all(|&i| !joined[i]));
            let Some(mut chain) = free.or((m.part == 0).then(Vec::new)) else {
                continue;
            };
            chain.push(index);
            if chain.len() < m.parts {
                let next = (m.entry, m.form, m.part + 1);
                waiting.entry(next).or_default().push(chain);
                continue;
            }
            chain.iter().for_each(|&i| joined[i] = true);
            candidates.push(candidate(m, chain.iter().map(|&i| &spans[i][0])));
        }
    }
    let alone = spans.iter().zip(joined).filter(|(_, joined)| !joined);
    let whole = alone.filter_map(|(readings, _)| readings.iter().find(|m| m.parts == 1));
    candidates.extend(whole.map(|m| candidate(m, [m])));
    candidates.sort_by_key(|candidate| candidate.parts[0].start);
    candidates
}

fn candidate<'a>(form: &Match, parts: impl IntoIterator<Item = &'a Match>) -> Candidate {
    Candidate {
        parts: parts.into_iter().map(|m| m.tokens.clone()).collect(),
        entry: form.entry,
        form: form.form,
    }
}
