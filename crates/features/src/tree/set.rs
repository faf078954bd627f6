//! The published combinations of features, chosen by name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Feature::{self, *};
use super::Occurrence;
use super::site::Site;

/// In the order in which the paper's Table 7 adds them.
const SIX: [Feature; 6] = [
    Conn,
    SelfCat,
    SelfCatLeftSibling,
    SelfCatParent,
    Pos,
    SelfCatRightSibling,
];
const PITLER: [Feature; 3] = [CasedConn, RightSiblingHasVp, RightSiblingHasTrace];
const LIN: [Feature; 9] = [
    ConnTag,
    PrevWordConn,
    PrevTag,
    PrevTagConnTag,
    ConnNextWord,
    NextTag,
    ConnTagNextTag,
    Path,
    CompressedPath,
];

/// Whose features a [`FeatureSet`] holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Family {
    /// `conn`: the connective alone, which is the paper's baseline.
    Conn,
    /// `paper`: Laali & Kosseim's six, as their text defines them.
    Paper,
    /// `program`: the same six, as the authors' program computes them for their feature files.
    Program,
    /// `pitler`: `paper` with the additions of Pitler & Nenkova (2009), who also use `+pairs`.
    Pitler,
    /// `lin`: `pitler` with the words, tags and paths of Lin, Ng & Kan (2014).
    Lin,
}

impl Family {
    /// Every family, the smallest first.
    pub const ALL: [Self; 5] = [
        Self::Conn,
        Self::Paper,
        Self::Program,
        Self::Pitler,
        Self::Lin,
    ];

    /// Its features. `Conn` comes first.
    pub fn features(self) -> Vec<Feature> {
        match self {
            Self::Conn => vec![Conn],
            Self::Paper | Self::Program => SIX.to_vec(),
            Self::Pitler => [&SIX[..], &PITLER].concat(),
            Self::Lin => [&SIX[..], &PITLER, &LIN].concat(),
        }
    }

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The columns that describe a candidate. Its name is the family's, then `+pairs` if it has them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FeatureSet {
    /// The single features.
    pub family: Family,
    /// Whether every two of them are also conjoined into a column.
    pub pairs: bool,
}

impl FeatureSet {
    /// The paper's six, as its text defines them.
    pub const PAPER: Self = Self::new(Family::Paper);
    /// The paper's six, with the values of the authors' feature files.
    pub const PROGRAM: Self = Self::new(Family::Program);

    /// The features of `family`, without pairs.
    pub const fn new(family: Family) -> Self {
        Self {
            family,
            pairs: false,
        }
    }

    /// The same features, and every pair of them.
    pub const fn with_pairs(self) -> Self {
        Self {
            pairs: true,
            ..self
        }
    }

    /// The names of the columns.
    pub fn names(self) -> Vec<String> {
        self.columns(Feature::name)
    }

    /// A candidate's value in each column.
    pub fn values(self, occurrence: &Occurrence) -> Vec<String> {
        let site = Site::new(*occurrence, self.family == Family::Program);
        self.columns(|feature| feature.value(&site))
    }

    fn columns(self, cell: impl Fn(Feature) -> String) -> Vec<String> {
        let mut cells: Vec<_> = self.family.features().into_iter().map(cell).collect();
        let paired = if self.pairs { cells.len() } else { 0 };
        for first in 0..paired {
            for second in first + 1..paired {
                cells.push([cells[first].as_str(), &cells[second]].join("&"));
            }
        }
        cells
    }
}

impl fmt::Display for FeatureSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&(self.family.name() + if self.pairs { "+pairs" } else { "" }))
    }
}

/// A name that is no [`FeatureSet`]'s.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "no feature set is called `{0}`: choose {names}, each with or without `+pairs`",
    names = Family::ALL.map(Family::name).join(", ")
)]
pub struct UnknownFeatureSet(pub String);

impl FromStr for FeatureSet {
    type Err = UnknownFeatureSet;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let singles = Family::ALL.into_iter().map(Self::new);
        let mut sets = singles.flat_map(|set| [set, set.with_pairs()]);
        sets.find(|set| set.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownFeatureSet(name.into()))
    }
}
