//! Builds a sentence from its tree, read in writing order.

use crate::{CompactString, Document, Node, NodeId, Sentence, Token, Tree};

/// Its buffers serve for one sentence after another.
#[derive(Default)]
pub(crate) struct TreeBuilder {
    nodes: Vec<Node>,
    tokens: Vec<Token>,
    open: Vec<NodeId>,
}

impl TreeBuilder {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn open(&mut self, label: CompactString) {
        let id = self.push(label, 0, None);
        self.open.push(id);
    }

    pub fn word(
        &mut self,
        label: CompactString,
        form: CompactString,
        lemma: Option<CompactString>,
    ) {
        let id = self.push(label, 1, None);
        let tag = Some(self.nodes[id].category())
            .filter(|tag| !tag.is_empty())
            .map(CompactString::new);
        self.tokens.push(Token {
            form,
            lemma,
            tag,
            ..Token::default()
        });
    }

    pub fn trace(&mut self, label: CompactString, trace: Box<str>) {
        self.push(label, 0, Some(trace));
    }

    /// Closes the innermost phrase. One that holds nothing is dropped.
    pub fn close(&mut self) {
        let Some(id) = self.open.pop() else {
            return;
        };
        match self.nodes.len() - id - 1 {
            0 => _ = self.nodes.pop(),
            descendants => {
                self.nodes[id].descendants = descendants;
                self.nodes[id].tokens.end = self.tokens.len();
            }
        }
    }

    #[inline]
    fn push(&mut self, label: CompactString, words: usize, trace: Option<Box<str>>) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node {
            label,
            parent: self.open.last().copied(),
            descendants: 0,
            tokens: self.tokens.len()..self.tokens.len() + words,
            trace,
        });
        id
    }

    /// The finished tree, without an unlabelled root around a single phrase, and its tokens, which
    /// have no spans yet. A tree with no word gives none.
    pub fn finish(&mut self) -> Option<(Tree, Vec<Token>)> {
        let wrapped = matches!(&self.nodes[..], [root, top, ..]
            if root.label.is_empty() && root.descendants == top.descendants + 1);
        let mut nodes: Vec<Node> = self.nodes.drain(..).skip(usize::from(wrapped)).collect();
        if wrapped {
            for node in &mut nodes {
                node.parent = node.parent.and_then(|parent| parent.checked_sub(1));
            }
        }
        let mut tokens = Vec::with_capacity(self.tokens.len());
        tokens.append(&mut self.tokens);
        (!tokens.is_empty()).then_some((Tree { nodes }, tokens))
    }
}

/// Whether a tree follows the French Treebank's conventions.
pub(crate) fn is_french(tree: &Tree) -> bool {
    tree.nodes.iter().take(2).any(|node| node.label == "SENT")
}

/// Appends a sentence whose text is its tokens, with spaces except after a French elision.
pub(crate) fn push_sentence(
    document: &mut Document,
    id: Option<String>,
    tree: Tree,
    mut tokens: Vec<Token>,
) {
    let start = document.start_paragraph();
    let (text, french) = (&mut document.text, is_french(&tree));
    for token in &mut tokens {
        if text.len() > start && !(french && ends_with_elision(text)) {
            text.push(' ');
        }
        token.span = text.len()..text.len() + token.form.len();
        text.push_str(&token.form);
    }
    let span = start..text.len();
    document.sentences.push(Sentence {
        id,
        span,
        tokens,
        tree: Some(tree),
    });
}

/// The parts of a French compound as they are written: *c'est-à-dire*, *parce que*.
pub(crate) fn join_compound<'a>(parts: impl Iterator<Item = &'a str>) -> CompactString {
    let mut form = CompactString::default();
    for part in parts {
        if !(form.is_empty()
            || ends_with_elision(&form)
            || form.ends_with('-')
            || part.starts_with('-'))
        {
            form.push(' ');
        }
        form.push_str(part);
    }
    form
}

fn ends_with_elision(text: &str) -> bool {
    text.strip_suffix(['\'', '’'])
        .is_some_and(|rest| rest.ends_with(char::is_alphabetic))
}
