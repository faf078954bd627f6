use std::ops::Range;

use jonction::Connective;
use jonction::corpus::{Document, Label};
use jonction::evaluate::{Evaluation, MistakeKind};

const TEXT: &str = "Déjà, if a then b and c but d or e so f";

fn span(word: &str) -> Range<usize> {
    let start = TEXT.find(word).unwrap();
    start..start + word.len()
}

fn evaluation() -> Evaluation {
    let label = |words: &[&str], senses: &[&str]| Label {
        spans: words.iter().map(|word| span(word)).collect(),
        connective: None,
        senses: senses.iter().map(|&sense| sense.into()).collect(),
    };
    let found = |word, sense: Option<&'static str>| Connective {
        span: span(word),
        sentence: 0,
        connective: word,
        discourse: sense.is_some(),
        probability: if sense.is_some() { 1.0 } else { 0.0 },
        sense,
        continues: None,
    };
    let mut document = Document::plain("a", TEXT);
    document.labels = vec![
        label(&["if", "then"], &["Contingency.Condition.Arg2-as-cond"]),
        label(&["but"], &["Comparison.Concession", "Comparison.Contrast"]),
        label(&["so"], &[]),
    ];
    let mut evaluation = Evaluation::default();
    evaluation.add(
        &document,
        &[
            found("if", Some("Contingency.Condition")),
            found("then", Some("Temporal.Asynchronous")),
            found("and", None),
            found("but", Some("Comparison.Contrast")),
            found("or", Some("Expansion.Disjunction")),
            found("so f", Some("Contingency.Cause")),
        ],
    );
    evaluation
}

#[test]
fn each_half_is_a_span_and_only_exact_spans_count() {
    let spans = evaluation().total().spans;
    assert_eq!((spans.precision(), spans.recall()), (3.0 / 5.0, 3.0 / 4.0));
    assert_eq!(spans.accuracy(), 4.0 / 7.0);
    assert_eq!(evaluation().calibration_error(), 2.0 / 6.0);
}

#[test]
fn the_first_sense_is_scored_once_at_the_second_level() {
    let total = evaluation().total();
    assert_eq!(
        (total.senses_given, total.sense_accuracy()),
        (2, Some(50.0))
    );
}

#[test]
fn mistakes_come_in_text_order_with_code_points() {
    use MistakeKind::{Missed, Sense, Spurious};
    let Evaluation {
        mistakes,
        connectives,
        ..
    } = evaluation();
    let kinds: Vec<_> = mistakes.iter().map(|m| (m.kind, &*m.text)).collect();
    assert_eq!(
        kinds,
        [
            (Sense, "but"),
            (Spurious, "or"),
            (Missed, "so"),
            (Spurious, "so f")
        ]
    );
    assert_eq!((&mistakes[2].span, &*mistakes[2].right), (&(35..37), " f"));
    assert_eq!(connectives["so"].spans.false_negatives, 1);
}
