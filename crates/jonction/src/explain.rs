//! The reasons behind each decision.

use jonction_features::context::{
    Descriptions, Keys, Occurrence, near_features, sense_features, wide_features,
};
use jonction_learn::packed::BinaryWeights;
use jonction_text::Sentences;

use crate::cascade::Opinions;
use crate::senses::join_with_sense;
use crate::{Connective, Tagged, Tagger};

/// A candidate, with the features that decided it, the heaviest first.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation<'m> {
    /// The decision.
    pub connective: Connective<'m>,
    /// Weights in log-odds: positive for a connective, negative for a look-alike.
    pub features: Vec<(String, f32)>,
    /// Weights for the chosen sense; none when there was no choice.
    pub sense_features: Vec<(String, f32)>,
}

impl Tagger {
    /// Every candidate of a text, accepted or not, with its reasons.
    pub fn explain(&self, text: &str) -> Vec<Explanation<'_>> {
        let (mut worker, mut words, mut tagged) =
            (self.worker().all(true), Vec::new(), Tagged::default());
        let mut sentences = Sentences::new(text, 0, self.finder.rules);
        let mut explanations = Vec::new();
        while sentences.next_into(&mut words) {
            worker.tag_sentence(&mut words, None, &mut tagged);
            for (connective, &candidate) in tagged.connectives.drain(..).zip(&worker.reported) {
                let at = self.finder.occurrence(&words, &worker.found, candidate);
                let senses = &self.model().lexicon().entries
                    [worker.found.main_reading(candidate).entry]
                    .senses;
                explanations.push(Explanation {
                    features: self.usage_reasons(text, &at, &worker.opinions[candidate]),
                    sense_features: self.sense_reasons(text, &at, senses, connective.sense),
                    connective,
                });
            }
        }
        explanations
    }

    fn usage_reasons(
        &self,
        text: &str,
        at: &Occurrence<'_>,
        opinions: &Opinions,
    ) -> Vec<(String, f32)> {
        let cascade = &self.model().0.cascade;
        let mut sink = both(text, at);
        near_features(at, &mut sink);
        let mut weights = &cascade.quick;
        if opinions.careful.is_some() {
            wide_features(at, &mut sink);
            weights = &cascade.careful;
        }
        let mut reasons = weighed(sink.1, sink.0.as_slice(), weights);
        if let Some(reader) = opinions.reader {
            let share = cascade.decision.reader_share;
            reasons
                .iter_mut()
                .for_each(|reason| reason.1 *= 1.0 - share);
            reasons.push((
                "reading of the clauses on each side".to_owned(),
                share * reader,
            ));
        }
        heaviest_first(reasons)
    }

    fn sense_reasons(
        &self,
        text: &str,
        at: &Occurrence<'_>,
        senses: &[String],
        chosen: Option<&str>,
    ) -> Vec<(String, f32)> {
        let chosen = senses
            .iter()
            .enumerate()
            .find(|(_, sense)| Some(sense.as_str()) == chosen);
        let Some((rank, sense)) = chosen.filter(|_| senses.len() > 1) else {
            return Vec::new();
        };
        let (mut sink, mut keys) = (both(text, at), Vec::new());
        sense_features(at, &mut sink);
        join_with_sense(sink.0.as_slice(), sense, rank, &mut keys);
        heaviest_first(weighed(sink.1, &keys, &self.model().0.senses))
    }
}

fn both<'t>(text: &'t str, at: &Occurrence<'_>) -> (Keys, Descriptions<'t>) {
    let mut keys = Keys::default();
    keys.reset(at.scopes());
    (
        keys,
        Descriptions {
            text,
            lines: Vec::new(),
        },
    )
}

fn weighed(
    descriptions: Descriptions<'_>,
    keys: &[u64],
    weights: &BinaryWeights<'_>,
) -> Vec<(String, f32)> {
    let weights = keys.chunks_exact(2).map(|scoped| weights.weight(scoped));
    descriptions
        .lines
        .into_iter()
        .zip(weights)
        .filter(|reason| reason.1 != 0.0)
        .collect()
}

fn heaviest_first(mut reasons: Vec<(String, f32)>) -> Vec<(String, f32)> {
    reasons.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    reasons
}
