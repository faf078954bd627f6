//! What a model knows of each connective.

use std::cmp::Reverse;

use jonction::Tagger;
use jonction_learn::entropy;
use jonction_text::unaccented;
use serde::Serialize;

use crate::{Cell, Table};

/// A line of a model's lexicon, with counts from its training data.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Known {
    /// The name that all its forms share.
    pub connective: String,
    /// The model's language.
    pub language: String,
    /// Its forms, without the elided spellings that follow from them.
    pub forms: Vec<String>,
    /// How often its words occurred.
    pub frequency: u32,
    /// How often they were a connective.
    pub uses: u32,
    /// The entropy of being a connective or a look-alike, in bits; none if it never occurred.
    pub entropy: Option<f64>,
    /// The senses that it can be given, from the commonest.
    pub senses: Vec<KnownSense>,
}

/// A sense of a [`Known`] connective.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct KnownSense {
    /// Its name.
    pub sense: String,
    /// How often the connective had it.
    pub uses: u32,
}

impl Known {
    /// All that a tagger can find, in alphabetical order.
    pub fn all(tagger: &Tagger) -> Vec<Self> {
        let described = tagger.entries().into_iter().map(|mut entry| {
            entry.senses.sort_by_key(|&(_, uses)| Reverse(uses));
            let counts = [entry.uses, entry.candidates.saturating_sub(entry.uses)];
            Self {
                connective: entry.connective,
                language: tagger.model().language().into(),
                forms: entry.forms,
                frequency: entry.candidates,
                uses: entry.uses,
                entropy: (entry.candidates > 0).then(|| entropy(&counts.map(f64::from))),
                senses: entry
                    .senses
                    .into_iter()
                    .map(|(sense, uses)| KnownSense { sense, uses })
                    .collect(),
            }
        });
        let mut all: Vec<Self> = described.collect();
        all.sort_by_cached_key(|known| unaccented(&known.connective));
        all
    }

    /// Whether one of its senses has these levels, such as `Cause` or `contingency.cause`.
    pub fn has_sense(&self, levels: &str) -> bool {
        let dotted = |sense: &str| format!(".{}.", sense.to_lowercase());
        self.senses
            .iter()
            .any(|known| dotted(&known.sense).contains(&dotted(levels)))
    }

    /// A row per connective or, if `narrow`, a line for each of its senses and other forms.
    pub fn table(connectives: &[Self], narrow: bool) -> Table {
        let mut table = Table::new([
            "connective",
            "language",
            "frequency",
            "uses",
            "entropy",
            "senses",
            "variants",
        ]);
        for known in connectives {
            let variants = known.forms.iter().filter(|&form| *form != known.connective);
            let mut lists = [known.shares(), variants.cloned().collect()];
            if !narrow {
                lists = lists.map(|list| vec![list.join(" | ")]);
            }
            let mut figures = [
                Cell::from(&known.connective),
                Cell::from(&known.language),
                known.frequency.into(),
                known.uses.into(),
                Cell::number(known.entropy.unwrap_or(f64::NAN), 2),
            ];
            for line in 0..lists[0].len().max(lists[1].len()).max(1) {
                let listed = lists
                    .iter()
                    .map(|list| list.get(line).map(Cell::from).unwrap_or_default());
                table.row(std::mem::take(&mut figures).into_iter().chain(listed));
            }
        }
        table
    }

    /// The senses, each with its share if there are several to choose from.
    fn shares(&self) -> Vec<String> {
        let total: f64 = self.senses.iter().map(|known| f64::from(known.uses)).sum();
        let share =
            |KnownSense { sense, uses }: &KnownSense| match self.senses.len() > 1 && total > 0.0 {
                true => format!("{sense} {:.0}%", 100.0 * f64::from(*uses) / total),
                false => sense.clone(),
            };
        self.senses.iter().map(share).collect()
    }
}
