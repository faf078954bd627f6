//! `jonction train`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use jonction::{FeatureSet, Tagger, TrainOptions, TrainReport};

use crate::failures::warn;
use crate::input::Input;
use crate::models::read_tagger;
use crate::output::{self, Output};
use crate::training::{Base, options, read_lexicon, respell_senses};

const EXAMPLES: &str = "\
Examples:
  jonction train train.conllu --lang it -o italian.model
  jonction train corrected.csv -o essays.model
  jonction train fdtb/ ftb/ --features lin --lexicon lexconn.xml -o trees.model";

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
    let mut documents = args.input.labelled(path)?;
    let base = args.base.as_deref().map_or(Ok(Base::Usual), base)?;
    let options = options(
        &documents,
        args.lang.as_deref(),
        lexicon,
        args.features,
        base,
    )?;
    if let Some(base) = &options.base {
        for sense in respell_senses(&mut documents, base) {
            warn(format!(
                "`{sense}` is learnt as a new sense; `jonction lexicon` shows those of the model"
            ));
        }
    }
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

fn base(name: &Path) -> Result<Base> {
    Ok(match name.to_str().and_then(|name| name.parse().ok()) {
        Some(language) => Base::Given(Tagger::builtin(language)?),
        None if name == "none" => Base::None,
        None => Base::Given(read_tagger(name)?),
    })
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
    lines.push(match (&options.base, report.has_tagger) {
        (Some(base), ..) => format!("Started from a model for {}.", base.model().language()),
        (None, true) => "Learnt a part-of-speech tagger from the corpus.".into(),
        (None, false) => {
            "The corpus has no part-of-speech tags, so the model sees only words.".into()
        }
    });
    lines.extend(report.held_back.map(|jonction::HeldBack { scores, .. }| {
        format!(
            "On held-back text, at the threshold {:.2}: precision {:.1}, recall {:.1}, F1 {:.1}.",
            report.threshold, scores.precision, scores.recall, scores.f1
        )
    }));
    lines.push(format!("Wrote {}; use it with --model.\n", path.display()));
    lines.join("\n")
}
