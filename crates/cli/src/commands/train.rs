//! `jonction train`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jonction::{FeatureSet, Language, Lexicon, Tagger, TrainOptions, TrainReport, detect_language};
use jonction_corpus::Document;

use crate::failures::warn;
use crate::input::{Input, Source};
use crate::models::read_tagger;
use crate::output::{self, Output};

const EXAMPLES: &str = "\
Examples:
  jonction train train.conllu --lang it -o italian.model
  jonction train corrected.csv -o essays.model
  jonction train fdtb/ ftb/ --features lin --lexicon lexconn.xml -o trees.model";

/// ISO 639's code for a language that is not known.
const UNDETERMINED: &str = "und";

/// Train a model on labelled text in any language, or on a corrected table from `tag --all`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Write the model to this file
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// The language's code, such as it [default: fr or en if detected, else none]
    #[arg(long, value_name = "CODE", visible_alias = "language")]
    lang: Option<String>,
    /// The forms to look for: a list, LEXCONN XML or DiMLex XML [default: those that are labelled]
    #[arg(long, value_name = "FILE")]
    lexicon: Option<PathBuf>,
    /// Also learn from the corpus's trees, for input that has trees: conn, paper, program, pitler
    /// or lin, each with or without +pairs
    #[arg(long, value_name = "SET")]
    features: Option<FeatureSet>,
    /// The model to start from [default: the built-in one for corrected tables, else none]
    #[arg(long, value_name = "fr|en|FILE|none")]
    base: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let path = Some(args.output.as_path());
    ensure!(
        args.output != Path::new("-"),
        "a model goes in a file; name one after -o"
    );
    output::spare(args.lexicon.as_deref(), path)?;
    output::spare(args.base.as_deref(), path)?;
    let lexicon = args.lexicon.as_deref().map(read_lexicon).transpose()?;
    let documents = args.input.labelled(path)?;
    let has_trees = documents
        .iter()
        .flat_map(|d| &d.sentences)
        .any(|s| s.tree.is_some());
    ensure!(
        has_trees || args.features.is_none(),
        "--features needs constituency trees, and the input has none; leave it out to train for plain text"
    );
    let options = TrainOptions {
        tree_features: args.features,
        ..options(
            &documents,
            args.lang.as_deref(),
            args.base.as_deref(),
            lexicon,
        )?
    };
    // Opened first, so that a path that cannot be written costs no training.
    let mut file = Output::create(path)?;
    let (model, report) = jonction::train(&documents, &options)?;
    file.write_all(&model.to_bytes()?)?;
    file.finish()?;
    if report.unmatched > 0 {
        warn(format!(
            "{} of the {} labels match no form of the lexicon, so the model cannot find them",
            report.unmatched, report.connectives
        ));
    }
    output::write(None, summary(&report, &options, &args.output))
}

/// The options for plain text, from `--lang`, `--base` and what the documents are.
pub(super) fn options(
    documents: &[Document],
    lang: Option<&str>,
    start: Option<&Path>,
    lexicon: Option<Lexicon>,
) -> Result<TrainOptions> {
    let named = lang.map(language_code);
    Ok(TrainOptions {
        base: base(start, named.as_deref(), documents)?,
        language: named.unwrap_or_else(|| {
            detected(documents)
                .map_or(UNDETERMINED, Language::code)
                .into()
        }),
        lexicon,
        ..TrainOptions::default()
    })
}

pub(super) fn read_lexicon(path: &Path) -> Result<Lexicon> {
    let source = Source::named(path, 0);
    Ok(Lexicon::read(&source.read()?, &source.to_string())?)
}

pub fn language_code(name: &str) -> String {
    name.parse()
        .map_or(name, |known: Language| known.code())
        .to_lowercase()
}

/// The built-in language in which three quarters of the text are written.
fn detected(documents: &[Document]) -> Option<Language> {
    let length: usize = documents.iter().map(|document| document.text.len()).sum();
    let languages: Vec<_> = documents
        .iter()
        .map(|d| (detect_language(&d.text).ok(), d.text.len()))
        .collect();
    Language::ALL.into_iter().find(|&language| {
        let own = languages
            .iter()
            .filter(|(found, _)| *found == Some(language));
        own.map(|(_, length)| length).sum::<usize>() * 4 > length * 3
    })
}

fn base(
    named: Option<&Path>,
    lang: Option<&str>,
    documents: &[Document],
) -> Result<Option<Tagger>> {
    let is_corrected = documents.iter().all(|document| document.judged.is_some());
    let builtin = named.and_then(|name| name.to_str()?.parse().ok());
    let tagger = match (named, builtin) {
        (_, Some(language)) => Tagger::builtin(language)?,
        (Some(path), _) if path != "none" => read_tagger(path)?,
        (None, _) if is_corrected => {
            let language = match lang {
                Some(code) => code.parse().ok(),
                None => detected(documents),
            };
            let advice = "the table is not all French or all English; name the model that it corrects with --base";
            Tagger::builtin(language.context(advice)?)?
        }
        _ => return Ok(None),
    };
    let own = tagger.model().language();
    match lang.filter(|&lang| lang != own) {
        Some(lang) => Err(anyhow!(
            "the base is a model for {own}, not {lang}; leave out --lang"
        )),
        None => Ok(Some(tagger)),
    }
}

fn summary(report: &TrainReport, options: &TrainOptions, path: &Path) -> String {
    let TrainReport {
        sentences,
        connectives,
        candidates,
        ..
    } = report;
    let mut lines = vec![format!(
        "Trained on {sentences} sentences, with {connectives} connectives among {candidates} candidates."
    )];
    lines.push(
        match (&options.base, report.has_tagger, report.has_parser) {
            (Some(base), ..) => format!("Started from a model for {}.", base.model().language()),
            (None, true, true) => {
                "Learnt a part-of-speech tagger and a parser from the corpus.".into()
            }
            (None, true, false) => "Learnt a part-of-speech tagger from the corpus.".into(),
            (None, false, _) => {
                "The corpus has no part-of-speech tags, so the model sees only words.".into()
            }
        },
    );
    lines.extend(report.held_back.map(|scores| {
        format!(
            "On held-back text, at the threshold {:.2}: precision {:.1}, recall {:.1}, F1 {:.1}.",
            report.threshold, scores.precision, scores.recall, scores.f1
        )
    }));
    lines.push(format!("Wrote {}; use it with --model.\n", path.display()));
    lines.join("\n")
}
