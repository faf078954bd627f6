//! Part 4: the embedded models on plain text, beside word lists and the authors' classifier.

mod score;
mod systems;

use std::collections::BTreeMap;

use anyhow::Result;
use jonction::evaluate::{Counts, Evaluation};
use jonction::{Language, Tagger};
use jonction_corpus::Document;
use jonction_report::{Cell, Table};

use super::findings::{Bound, Findings};
use crate::corpora::{self, LabelFile, Split};
use crate::data::Data;
use score::{Score, Unit};

/// The least F1 and the least sense accuracy that `--check` accepts: what the models reach, rounded down.
const FLOORS: [(Language, f64, f64); 2] = [
    (Language::French, 92.0, 94.7),
    (Language::English, 89.5, 82.0),
];

struct TestSet {
    language: Language,
    description: &'static str,
    spans: Vec<Document>,
    senses: Vec<Document>,
    unit: Unit,
}

impl TestSet {
    fn load(data: &Data, language: Language) -> Result<Self> {
        Ok(match language {
            Language::French => {
                let documents = corpora::labelled(data, LabelFile::FrenchTest)?;
                Self {
                    language,
                    description: "The test sentences are model-labelled, so these scores measure agreement with \
                        those labels. The intervals resample sentences.",
                    spans: documents.clone(),
                    senses: documents,
                    unit: Unit::Sentence,
                }
            }
            Language::English => Self {
                language,
                description: "GUM's test documents, without Reddit's, as labelled by the GUM and GDTB teams: spans \
                    from DISRPT 2025's copy, senses from GUM's own. The intervals resample documents.",
                spans: corpora::disrpt_gum(data, Split::Test)?,
                senses: corpora::gum(data, Split::Test)?,
                unit: Unit::Document,
            },
        })
    }

    fn score(&self, system: impl Fn(&[Document]) -> Result<Evaluation>) -> Result<Score> {
        Ok(Score::new(
            &system(&self.spans)?,
            &system(&self.senses)?,
            self.unit,
        ))
    }
}

pub fn describe(data: &Data, findings: &mut Findings) -> Result<()> {
    let tests = FLOORS
        .iter()
        .map(|&(language, ..)| TestSet::load(data, language));
    let tests: Vec<_> = tests.collect::<Result<_>>()?;
    findings.report.section("From plain text").paragraph(
        "The embedded models need no tree. They get each sentence's untokenised text as a paragraph of its own, and are \
         scored on exact spans. Senses are scored at the second level, against the label's first sense, on true \
         connectives, whether the system accepts them or not. A word list gives each form its commonest sense.",
    );
    for (test, (language, least_f1, least_senses)) in tests.iter().zip(FLOORS) {
        let score = describe_language(test, findings)?;
        let name = format!("{language:?}, from plain text");
        findings.headline(&name, score.scores);
        findings.check(
            format!("{name}: F1"),
            score.scores.f1,
            Bound::AtLeast(least_f1),
        );
        let senses = score.sense_accuracy.unwrap_or_default();
        findings.check(
            format!("{name}: sense accuracy"),
            senses,
            Bound::AtLeast(least_senses),
        );
    }
    against_the_authors(data, findings)
}

/// Scores `tagger` on the documents' text alone: it sees none of their sentences, tokens or trees.
fn from_text(tagger: &Tagger, documents: &[Document], between_sentences: &str) -> Evaluation {
    let mut evaluation = Evaluation::default();
    for document in documents {
        let text = Document::plain("", document.text.replace("\n\n", between_sentences));
        evaluation.add(document, &jonction::evaluate::answers(tagger, &text));
    }
    evaluation
}

fn describe_language(test: &TestSet, findings: &mut Findings) -> Result<Score> {
    let (language, tagger) = (test.language, Tagger::builtin(test.language)?);
    let mut table = Score::table("System");
    let mut add = |key: &str, name: &str, score: &Score| {
        findings.record(&["plain_text", language.code(), key], score);
        table.row(score.row(name));
    };
    for (key, name, only_usual) in [
        ("every_match", "Word list, every match", false),
        (
            "usual_forms",
            "Word list, forms that are usually connectives",
            true,
        ),
    ] {
        add(
            key,
            name,
            &test.score(|documents| systems::word_list(language, only_usual, documents))?,
        );
    }
    let ours = test.score(|documents| Ok(from_text(&tagger, documents, "\n\n")))?;
    add("jonction", "jonction", &ours);
    if language == Language::English {
        let running = test.score(|documents| Ok(from_text(&tagger, documents, "  ")))?;
        add(
            "running_text",
            "jonction, each document as one paragraph",
            &running,
        );
    }

    let evaluation = from_text(&tagger, &test.spans, "\n\n");
    let calibration = 100.0 * evaluation.calibration_error();
    findings.record(
        &["plain_text", language.code(), "calibration_error"],
        calibration,
    );
    let genres = by_genre(test, &evaluation, findings);
    let report = findings.report.subsection(format!("{language:?}"));
    report.paragraph(test.description).table(table).paragraph(format!(
        "jonction's sense accuracy covers the {} of the {} labelled connectives that it has as candidates; \
         counting the others as wrong gives {:.1}. Its probabilities are {calibration:.1} points from the observed rates, on average over ten bins.",
        ours.senses_given, ours.senses_labelled, ours.strict_sense_accuracy
    ));
    report.table(genres);
    Ok(ours)
}

fn by_genre(test: &TestSet, evaluation: &Evaluation, findings: &mut Findings) -> Table {
    let mut genres: BTreeMap<&str, Counts> = BTreeMap::new();
    for (document, scored) in test.spans.iter().zip(&evaluation.documents) {
        *genres.entry(&document.metadata["genre"]).or_default() += scored.counts;
    }
    let mut table = Table::new(["Genre", "Connectives", "Precision", "Recall", "F1"])
        .caption("jonction, by genre");
    for (genre, Counts { spans, .. }) in genres {
        let scores = spans.scores();
        findings.record(
            &["plain_text", test.language.code(), "genres", genre],
            scores,
        );
        let figures =
            [scores.precision, scores.recall, scores.f1].map(|value| Cell::number(value, 1));
        table.row(
            [genre.into(), spans.positives().into()]
                .into_iter()
                .chain(figures),
        );
    }
    table
}

fn against_the_authors(data: &Data, findings: &mut Findings) -> Result<()> {
    let documents = corpora::sequoia_test(data)?;
    let theirs = systems::authors_classifier(data, &documents)?;
    let ours = from_text(&Tagger::french(), &documents, "\n\n");
    let mut table = Score::table("System");
    for (key, name, evaluation) in [
        (
            "authors",
            "The authors' classifier, from gold trees",
            theirs,
        ),
        ("jonction", "jonction, from plain text", ours),
    ] {
        let score = Score::new(&evaluation, &evaluation, Unit::Sentence);
        findings.record(&["plain_text", "sequoia", key], &score);
        table.row(score.row(name));
    }
    let report = findings
        .report
        .subsection("Against the authors' classifier");
    report.paragraph(
        "The Sequoia sentences of the French test set. The authors' classifier is trained on `fdtb-gold.arff`, looks for \
         that file's forms, and is given Sequoia's gold trees. The comparison favours jonction in two ways: it was \
         trained on labels made as these were, and their file has no form with an inner apostrophe, such as *d'ailleurs*.",
    );
    report.table(table);
    Ok(())
}
