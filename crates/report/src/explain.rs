//! Why the tagger decided as it did.

use jonction::Explanation;
use serde_json::{Value, json};

use crate::CodePointCursor;
use crate::plain::one_line;

/// The bytes shown on each side of a candidate.
const CONTEXT: usize = 36;

/// Each candidate of `text` in its context, the decision, and its `top` heaviest features.
pub fn explanations_text(text: &str, explanations: &[Explanation], top: usize) -> String {
    if explanations.is_empty() {
        return "The text holds no word that the model knows as a connective.\n".into();
    }
    let blocks = explanations.iter().map(|explanation| {
        let found = &explanation.connective;
        let verdict = match (found.discourse, found.continues) {
            (false, _) => "a look-alike",
            (true, None) => "a connective",
            (true, Some(_)) => "the second half of a connective",
        };
        let mut lines = vec![
            in_context(text, &found.span),
            format!(
                "  {}: {verdict} (probability {:.2})",
                found.connective, found.probability
            ),
        ];
        lines.extend(reasons(&explanation.features, top));
        lines.extend(found.sense.map(|sense| format!("  sense: {sense}")));
        lines.extend(reasons(&explanation.sense_features, top));
        lines
            .iter()
            .map(|line| format!("{}\n", one_line(line)))
            .collect::<String>()
    });
    blocks.collect::<Vec<_>>().join("\n")
}

/// The same as a list of objects, with offsets in code points.
pub fn explanations_json(text: &str, explanations: &[Explanation], top: usize) -> Value {
    let rounded = |value: f32| (f64::from(value) * 1e4).round() / 1e4;
    let weights = |features: &[(String, f32)]| -> Value {
        let heaviest = features.iter().take(top);
        heaviest
            .map(|(name, weight)| json!({ "feature": name, "weight": rounded(*weight) }))
            .collect()
    };
    let mut points = CodePointCursor::new(text);
    let objects = explanations.iter().map(|explanation| {
        let found = &explanation.connective;
        let span = points.span(&found.span);
        json!({
            "start": span.start,
            "end": span.end,
            "text": text[found.span.clone()],
            "connective": found.connective,
            "discourse": found.discourse,
            "probability": rounded(found.probability),
            "sense": found.sense,
            "continues": found.continues.map(|first| points.peek(first)),
            "features": weights(&explanation.features),
            "sense_features": weights(&explanation.sense_features),
        })
    });
    objects.collect()
}

fn reasons(features: &[(String, f32)], top: usize) -> impl Iterator<Item = String> {
    features
        .iter()
        .take(top)
        .map(|(name, weight)| format!("    {weight:+6.2}  {name}"))
}

/// The span in brackets, between the whole words that fit around it.
fn in_context(text: &str, span: &std::ops::Range<usize>) -> String {
    let from = text.ceil_char_boundary(span.start.saturating_sub(CONTEXT));
    let to = text.floor_char_boundary(span.end + CONTEXT);
    let (left, right) = (&text[from..span.start], &text[span.end..to]);
    let left = match left.split_once(char::is_whitespace) {
        Some((_, whole)) if from > 0 => format!("… {whole}"),
        _ => left.into(),
    };
    let right = match right.rsplit_once(char::is_whitespace) {
        Some((whole, _)) if to < text.len() => format!("{whole} …"),
        _ => right.into(),
    };
    let line = format!("{left}[{}]{right}", &text[span.clone()]);
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}
