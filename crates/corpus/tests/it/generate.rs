//! Arbitrary labelled documents, full of the characters that formats give a meaning to.

use jonction_corpus::{Document, Label, brackets};
use proptest::collection::vec;
use proptest::prelude::*;

/// A sentence's tree, in brackets.
fn tree() -> impl Strategy<Value = String> {
    let word = "[a-cé😀<>&\"'|;:,#=%{}@+]{1,4}|-LRB-|--".prop_map(|word| format!("(W {word})"));
    let phrase = word.prop_recursive(3, 8, 3, |inner| {
        ("NP|VP-OBJ", vec(inner, 1..4))
            .prop_map(|(label, parts)| format!("({label} {})", parts.join(" ")))
    });
    vec(phrase, 1..4).prop_map(|parts| format!("(S {})", parts.join(" ")))
}

fn document() -> impl Strategy<Value = Document> {
    // For each token: whether it starts a label, extends one, or is a second part; then its senses.
    let choices = vec((0..6, vec("[A-C]\\.[<&é]", 0..3), any::<bool>()), 40);
    (vec(tree(), 1..4), choices).prop_map(|(trees, choices)| {
        let mut document = brackets::read(&trees.concat(), "").unwrap();
        let mut choices = choices.into_iter();
        for sentence in &document.sentences {
            let mut inside = false;
            for (token, (choice, mut senses, named)) in sentence.tokens.iter().zip(&mut choices) {
                let span = token.span.clone();
                match (choice, document.labels.last_mut()) {
                    (1, Some(label)) if inside => label.spans.last_mut().unwrap().end = span.end,
                    (2, Some(label)) => label.spans.push(span),
                    (0..3, _) => {
                        senses.dedup();
                        let connective = named.then(|| "d'un \"côté\"".into());
                        document.labels.push(Label {
                            senses,
                            connective,
                            ..Label::at(span)
                        });
                    }
                    _ => {}
                }
                inside = choice < 3;
            }
        }
        document
    })
}

pub fn documents() -> impl Strategy<Value = Vec<Document>> {
    vec(document(), 1..3).prop_map(|mut documents| {
        for (index, document) in documents.iter_mut().enumerate() {
            document.id = format!("é.{index}");
        }
        documents
    })
}
