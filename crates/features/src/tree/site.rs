//! The nodes around a candidate.

use std::iter::successors;
use std::ops::Range;

use jonction_corpus::{Node, NodeId, Sentence, Tree};

use super::fdtb_category;

/// The value of a feature whose node or word does not exist.
pub(super) const ABSENT: &str = "null";
const ROOT: &str = "ROOT";
static NO_TREE: Tree = Tree { nodes: Vec::new() };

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
        let parent = site.self_node.and_then(|id| site.tree.nodes[id].parent);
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
    tree: &'a Tree,
}

impl<'a> Site<'a> {
    pub fn new(occurrence: Occurrence<'a>, as_program: bool) -> Self {
        let tree = occurrence.sentence.tree.as_ref().unwrap_or(&NO_TREE);
        let tokens = occurrence.parts.first().cloned().unwrap_or_default();
        let mut site = Self {
            occurrence,
            as_program,
            self_node: None,
            lowest: tree.lowest_over(&tokens),
            tokens,
            tree,
        };
        site.self_node = if as_program {
            site.covering().find(|&id| !tree.nodes[id].is_leaf())
        } else {
            site.covering()
                .take_while(|&id| tree.nodes[id].tokens == site.tokens)
                .filter(|&id| site.category(Some(id)) != ROOT)
                .last()
                .or(site.lowest)
        };
        site
    }

    /// The nodes that cover the candidate, from the lowest up.
    fn covering(&self) -> impl Iterator<Item = NodeId> {
        self.lowest.into_iter().flat_map(|id| self.tree.upward(id))
    }

    pub fn category(&self, node: Option<NodeId>) -> &'a str {
        let Some(node) = node.map(|id| &self.tree.nodes[id]) else {
            return ABSENT;
        };
        let is_french = || {
            self.tree
                .nodes
                .iter()
                .take(2)
                .any(|top| top.label == "SENT")
        };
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
        match self.self_node.map(|id| self.tree.nodes[id].parent) {
            Some(None) => ROOT,
            parent => self.category(parent.flatten()),
        }
    }

    /// The nearest siblings to the left and right. Traces do not count, as parsers give none.
    pub fn siblings(&self) -> (Option<NodeId>, Option<NodeId>) {
        let nearest = |step: fn(&Tree, NodeId) -> Option<NodeId>| {
            successors(self.self_node, |&id| step(self.tree, id))
                .skip(1)
                .find(|&id| !self.tree.nodes[id].tokens.is_empty())
        };
        (nearest(Tree::previous_sibling), nearest(Tree::next_sibling))
    }

    /// The right sibling and every node under it.
    pub fn under_right_sibling(&self) -> impl Iterator<Item = &'a Node> {
        let nodes = &self.tree.nodes;
        let subtree = |top: NodeId| &nodes[top..=top + nodes[top].descendants];
        self.siblings().1.map(subtree).into_iter().flatten()
    }

    /// The categories from above the candidate's words up to the root.
    pub fn path(&self) -> Vec<&'a str> {
        let categories = self.covering().map(|id| self.category(Some(id)));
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
