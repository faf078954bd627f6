//! `jonction convert`.

mod features;
mod notes;
mod render;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::TypedValueParser;
use jonction::{FeatureSet, detect_language};
use jonction_corpus::{Corpus, Document, Format};
use rayon::prelude::*;

use self::render::convert;
use crate::engine::sample;
use crate::failures::{Failures, warn};
use crate::input::{self, Input, Source};
use crate::output;

const EXAMPLES: &str = "\
Examples:
  jonction convert fdtb/ ftb/ --to conll2015 -o converted/
  jonction convert gold/ raw/ --to conllu -o pdtb.conllu
  jonction convert europarl/ --element fr --to text -o french/
  jonction convert pdtb/ --to arff --features pitler -o pitler.arff";

/// Convert a corpus to another format, or export its candidates' features for WEKA
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = target(), ignore_case = true)]
    to: Format,
    /// Write to this file or folder; a folder gets a file per input
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The language, for text that must be split into tokens [default: detected in each document]
    #[arg(long, value_name = "CODE", visible_alias = "language")]
    lang: Option<String>,
    /// The features: conn, paper, program, pitler or lin, each with or without +pairs [default: paper]
    #[arg(long, value_name = "SET", help_heading = "ARFF")]
    features: Option<FeatureSet>,
    /// The forms to look for: a list, LEXCONN XML or DiMLex XML [default: those that are labelled]
    #[arg(long, value_name = "FILE", help_heading = "ARFF")]
    lexicon: Option<PathBuf>,
}

fn target() -> impl TypedValueParser<Value = Format> {
    input::formats(|format| format.is_writable() || format == Format::Arff)
}

/// A source and what it held.
struct File {
    source: Source,
    corpus: Corpus,
    /// A CoNLL-U file holds more than its documents do, so to its own format it goes as it came.
    unchanged: Option<Vec<u8>>,
}

pub fn run(args: Args) -> Result<()> {
    if args.to == Format::Arff {
        return features::export(&args);
    }
    ensure!(
        args.features.is_none() && args.lexicon.is_none(),
        "--features and --lexicon go with --to arff"
    );
    let path = args.output.as_deref();
    let files = read(&args)?;
    let sources: Vec<Source> = files.iter().map(|file| file.source.clone()).collect();
    let outputs = match (output::folder(path), args.to.extension()) {
        (Some(folder), Some(extension)) if !args.to.is_folder() => {
            let paths = output::paths_in(folder, &sources, |_| extension)?;
            let contents = files.into_par_iter().map(|file| convert(vec![file], &args));
            let contents: Vec<_> = contents.collect();
            let mut outputs = Vec::new();
            for ((path, converted), source) in paths.into_iter().zip(contents).zip(&sources) {
                outputs.push((Some(path), converted.with_context(|| source.to_string())?));
            }
            outputs
        }
        _ => vec![(args.output.clone(), convert(files, &args)?)],
    };

    let (mut paths, mut contents, mut losses) = (Vec::new(), Vec::new(), Vec::new());
    for (path, converted) in outputs {
        for (name, bytes) in converted.files {
            paths.push(name.map_or(path.clone(), |name| {
                path.as_ref().map(|folder| folder.join(name))
            }));
            contents.push(bytes);
        }
        losses.extend(converted.losses);
    }
    args.input
        .spare(&sources, &Vec::from_iter(paths.iter().flatten().cloned()))?;
    let written = paths
        .par_iter()
        .zip(contents)
        .map(|(path, bytes)| output::write(path.as_deref(), bytes));
    written
        .collect::<Vec<_>>()
        .into_iter()
        .collect::<Result<()>>()?;
    notes::losses(args.to, losses);
    Ok(())
}

/// Every source, or none: a corpus that lacks a file would pass for the whole.
fn read(args: &Args) -> Result<Vec<File>> {
    let (input, failures) = (&args.input, Failures::default());
    let read = |source: Source| {
        if source.group.is_some() {
            return Ok(File {
                corpus: input.read(&source)?,
                source,
                unchanged: None,
            });
        }
        let bytes = source.read()?;
        let corpus = input.parse(&source, &bytes)?;
        let is_unchanged =
            corpus.format == args.to && matches!(args.to, Format::Conllu | Format::Tok);
        Ok(File {
            source,
            corpus,
            unchanged: is_unchanged.then_some(bytes),
        })
    };
    let files: Vec<_> = input
        .sources(args.output.as_deref(), &failures)?
        .into_par_iter()
        .map(read)
        .collect();
    let mut files: Vec<File> = files
        .into_iter()
        .filter_map(|file| failures.keep(file))
        .collect();
    failures.refuse_any()?;

    // A README beside a labelled corpus is not a text with no connectives.
    let is_labelled = |file: &File| file.corpus.format.holds_labels();
    if args.to.holds_labels() && files.iter().any(is_labelled) {
        for File { source, corpus, .. } in
            files.extract_if(.., |file| file.source.in_folder && !is_labelled(file))
        {
            warn(format!(
                "{source} was left out, since {} holds no labels",
                corpus.format
            ));
        }
    }
    notes::input(&files, args.to);
    Ok(files)
}

/// Gives the documents the sentences and tokens that they lack.
fn tokenise(documents: &mut [Document], lang: Option<&str>) {
    let named = lang.map(crate::training::language_code);
    let lacking = documents
        .par_iter_mut()
        .filter(|document| document.unsegmented || document.lacks_tokens());
    lacking.for_each(|document| {
        let detected =
            || detect_language(sample(&document.text)).map_or("", |language| language.code());
        let language = named.as_deref().unwrap_or_else(|| detected());
        jonction::tokenise(document, language);
    });
}
