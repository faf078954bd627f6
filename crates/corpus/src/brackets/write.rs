//! Sentences to brackets.

use crate::tree::Step;
use crate::{Document, Token, Tree};

/// The trees of a document, one a line. Sentences that have none are left out.
pub fn write(document: &Document) -> String {
    let mut text = String::new();
    for sentence in &document.sentences {
        if let Some(tree) = &sentence.tree {
            write_tree(tree, &sentence.tokens, &mut text);
        }
    }
    text
}

pub(crate) fn write_tree(tree: &Tree, tokens: &[Token], text: &mut String) {
    let is_root = |label: &str| matches!(label, "" | "ROOT" | "TOP");
    let wrap = !tree.nodes.first().is_some_and(|node| is_root(&node.label));
    let mut separator = if wrap { "( " } else { "" };
    tree.walk(|step| {
        match step {
            Step::Open(node) => {
                text.extend([separator, "("]);
                push_escaped(&node.label, text);
            }
            Step::Leaf(node) => {
                let word = tokens.get(node.tokens.start).map(|token| &*token.form);
                text.extend([separator, "("]);
                push_escaped(
                    if node.label.is_empty() {
                        "X"
                    } else {
                        &node.label
                    },
                    text,
                );
                text.push(' ');
                push_escaped(node.trace.as_deref().or(word).unwrap_or("_"), text);
                text.push(')');
            }
            Step::Close(_) => text.push(')'),
        }
        separator = " ";
    });
    text.push_str(if wrap { " )\n" } else { "\n" });
}

fn push_escaped(atom: &str, text: &mut String) {
    for character in atom.chars() {
        match character {
            '(' => text.push_str("-LRB-"),
            ')' => text.push_str("-RRB-"),
            ..=' ' => text.push('_'),
            _ => text.push(character),
        }
    }
}
