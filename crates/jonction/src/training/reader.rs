//! Trains the cascade's last stage.

use std::collections::BTreeSet;
use std::ops::Range;

use jonction_features::context::{WORD_KEYS, occurrence_keys, word_keys};
use jonction_learn::packed::combine;
use jonction_learn::recurrent::{self, ANSWERS, Lesson, Network, Question};
use jonction_lexicon::Lexicon;

use super::examples::{ExampleSentence, Examples};
use super::roles::ROLES;
use crate::cascade::USAGE_CLASSES;
use crate::finder::Finder;

const EPOCHS: usize = 5;
const CAPACITY: usize = 20_000;
const ROLE_CLASSES: Range<usize> = USAGE_CLASSES.len()..USAGE_CLASSES.len() + ROLES;
const SENSE_CLASSES: Range<usize> = ROLE_CLASSES.end..ANSWERS;
const SILVER_WEIGHT: f32 = 0.35;
/// What a question about a role or a sense counts for, beside one about usage.
const SIDE_TASK_WEIGHT: f32 = 0.3;

/// A lesson for each sentence, with its fold.
pub(super) struct Lessons(Vec<(Option<usize>, Lesson<WORD_KEYS>)>);

impl Lessons {
    /// Asks about the candidates that pass `teaches`, their senses, and each word's role.
    pub fn new(
        examples: &Examples<'_>,
        finder: &Finder,
        lexicon: &Lexicon,
        teaches: impl Fn(usize) -> bool,
    ) -> Lessons {
        let senses: BTreeSet<&String> = lexicon
            .entries
            .iter()
            .flat_map(|entry| &entry.senses)
            .collect();
        let sense_class = |sense: &String| {
            SENSE_CLASSES
                .zip(&senses)
                .find(|known| *known.1 == sense)
                .map(|known| known.0)
        };
        let lesson = |sentence: &ExampleSentence| {
            let weight = if sentence.fold.is_some() {
                1.0
            } else {
                SILVER_WEIGHT
            };
            let mut questions = role_questions(sentence);
            for example in sentence
                .candidates
                .clone()
                .filter(|&index| teaches(index))
                .map(|index| &examples.candidates[index])
            {
                let at = examples.occurrence(example, finder);
                let ask = |allowed, correct, weight| Question {
                    span: at.span.clone(),
                    keys: occurrence_keys(&at).into(),
                    allowed,
                    correct,
                    weight,
                };
                questions.push(ask(
                    set(USAGE_CLASSES),
                    USAGE_CLASSES[usize::from(example.label.is_some())],
                    weight,
                ));
                let possible = &lexicon.entries[example.entry].senses;
                let sense = example
                    .sense()
                    .filter(|sense| possible.len() > 1 && possible.contains(sense));
                let allowed = || set(possible.iter().filter_map(sense_class));
                questions.extend(
                    sense
                        .and_then(sense_class)
                        .map(|class| ask(allowed(), class, weight * SIDE_TASK_WEIGHT)),
                );
            }
            (
                sentence.fold,
                Lesson {
                    items: sentence.words.iter().map(word_keys).collect(),
                    questions,
                },
            )
        };
        Lessons(examples.sentences.iter().map(lesson).collect())
    }

    pub fn train(&self, left_out: Option<usize>) -> Network<'static> {
        let kept = self
            .0
            .iter()
            .filter(|(fold, _)| left_out.is_none() || *fold != left_out);
        recurrent::train(
            &kept.map(|(_, lesson)| lesson).collect::<Vec<_>>(),
            EPOCHS,
            CAPACITY,
        )
    }
}

fn role_questions(sentence: &ExampleSentence) -> Vec<Question> {
    let question = |&(word, role): &(usize, usize)| Question {
        span: word..word + 1,
        keys: vec![combine(0, 0x401e)],
        allowed: set(ROLE_CLASSES),
        correct: ROLE_CLASSES.start + role,
        weight: SIDE_TASK_WEIGHT,
    };
    sentence.roles.iter().map(question).collect()
}

fn set(classes: impl IntoIterator<Item = usize>) -> u64 {
    classes.into_iter().fold(0, |set, class| set | 1 << class)
}
