//! The nodes around a candidate.

use std::ops::Range;

use jonction_corpus::{Node, NodeId, Sentence};

use super::fdtb_category;

/// The value of a feature whose node or word does not exist.
pub(super) const ABSENT: &str = "null";
const ROOT: &str = "ROOT";

/// A candidate in its sentence.
#[derive(Debug, Clone, Copy)]
pub struct Occurrence<'a> {
    /// The sentence. Without a tree, every feature of a node is `null`.
    pub sentence: &'a Sentence,
    /// The tokens of each of its parts. The first part gives its place.
    pub parts: &'a [Range<usize>],
    /// Its name in the lexicon.
    pub connective: &'a str,
}

impl Occurrence<'_> {
    /// The nodes that the paper's text describes: SelfCat, its parent, its left and right siblings.
    pub fn nodes(self) -> [Option<NodeId>; 4] {
        let site = Site::new(self, false);
        let (left, right) = site.siblings();
        let parent = site.self_node.and_then(|id| site.nodes[id].parent);
        [site.self_node, parent, left, right]
    }
}

pub(super) struct Site<'a> {
    pub occurrence: Occurrence<'a>,
    pub tokens: Range<usize>,
    /// Whether to follow the authors' program where it differs from their text.
    pub as_program: bool,
    pub self_node: Option<NodeId>,
    /// The lowest node that covers the candidate.
    pub lowest: Option<NodeId>,
    nodes: &'a [Node],
}

impl<'a> Site<'a> {
    pub fn new(occurrence: Occurrence<'a>, as_program: bool) -> Self {
        let tree = occurrence.sentence.tree.as_ref();
        let mut site = Self {
            occurrence,
            tokens: occurrence.parts.first().cloned().unwrap_or_default(),
            as_program,
            self_node: None,
            lowest: None,
            nodes: tree.map_or(&[], |tree| &tree.nodes),
        };
        site.lowest = site.covering(&site.tokens).last();
        let covering = site.covering(&site.tokens);
        site.self_node = if as_program {
            covering
                .filter(|&id| !site.nodes[id].children.is_empty())
                .last()
        } else {
            let mut exact = covering.filter(|&id| site.nodes[id].tokens == site.tokens);
            exact
                .find(|&id| site.category(Some(id)) != ROOT)
                .or(site.lowest)
        };
        site
    }

    /// The nodes that cover `tokens`, from the root down.
    fn covering(&self, tokens: &Range<usize>) -> impl Iterator<Item = NodeId> + use<'a> {
        let (nodes, Range { start, end }) = (self.nodes, tokens.clone());
        let covers =
            move |&id: &NodeId| nodes[id].tokens.start <= start && end <= nodes[id].tokens.end;
        let root = (!nodes.is_empty()).then_some(0).filter(covers);
        std::iter::successors(root, move |&id| {
            let children = &nodes[id].children;
            let first = children.partition_point(|&child| nodes[child].tokens.end <= start);
            children.get(first).copied().filter(covers)
        })
    }

    pub fn category(&self, node: Option<NodeId>) -> &'a str {
        let Some(node) = node.map(|id| &self.nodes[id]) else {
            return ABSENT;
        };
        let is_french = || self.nodes.iter().take(2).any(|top| top.label == "SENT");
        match node.category() {
            "" | "TOP" => ROOT,
            category if !(self.as_program && is_french()) => category,
            "PONCT" => match self.word(Some(node.tokens.start)) {
                "(" => "-LRB-",
                ")" => "-RRB-",
                _ => "PONCT",
            },
            category => fdtb_category(category),
        }
    }

    pub fn parent_category(&self) -> &'a str {
        match self.self_node.map(|id| self.nodes[id].parent) {
            Some(None) => ROOT,
            parent => self.category(parent.flatten()),
        }
    }

    /// The nearest siblings to the left and right. Traces do not count, as parsers give none.
    pub fn siblings(&self) -> (Option<NodeId>, Option<NodeId>) {
        let parent = self.self_node.and_then(|id| self.nodes[id].parent);
        let children = parent.map_or(&[][..], |id| &self.nodes[id].children);
        let (left, rest) =
            children.split_at(children.partition_point(|&id| Some(id) < self.self_node));
        let has_words = |id: &NodeId| !self.nodes[*id].tokens.is_empty();
        let right = rest.iter().skip(1).copied().find(has_words);
        (left.iter().copied().rfind(has_words), right)
    }

    /// The right sibling and every node under it.
    pub fn under_right_sibling(&self) -> impl Iterator<Item = &'a Node> {
        let top = self.siblings().1.unwrap_or(self.nodes.len());
        let subtree = self.nodes.iter().enumerate().skip(top);
        subtree
            .take_while(move |(id, node)| *id == top || node.parent >= Some(top))
            .map(|(_, node)| node)
    }

    /// The categories from above the candidate's words up to the root.
    pub fn path(&self) -> Vec<&'a str> {
        let upward = std::iter::successors(self.lowest, |&id| self.nodes[id].parent);
        let categories = upward.map(|id| self.category(Some(id)));
        categories.filter(|&category| category != ROOT).collect()
    }

    pub fn word(&self, index: Option<usize>) -> &'a str {
        let token = index.and_then(|index| self.occurrence.sentence.tokens.get(index));
        token.map_or(ABSENT, |token| token.form.as_str())
    }

    pub fn tag(&self, index: Option<usize>) -> &'a str {
        let token = index.and_then(|index| self.occurrence.sentence.tokens.get(index));
        let tag = token.and_then(|token| token.tag.as_deref().or(token.upos.as_deref()));
        tag.unwrap_or(ABSENT)
    }

    /// The candidate as the sentence spells it.
    pub fn written(&self) -> String {
        let tokens = self.occurrence.parts.iter().flat_map(Range::clone);
        let words: Vec<_> = tokens.map(|index| self.word(Some(index))).collect();
        words
            .join(" ")
            .replace('_', " ")
            .replace('’', "'")
            .replace("' ", "'")
    }
}
