use jonction_corpus::{Document, Label};
use jonction_lexicon::Lexicon;

fn corpus() -> [Document; 1] {
    let text = "Parce qu’il dort, juste parce que si tu pars, alors il reste.";
    let label = |parts: &[&str], connective: Option<&str>, sense: &str| Label {
        spans: (parts.iter())
            .map(|part| text.find(part).map(|at| at..at + part.len()).unwrap())
            .collect(),
        connective: connective.map(Into::into),
        senses: vec![sense.into()],
    };
    [Document {
        text: text.into(),
        labels: vec![
            label(&["Parce qu’"], None, "Reason"),
            label(&["juste parce que"], Some("parce que"), "Reason"),
            label(&["si", "alors"], None, "Condition"),
        ],
        ..Document::default()
    }]
}

fn rows(lexicon: &Lexicon) -> Vec<String> {
    lexicon.to_list().lines().skip(1).map(Into::into).collect()
}

#[test]
fn spellings_share_an_entry() {
    assert_eq!(
        rows(&Lexicon::derive(&corpus())),
        [
            "parce que\tjuste parce que\t\t\tReason",
            "si … alors\t\t\t\tCondition"
        ]
    );
}

#[test]
fn heads_lose_their_modifiers() {
    assert_eq!(
        rows(&Lexicon::derive_heads(&corpus()))[0],
        "parce que\t\t\t\tReason"
    );
}
