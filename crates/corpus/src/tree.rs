//! Constituency trees.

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
    /// The nodes below, from left to right.
    pub children: Vec<NodeId>,
    /// The tokens of the sentence that it covers. A trace covers none.
    pub tokens: Range<usize>,
    /// What a trace node holds in place of a word (`*T*-1`).
    pub trace: Option<CompactString>,
}

impl Node {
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
    pub(crate) fn walk(&self, mut visit: impl FnMut(Step<'_>)) {
        let mut open: Vec<NodeId> = Vec::new();
        for (id, node) in self.nodes.iter().enumerate() {
            while let Some(done) = open.pop_if(|last| Some(*last) != node.parent) {
                visit(Step::Close(&self.nodes[done]));
            }
            if node.children.is_empty() {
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
