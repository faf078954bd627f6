//! Constituency trees.

use std::iter::successors;
use std::ops::Range;

use compact_str::CompactString;

/// The index of a node in [`Tree::nodes`].
pub type NodeId = usize;

/// A constituency tree, stored flat so that no operation on it recurses.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tree {
    /// The nodes in pre-order, so the root comes first.
    pub nodes: Vec<Node>,
}

/// A phrase or, when it has no children, the part-of-speech node of one word or trace.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Node {
    /// The label as written, function tags included (`NP-SBJ-1`).
    pub label: CompactString,
    /// The node above; none for the root.
    pub parent: Option<NodeId>,
    /// How many nodes are under it. They are the ones that come right after it.
    pub descendants: usize,
    /// The tokens of the sentence that it covers. A trace covers none.
    pub tokens: Range<usize>,
    /// What a trace node holds in place of a word (`*T*-1`).
    pub trace: Option<Box<str>>,
}

impl Node {
    /// Whether it is the part-of-speech node of a word or trace.
    pub fn is_leaf(&self) -> bool {
        self.descendants == 0
    }

    /// The label without function tags or indices: `NP` for `NP-SBJ=2`, but `-LRB-` as it is.
    pub fn category(&self) -> &str {
        match self
            .label
            .bytes()
            .position(|byte| matches!(byte, b'-' | b'='))
        {
            Some(end) if end > 0 => &self.label[..end],
            _ => &self.label,
        }
    }
}

/// One step of a walk through a tree in writing order.
pub(crate) enum Step<'t> {
    Open(&'t Node),
    Leaf(&'t Node),
    Close(&'t Node),
}

impl Tree {
    /// The nodes right below `id`, from left to right.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let first = (!self.nodes[id].is_leaf()).then_some(id + 1);
        successors(first, |&child| self.next_sibling(child))
    }

    /// The node to the right of `id` under the same parent.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        let next = id + 1 + self.nodes[id].descendants;
        (self.nodes.get(next)?.parent == self.nodes[id].parent).then_some(next)
    }

    /// The node to the left of `id` under the same parent.
    pub fn previous_sibling(&self, id: NodeId) -> Option<NodeId> {
        let parent = self.nodes[id].parent?;
        self.upward(id.checked_sub(1)?)
            .take_while(|&above| above != parent)
            .last()
    }

    /// `id`, then each node above it.
    pub fn upward(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.nodes[id].parent)
    }

    /// The lowest node that covers all of `tokens`.
    pub fn lowest_over(&self, tokens: &Range<usize>) -> Option<NodeId> {
        // In pre-order, the last node to start at a token is that token's own.
        let started = |node: &Node| node.tokens.start <= tokens.start;
        let first_word = self.nodes.partition_point(started).checked_sub(1)?;
        self.upward(first_word)
            .find(|&id| tokens.end <= self.nodes[id].tokens.end)
    }

    pub(crate) fn walk(&self, mut visit: impl FnMut(Step<'_>)) {
        let mut open: Vec<NodeId> = Vec::new();
        for (id, node) in self.nodes.iter().enumerate() {
            while let Some(done) = open.pop_if(|last| Some(*last) != node.parent) {
                visit(Step::Close(&self.nodes[done]));
            }
            if node.is_leaf() {
                visit(Step::Leaf(node));
            } else {
                visit(Step::Open(node));
                open.push(id);
            }
        }
        for &done in open.iter().rev() {
            visit(Step::Close(&self.nodes[done]));
        }
    }
}
