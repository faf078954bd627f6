//! Splitting examples into folds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rayon::prelude::*;

/// Why examples could not be split.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum FoldError {
    /// One fold leaves nothing to train on.
    #[error("cross-validation needs at least 2 folds")]
    TooFewFolds,
    /// A training set of one fold cannot be split again.
    #[error("choosing a penalty inside the training folds needs at least 3 folds")]
    TooFewToTune,
    /// Some fold would be empty.
    #[error("{folds} folds need at least {folds} examples, but there are {examples}")]
    TooFewExamples {
        /// The folds asked for.
        folds: usize,
        /// The examples at hand.
        examples: usize,
    },
    /// Some fold would be empty, since a group is never split.
    #[error("{folds} folds need at least {folds} groups, but there are {groups}")]
    TooFewGroups {
        /// The folds asked for.
        folds: usize,
        /// The groups at hand.
        groups: usize,
    },
}

/// The fold in which each example is held out. No fold is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Folds {
    count: usize,
    assignment: Vec<usize>,
}

impl Folds {
    /// Random folds in which each class is as evenly spread as it can be, from each example's class.
    pub fn stratified<C: Ord>(classes: &[C], count: usize, seed: u64) -> Result<Self, FoldError> {
        let mut folds = Self::unassigned(classes.len(), count)?;
        if classes.len() < count {
            return Err(FoldError::TooFewExamples {
                folds: count,
                examples: classes.len(),
            });
        }
        let mut random = crate::seeded(seed);
        let mut strata = members(classes);
        strata
            .iter_mut()
            .for_each(|stratum| stratum.shuffle(&mut random));
        for (&example, fold) in strata.iter().flatten().zip((0..count).cycle()) {
            folds.assignment[example] = fold;
        }
        Ok(folds)
    }

    /// Random folds of about one size that never split a group, from each example's group.
    pub fn by_group<G: Ord>(groups: &[G], count: usize, seed: u64) -> Result<Self, FoldError> {
        let mut folds = Self::unassigned(groups.len(), count)?;
        let mut groups = members(groups);
        if groups.len() < count {
            return Err(FoldError::TooFewGroups {
                folds: count,
                groups: groups.len(),
            });
        }
        groups.shuffle(&mut crate::seeded(seed));
        // Large groups go first, so that small ones can even the folds out. Only the order of
        // magnitude counts, which leaves the seed something to decide.
        groups.sort_by_key(|group| Reverse(group.len().ilog2()));
        let mut sizes = vec![0; count];
        for group in groups {
            let smallest = (0..count)
                .min_by_key(|&fold| sizes[fold])
                .unwrap_or_default();
            sizes[smallest] += group.len();
            group
                .into_iter()
                .for_each(|example| folds.assignment[example] = smallest);
        }
        Ok(folds)
    }

    fn unassigned(examples: usize, count: usize) -> Result<Self, FoldError> {
        if count < 2 {
            return Err(FoldError::TooFewFolds);
        }
        Ok(Self {
            count,
            assignment: vec![0; examples],
        })
    }

    /// The number of folds.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The fold of each example.
    pub fn assignment(&self) -> &[usize] {
        &self.assignment
    }

    /// The examples that a fold holds out.
    pub fn held_out(&self, fold: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.assignment.len()).filter(move |&example| self.assignment[example] == fold)
    }

    /// The examples that a fold trains on.
    pub fn training(&self, fold: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.assignment.len()).filter(move |&example| self.assignment[example] != fold)
    }

    /// Runs a job for each fold in parallel, and returns the results in fold order.
    pub fn map<T: Send>(&self, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
        (0..self.count).into_par_iter().map(job).collect()
    }
}

/// The positions of each distinct key, in key order.
fn members<K: Ord>(keys: &[K]) -> Vec<Vec<usize>> {
    let mut members: BTreeMap<&K, Vec<usize>> = BTreeMap::new();
    for (position, key) in keys.iter().enumerate() {
        members.entry(key).or_default().push(position);
    }
    members.into_values().collect()
}
