//! Each word's place in a dependency tree, which the reader learns to tell as a side task.
//!
//! Nothing asks for a role when tagging. Learning them teaches the reader where clauses start and
//! end from every word of a treebank, and not from its connectives alone.

use jonction_corpus::Token;

/// The Universal Dependencies relations, with those that mean the same to a connective merged.
const RELATIONS: [&[&str]; 14] = [
    &["root", "parataxis"],
    &["nsubj", "csubj"],
    &["obj", "iobj", "expl"],
    &["obl"],
    &["nmod", "appos"],
    &["advmod"],
    &["advcl"],
    &["acl"],
    &["xcomp"],
    &["ccomp"],
    &["conj"],
    &["aux", "cop"],
    &["amod", "nummod", "compound", "flat"],
    &["fixed", "discourse", "reparandum"],
];

/// A relation; the same for a word that introduces a phrase with that relation; and two more for a
/// coordinator of verb phrases and of whole clauses.
pub(super) const ROLES: usize = 2 * RELATIONS.len() + 2;

fn relation(token: &Token) -> &str {
    token
        .relation
        .as_deref()
        .and_then(|relation| relation.split(':').next())
        .unwrap_or_default()
}

fn number(token: &Token) -> Option<usize> {
    RELATIONS
        .iter()
        .position(|names| names.contains(&relation(token)))
}

/// The role of a sentence's token; none for punctuation and determiners, which teach little.
pub(super) fn role(tokens: &[Token], index: usize) -> Option<usize> {
    let token = tokens.get(index)?;
    if !matches!(relation(token), "cc" | "mark" | "case") {
        return number(token);
    }
    let host = tokens.get(token.head?)?;
    let has = |names: &[&str]| {
        tokens
            .iter()
            .any(|other| other.head == token.head && names.contains(&relation(other)))
    };
    match relation(host) {
        "conj" if has(&["nsubj", "csubj", "expl"]) => Some(ROLES - 1),
        "conj" if has(&["cop"]) || host.upos.as_deref() == Some("VERB") => Some(ROLES - 2),
        _ => Some(RELATIONS.len() + number(host)?),
    }
}
