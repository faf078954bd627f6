//! Rebuilds the embedded models.

use std::fs;

use anyhow::{Context, Result, ensure};
use jonction::{Language, Lexicon, TrainOptions};
use jonction_corpus::{Document, inline};
use jonction_text::Tag;

use crate::corpora::{LabelFile, Split, gum, labelled};
use crate::data::{Data, DataArgs, workspace};

/// The Lefff's files, and the tag that each stands for.
const LEFFF: [(&str, Tag); 20] = [
    ("ADJ", Tag::Adjective),
    ("ADV", Tag::Adverb),
    ("CC", Tag::Coordinator),
    ("CLO", Tag::Pronoun),
    ("CLR", Tag::Pronoun),
    ("CLS", Tag::SubjectPronoun),
    ("CS", Tag::Subordinator),
    ("DET", Tag::Determiner),
    ("I", Tag::Interjection),
    ("NC", Tag::Noun),
    ("NPP", Tag::ProperNoun),
    ("P", Tag::Preposition),
    ("P+D", Tag::PrepositionWithArticle),
    ("PRO", Tag::Pronoun),
    ("PROREL", Tag::Relative),
    ("V", Tag::FiniteVerb),
    ("VS", Tag::FiniteVerb),
    ("VINF", Tag::Infinitive),
    ("VPP", Tag::PastParticiple),
    ("VPR", Tag::PresentParticiple),
];

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    data: DataArgs,
    /// Only this language's model
    #[arg(long, value_name = "fr|en")]
    lang: Option<Language>,
    /// Write nothing, and fail if a model differs from the embedded one
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let data = Data::new(&args.data)?;
    for language in Language::ALL
        .into_iter()
        .filter(|&language| args.lang.is_none_or(|only| only == language))
    {
        let (documents, options) = material(&data, language)?;
        let (model, report) = jonction::train(&documents, &options)?;
        let bytes = model.to_bytes()?;
        let scores = report
            .held_back
            .context("the corpus is too small to cross-validate")?;
        let [quick, careful] = scores.early_stages;
        println!(
            "{language}: {} labelled spans; F1 on held-back genres {quick:.1}, {careful:.1} and {:.1} after each stage; \
             threshold {:.2}; {} bytes",
            report.connectives,
            scores.scores.f1,
            report.threshold,
            bytes.len()
        );
        let path = workspace().join(format!("crates/jonction/models/{language}.model"));
        if args.check {
            ensure!(
                fs::read(&path)? == bytes,
                "{} is out of date: run `cargo xtask train`",
                path.display()
            );
        } else {
            fs::write(&path, bytes).with_context(|| format!("writing {}", path.display()))?;
        }
    }
    Ok(())
}

/// Everything that a model learns from. No dev or test sentence is in it.
pub fn material(data: &Data, language: Language) -> Result<(Vec<Document>, TrainOptions)> {
    let list =
        fs::read_to_string(workspace().join(format!("crates/jonction/lexicons/{language}.tsv")))?;
    let mut options = TrainOptions {
        language: language.code().into(),
        lexicon: Some(Lexicon::from_list(&list)?),
        ..TrainOptions::default()
    };
    let mut documents = match language {
        Language::French => {
            options.silver = labelled(data, LabelFile::FrenchSilver)?;
            for (file, tag) in LEFFF {
                let words = data.text(&format!("lefff/{file}"))?;
                options
                    .dictionary
                    .extend(words.lines().map(|word| (word.to_owned(), tag)));
            }
            labelled(data, LabelFile::FrenchTrain)?
        }
        Language::English => {
            options.silver = labelled(data, LabelFile::EnglishSilver)?;
            gum(data, Split::Train)?
        }
    };
    documents.extend(written_examples(language)?);
    Ok((documents, options))
}

/// Our own model-labelled sentences, for look-alikes and forms that the corpora hardly have.
fn written_examples(language: Language) -> Result<Vec<Document>> {
    let file = format!("xtask/data/labels/{language}-written.xml");
    let mut documents = inline::read(&fs::read_to_string(workspace().join(&file))?, &file, &[])?;
    for document in &mut documents {
        document.metadata.insert("genre".into(), "written".into());
    }
    Ok(documents)
}
