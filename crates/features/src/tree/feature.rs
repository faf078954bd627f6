//! What each feature is.

use jonction_text::fold;

use super::site::{ABSENT, Site};

/// The Penn Treebank's verb phrase, and what the French Treebank has in its place.
const VERB_PHRASES: [&str; 4] = ["VP", "VN", "VPinf", "VPpart"];

/// One nominal description of a candidate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    /// The connective's name; in the authors' program, its spelling in lower case.
    Conn,
    /// The highest node that covers the connective and nothing more, or else the lowest that covers
    /// it; in the authors' program, the lowest phrase that covers it.
    SelfCat,
    /// The node before that one.
    SelfCatLeftSibling,
    /// The node above it.
    SelfCatParent,
    /// Whether no word comes before the connective; in the authors' program, whether it is made of
    /// lower-case letters alone.
    Pos,
    /// The node after `SelfCat`.
    SelfCatRightSibling,
    /// The connective as written, capitals included.
    CasedConn,
    /// Whether the right sibling holds a verb phrase.
    RightSiblingHasVp,
    /// Whether the right sibling holds a trace.
    RightSiblingHasTrace,
    /// The tags of the connective's words.
    ConnTag,
    /// The previous word with the connective.
    PrevWordConn,
    /// The previous word's tag.
    PrevTag,
    /// The previous word's tag with the connective's.
    PrevTagConnTag,
    /// The connective with the next word.
    ConnNextWord,
    /// The next word's tag.
    NextTag,
    /// The connective's tag with the next word's.
    ConnTagNextTag,
    /// The categories from the connective up to the root.
    Path,
    /// That path, with each run of one category written once.
    CompressedPath,
}

impl Feature {
    /// Its name as a column.
    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub(super) fn value(self, site: &Site) -> String {
        let (before, after) = (site.tokens.start.checked_sub(1), Some(site.tokens.end));
        let conn = || Self::Conn.value(site);
        let conn_tag = || Self::ConnTag.value(site);
        match self {
            Self::Conn if site.as_program => fold(&site.written()),
            Self::Conn => site.occurrence.connective.into(),
            Self::SelfCat => site.category(site.self_node).into(),
            Self::SelfCatLeftSibling => site.category(site.siblings().0).into(),
            Self::SelfCatParent => site.parent_category().into(),
            Self::Pos if site.as_program => {
                site.written().chars().all(char::is_lowercase).to_string()
            }
            Self::Pos => position(site).into(),
            Self::SelfCatRightSibling => site.category(site.siblings().1).into(),
            Self::CasedConn => site.written(),
            Self::RightSiblingHasVp => {
                let mut categories = site.under_right_sibling().map(|node| node.category());
                categories.any(|c| VERB_PHRASES.contains(&c)).to_string()
            }
            Self::RightSiblingHasTrace => {
                let mut nodes = site.under_right_sibling();
                nodes.any(|node| node.trace.is_some()).to_string()
            }
            Self::ConnTag => {
                let tags: Vec<_> = site.tokens.clone().map(|i| site.tag(Some(i))).collect();
                tags.join(" ")
            }
            Self::PrevWordConn => format!("{} {}", fold(site.word(before)), conn()),
            Self::PrevTag => site.tag(before).into(),
            Self::PrevTagConnTag => format!("{} {}", site.tag(before), conn_tag()),
            Self::ConnNextWord => format!("{} {}", conn(), fold(site.word(after))),
            Self::NextTag => site.tag(after).into(),
            Self::ConnTagNextTag => format!("{} {}", conn_tag(), site.tag(after)),
            Self::Path | Self::CompressedPath => {
                let mut path = site.path();
                if self == Self::CompressedPath {
                    path.dedup();
                }
                if path.is_empty() {
                    ABSENT.into()
                } else {
                    path.join(">")
                }
            }
        }
    }
}

fn position(site: &Site) -> &'static str {
    let mut before = (0..site.tokens.start).map(|index| site.word(Some(index)));
    if before.any(|word| word.contains(char::is_alphanumeric)) {
        "not-at-the-beginning"
    } else {
        "at-the-beginning"
    }
}
