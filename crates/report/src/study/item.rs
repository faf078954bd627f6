//! The things that a study counts.

use serde::Serialize;

/// A way of sorting connectives. At each level, a use counts for one item at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "&str")]
pub enum Level {
    /// All connectives together, as the item `all`.
    Total,
    /// The study's own categories.
    Category,
    /// The class of the sense: `Contingency`.
    Sense1,
    /// Its second level: `Contingency.Cause`.
    Sense2,
    /// Its third level, or else its last: `Contingency.Cause.Reason`, `Expansion.Conjunction`.
    Sense3,
    /// The connective itself.
    Connective,
}

impl Level {
    /// From the coarsest to the finest.
    pub const ALL: [Self; 6] = [
        Self::Total,
        Self::Category,
        Self::Sense1,
        Self::Sense2,
        Self::Sense3,
        Self::Connective,
    ];

    /// Its name in CSV and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::Category => "category",
            Self::Sense1 => "sense1",
            Self::Sense2 => "sense2",
            Self::Sense3 => "sense3",
            Self::Connective => "connective",
        }
    }

    /// The item that a use counts for at this level.
    pub(super) fn item<'a>(
        self,
        connective: &'a str,
        sense: Option<&'a str>,
        category: Option<&'a str>,
    ) -> Option<&'a str> {
        let down_to = |depth: usize| {
            let sense = sense?;
            Some(
                sense
                    .match_indices('.')
                    .nth(depth - 1)
                    .map_or(sense, |(dot, _)| &sense[..dot]),
            )
        };
        match self {
            Self::Total => Some(ALL),
            Self::Category => category,
            Self::Sense1 => down_to(1),
            Self::Sense2 => down_to(2),
            Self::Sense3 => down_to(3),
            Self::Connective => Some(connective),
        }
    }
}

pub(super) const ALL: &str = "all";

impl From<Level> for &str {
    fn from(level: Level) -> Self {
        level.name()
    }
}

/// A connective, a sense or a category; or all connectives together.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Item {
    /// What kind of thing it is.
    pub level: Level,
    /// Its name.
    #[serde(rename = "item")]
    pub name: String,
}
