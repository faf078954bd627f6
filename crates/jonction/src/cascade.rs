//! The three stages that decide whether a candidate is a connective. Each is dearer than the last,
//! and sees only what that one leaves in doubt.

use jonction_features::context::{
    Keys, Occurrence, near_features, occurrence_keys, wide_features, word_keys,
};
use jonction_learn::Platt;
use jonction_learn::packed::BinaryWeights;
use jonction_learn::recurrent::{Network, Reading};
use serde::{Deserialize, Serialize};

/// The network's classes for a look-alike and for a connective.
pub(crate) const USAGE_CLASSES: [usize; 2] = [0, 1];
/// How many words the network reads on each side of a candidate.
const REACH: usize = 24;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cascade<'a> {
    /// A maxent over the near features.
    #[serde(borrow)]
    pub quick: BinaryWeights<'a>,
    /// A maxent over the near and wide features.
    #[serde(borrow)]
    pub careful: BinaryWeights<'a>,
    /// Reads the clauses on each side, and adds its log-odds to the careful maxent's.
    #[serde(borrow)]
    pub reader: Option<Network<'a>>,
    pub decision: Decision,
}

/// From the stages' log-odds to a yes or no.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decision {
    /// The quick and the careful scores are in doubt when they are nearer to zero than these.
    pub doubts: [f32; 2],
    /// The reader's weight in the last score; the careful maxent has the rest.
    pub reader_share: f32,
    pub calibration: Platt,
    /// The least probability of a connective.
    pub threshold: f32,
}

/// A candidate's log-odds from each stage that it reached.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Opinions {
    pub quick: f32,
    pub careful: Option<f32>,
    pub reader: Option<f32>,
}

impl Decision {
    pub fn needs_care(&self, quick: f32) -> bool {
        quick.abs() < self.doubts[0]
    }

    pub fn needs_reading(&self, opinions: &Opinions) -> bool {
        opinions
            .careful
            .is_some_and(|careful| careful.abs() < self.doubts[1])
    }

    pub fn score(&self, opinions: &Opinions) -> f32 {
        let linear = opinions.careful.unwrap_or(opinions.quick);
        opinions.reader.map_or(linear, |reader| {
            linear + self.reader_share * (reader - linear)
        })
    }

    pub fn probability(&self, opinions: &Opinions) -> f32 {
        self.calibration.probability(self.score(opinions).into()) as f32
    }
}

impl Cascade<'_> {
    /// The first two stages.
    #[inline]
    pub fn weigh(&self, at: &Occurrence<'_>, features: &mut Keys) -> Opinions {
        near_features(at, features.reset(at.scopes()));
        let quick = self.quick.score(features.as_slice());
        let careful = self.decision.needs_care(quick).then(|| {
            wide_features(at, features);
            self.careful.score(features.as_slice())
        });
        Opinions {
            quick,
            careful,
            reader: None,
        }
    }

    pub fn into_owned(self) -> Cascade<'static> {
        Cascade {
            quick: self.quick.into_owned(),
            careful: self.careful.into_owned(),
            reader: self.reader.map(Network::into_owned),
            decision: self.decision,
        }
    }
}

/// The third stage, for the candidates of one sentence that need it. Neighbours share a reading.
pub(crate) fn read<'w>(
    reader: &Network<'_>,
    decision: &Decision,
    occurrence: impl Fn(usize) -> Occurrence<'w>,
    opinions: &mut [Opinions],
    reading: &mut Reading,
) {
    let mut read_up_to = 0;
    for candidate in 0..opinions.len() {
        if !decision.needs_reading(&opinions[candidate]) {
            continue;
        }
        let at = occurrence(candidate);
        if at.span.end > read_up_to {
            read_up_to = at.span.end;
            let later = (candidate + 1..opinions.len())
                .filter(|&other| decision.needs_reading(&opinions[other]));
            for span in later.map(|other| occurrence(other).span) {
                if span.start <= read_up_to + REACH {
                    read_up_to = read_up_to.max(span.end);
                }
            }
            reader.read(
                at.words,
                word_keys,
                at.span.start..read_up_to,
                REACH,
                reading,
            );
        }
        let scores = reader.answer(reading, at.span.clone(), &occurrence_keys(&at));
        opinions[candidate].reader = Some(scores[USAGE_CLASSES[1]] - scores[USAGE_CLASSES[0]]);
    }
}
