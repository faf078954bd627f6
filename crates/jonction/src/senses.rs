//! Choosing among a connective's senses. Training and tagging share it.

use jonction_learn::packed::{BinaryWeights, combine};
use jonction_text::folded_key;

/// Replaces `keys` with the features joined with one sense, the `rank`th that its entry lists.
pub(crate) fn join_with_sense(features: &[u64], sense: &str, rank: usize, keys: &mut Vec<u64>) {
    let sense = folded_key(sense);
    keys.clear();
    keys.extend(features.iter().map(|&feature| combine(feature, sense)));
    // This lets the lexicon's order decide for a connective that training never saw.
    keys.push(combine(const { folded_key("rank") }, rank.min(2) as u64));
}

/// The rank of the sense that scores highest; the first on a tie.
pub(crate) fn best_sense(
    weights: &BinaryWeights<'_>,
    features: &[u64],
    senses: &[String],
    keys: &mut Vec<u64>,
) -> usize {
    let mut best = (0, f32::MIN);
    for (rank, sense) in senses.iter().enumerate() {
        join_with_sense(features, sense, rank, keys);
        let score = weights.weight(keys);
        if score > best.1 {
            best = (rank, score);
        }
    }
    best.0
}
