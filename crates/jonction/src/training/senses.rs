//! Settles which senses each connective can have, and trains the choice among them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jonction_features::context::{Keys, sense_features};
use jonction_learn::packed::{BinaryWeights, KeyedRows, Target};
use jonction_lexicon::Lexicon;

use super::examples::Examples;
use crate::finder::Finder;
use crate::model::{Parts, Seen};
use crate::senses::join_with_sense;

const CAPACITY: usize = 80_000;
const PENALTY: f64 = 6.0;
/// Once a connective has this many labelled senses, those below the share are dropped: they
/// would hardly ever be chosen, and each costs time.
const WELL_ATTESTED: u32 = 50;
const MIN_SHARE: f64 = 0.025;

/// Counts each entry's uses, and lists its senses by their frequency in the labelled documents.
/// An entry that they never give a sense keeps the lexicon's list.
pub(super) fn settle_inventory(
    lexicon: &mut Lexicon,
    examples: &Examples<'_>,
    base: Option<&Parts<'_>>,
) -> Vec<Seen> {
    let mut seen = base.map_or(Vec::new(), |base| base.seen.clone());
    seen.resize(lexicon.entries.len(), Seen::default());
    let mut fresh = vec![BTreeSet::new(); seen.len()];
    for example in examples
        .candidates
        .iter()
        .filter(|example| !examples.is_silver(example))
    {
        let seen = &mut seen[example.entry];
        seen.candidates += 1;
        seen.uses += u32::from(example.label.is_some());
        if let Some(sense) = example.sense() {
            *seen.senses.entry(sense.clone()).or_default() += 1;
            fresh[example.entry].insert(sense);
        }
    }
    for ((entry, seen), fresh) in lexicon.entries.iter_mut().zip(&seen).zip(fresh) {
        for sense in fresh {
            if !entry.senses.contains(sense) {
                entry.senses.push(sense.clone());
            }
        }
        // A base's weights depend on the ranks that it was trained with.
        if base.is_none() {
            entry
                .senses
                .sort_by_key(|sense| Reverse(seen.senses.get(sense)));
            let total: u32 = seen.senses.values().sum();
            let share = |sense: &String| {
                f64::from(seen.senses.get(sense).copied().unwrap_or(0)) / f64::from(total)
            };
            entry
                .senses
                .retain(|sense| total < WELL_ATTESTED || share(sense) >= MIN_SHARE);
        }
    }
    seen
}

pub(super) fn train(
    examples: &Examples<'_>,
    finder: &Finder,
    lexicon: &Lexicon,
    base: Option<&Parts<'static>>,
) -> BinaryWeights<'static> {
    let mut rows = KeyedRows::on_top_of(base.map(|base| base.senses.clone()).unwrap_or_default());
    let (mut features, mut keys, mut targets) = (Keys::default(), Vec::new(), Vec::new());
    for example in &examples.candidates {
        let senses = &lexicon.entries[example.entry].senses;
        let Some(labelled) = example
            .sense()
            .filter(|sense| senses.len() > 1 && senses.contains(sense))
        else {
            continue;
        };
        let at = examples.occurrence(example, finder);
        sense_features(&at, features.reset(at.scopes()));
        for (rank, sense) in senses.iter().enumerate() {
            join_with_sense(features.as_slice(), sense, rank, &mut keys);
            targets.push((
                rows.push(&keys),
                Target {
                    positive: sense == labelled,
                    weight: 1.0,
                },
            ));
        }
    }
    let penalty = if base.is_some() { 1.0 } else { PENALTY };
    rows.pack(&rows.fit(targets.into_iter(), penalty, CAPACITY), CAPACITY)
}
