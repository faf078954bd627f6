//! A greedy arc-hybrid dependency parser, with the root after the last word.
//!
//! It trains with the dynamic oracle of Goldberg and Nivre (2013), so it learns to carry on
//! well after its own mistakes.

mod features;
mod state;

use jonction_learn::online::{self, Schedule};
use jonction_learn::packed::ClassWeights;
pub use state::ParserState;

use crate::Word;

pub(crate) fn parse(weights: &ClassWeights<'_>, words: &mut [Word], state: &mut ParserState) {
    state.start(words);
    while let Some(allowed) = state.allowed(words) {
        let action = match allowed.is_power_of_two() {
            true => allowed.trailing_zeros() as usize,
            false => weights.best(&features::features(state, words), allowed),
        };
        state.apply(action, words);
    }
}

/// Learns from sentences whose heads are true and whose tags are the tagger's guesses.
pub(crate) fn train(sentences: &[&[Word]], schedule: Schedule) -> ClassWeights<'static> {
    let (mut state, mut words) = (ParserState::default(), Vec::new());
    online::train(sentences, schedule, |learner, gold| {
        words.clear();
        words.extend_from_slice(gold);
        state.start(&words);
        while let Some(allowed) = state.allowed(&words) {
            let guess = learner.learn(
                &features::features(&state, &words),
                allowed,
                state.cheapest(allowed, gold),
            );
            state.apply(
                if learner.epoch() == 0 {
                    guess.best_correct
                } else {
                    guess.best
                },
                &mut words,
            );
        }
    })
}
