use jonction::corpus::{Document, Label};
use jonction::{Error, Model, Tagger, TrainOptions, train};

/// A document from text with square brackets around each connective.
fn labelled(marked: &str, sense: &str) -> Document {
    let mut document = Document::plain("a", "");
    for (index, piece) in marked.split(['[', ']']).enumerate() {
        let start = document.text.len();
        document.text.push_str(piece);
        if index % 2 == 1 {
            document.labels.push(Label {
                senses: vec![sense.into()],
                ..Label::at(start..document.text.len())
            });
        }
    }
    document
}

fn spanish() -> Vec<Document> {
    let names = ["Ana", "Luis", "Eva", "Juan", "Rosa", "Pablo"].repeat(10);
    let line = |name| format!("{name} canta, [y] yo bailo. Veo a {name} y a Marta.");
    names
        .iter()
        .map(|name| labelled(&line(name), "Expansion.Conjunction"))
        .collect()
}

fn spanish_model() -> Vec<u8> {
    train(&spanish(), &TrainOptions::default())
        .unwrap()
        .0
        .to_bytes()
        .unwrap()
}

#[test]
fn a_saved_model_tags_a_new_language() {
    let tagger = Tagger::new(Model::from_bytes(&spanish_model()).unwrap()).unwrap();
    let found = tagger.tag("Veo a Inés y a Tomás. Inés canta, y yo leo.");
    let found: Vec<_> = found
        .iter()
        .map(|c| (c.sentence, c.connective, c.sense))
        .collect();
    assert_eq!(found, [(1, "y", Some("Expansion.Conjunction"))]);
}

#[test]
fn the_thread_count_does_not_change_the_model() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(spanish_model)
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_correction_changes_its_case_and_spares_the_rest() {
    let corrected = "Il est parti, mais il reviendra. Il pleut, [adonc] je reste.";
    let options = TrainOptions {
        base: Some(Tagger::french()),
        ..TrainOptions::default()
    };
    let document = labelled(corrected, "Contingency.Cause.Result");
    let tagger = Tagger::new(train(std::slice::from_ref(&document), &options).unwrap().0).unwrap();
    let names = |text| {
        tagger
            .tag(text)
            .iter()
            .map(|c| c.connective)
            .collect::<Vec<_>>()
    };
    assert_eq!(names(&document.text), ["adonc"]);
    assert_eq!(
        names("Paul et Marie rient parce que tu chantes."),
        ["parce que"]
    );
}

#[test]
fn unlabelled_text_is_refused() {
    let result = train(
        &[Document::plain("a", "Nada que ver.")],
        &TrainOptions::default(),
    );
    assert!(matches!(result, Err(Error::NothingToLearn)));
}

#[test]
fn a_damaged_model_file_is_refused() {
    let bytes = spanish_model();
    for at in (0..bytes.len()).step_by(97) {
        let mut flipped = bytes.clone();
        flipped[at] ^= 0x10;
        assert!(Model::from_bytes(&flipped).is_err() && Model::from_bytes(&bytes[..at]).is_err());
    }
}

/// The file was saved by the first release, and is never written again: every later version must
/// read it and give these answers.
#[test]
fn a_model_file_of_format_1_opens() {
    let tagger = Tagger::new(Model::from_bytes(include_bytes!("format-1.model")).unwrap()).unwrap();
    let found = tagger.worker().all(true).tag(
        "Paul et Marie chantent, mais le chien dort et le chat joue. Alors il sort pour courir, comme hier et sans bruit. Elle rit aussi, ou pleure et crie si fort.",
    );
    let shown = found
        .connectives
        .iter()
        .map(|c| format!("{} {:.3} {:?}", c.connective, c.probability, c.sense));
    insta::assert_snapshot!(shown.collect::<Vec<_>>().join("\n"));
}
