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
