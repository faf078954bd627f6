//! What a model knows of each connective.

use std::cmp::Reverse;

use jonction::KnownConnective;
use serde_json::{Value, json};

use crate::{Cell, Table};

/// The entropy of being a connective or a look-alike; none for one that training never met.
fn entropy(known: &KnownConnective) -> Option<f64> {
    let counts = [known.uses, known.candidates.saturating_sub(known.uses)];
    (known.candidates > 0).then(|| jonction_learn::entropy(&counts.map(f64::from)))
}

/// A row per connective: how often training met it, how ambiguous it was, its senses and its
/// other forms.
pub fn lexicon_table(entries: &[KnownConnective]) -> Table {
    let mut table = Table::new([
        "connective",
        "frequency",
        "uses",
        "entropy",
        "senses",
        "variants",
    ]);
    for known in entries {
        let variants = known.forms.iter().filter(|&form| *form != known.connective);
        table.row([
            Cell::from(&known.connective),
            known.candidates.into(),
            known.uses.into(),
            Cell::number(entropy(known).unwrap_or(f64::NAN), 2),
            senses(known).into(),
            variants.cloned().collect::<Vec<_>>().join(" | ").into(),
        ]);
    }
    table
}

/// The same as a list of objects, with each sense's count.
pub fn lexicon_json(entries: &[KnownConnective]) -> Value {
    let objects = entries.iter().map(|known| {
        let senses = known
            .senses
            .iter()
            .map(|(sense, uses)| json!({ "sense": sense, "uses": uses }));
        json!({
            "connective": known.connective,
            "forms": known.forms,
            "frequency": known.candidates,
            "uses": known.uses,
            "entropy": entropy(known),
            "senses": senses.collect::<Value>(),
        })
    });
    objects.collect()
}

/// The senses from the commonest, each with its share if there are several to choose from.
fn senses(known: &KnownConnective) -> String {
    let mut senses: Vec<_> = known.senses.iter().collect();
    senses.sort_by_key(|(_, uses)| Reverse(*uses));
    let total: f64 = senses.iter().map(|(_, uses)| f64::from(*uses)).sum();
    let shown = senses
        .iter()
        .map(|(sense, uses)| match senses.len() > 1 && total > 0.0 {
            true => format!("{sense} {:.0}%", 100.0 * f64::from(*uses) / total),
            false => sense.clone(),
        });
    shown.collect::<Vec<_>>().join(" | ")
}
