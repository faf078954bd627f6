//! `jonction tag`.

mod format;
mod labelled;
mod sink;
mod streamed;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use jonction_report::Writer;

use self::format::{Format, Kind};
use crate::engine::Engine;
use crate::failures::{Failures, warn};
use crate::input::{self, Input, Source};
use crate::models::ModelChoice;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  echo \"Il pleut, donc je reste.\" | jonction tag
  jonction tag essays/ -o connectives.csv         a row per connective, for a spreadsheet
  jonction tag essay.docx -o essay.html           a page to read
  jonction tag novels/ --format xml -o tagged/    a file per input
  jonction tag train.conllu -o tagged.conllu      the same file, with Conn= labels";

/// Find the connectives of texts, and their senses
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write to this file or, if it is a folder or ends with /, to a file per input in it
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// What to write [default: by the extension of -o; else conllu for CoNLL-U input; else text]
    #[arg(short, long, value_name = "FORMAT", ignore_case = true)]
    format: Option<Format>,

    /// Also give the look-alikes that were rejected, such as "et" in "Paul et Marie"
    #[arg(short, long)]
    all: bool,

    /// Give only the connectives in this list: one a line, or a CSV with a category for each
    #[arg(long, value_name = "FILE")]
    connectives: Option<PathBuf>,

    #[command(flatten)]
    model: ModelChoice,

    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> Result<()> {
    let (input, failures) = (&args.input, &Failures::default());
    let asked = args.format.map_or_else(
        || Format::of_output(args.output.as_deref()),
        |format| Ok(Some(format)),
    )?;
    let output = match output::folder(args.output.as_deref()) {
        Some(folder) if asked == Some(Format::Conll2015) => Some(folder.join(format::RELATIONS)),
        _ => args.output,
    };
    let output = output.as_deref();
    output::spare(args.model.model.as_deref(), output)?;
    output::spare(args.connectives.as_deref(), output)?;
    let (models, categories) = args
        .model
        .load()?
        .for_study(args.connectives.as_deref(), input)?;

    let sources = input.sources(output, failures)?;
    let options = input.options();
    let formats: Vec<_> = sources
        .iter()
        .map(|source| options.format_of(&source.name()))
        .collect();
    let format = asked.unwrap_or_else(|| Format::for_inputs(&formats, args.all));
    if sources.iter().any(Source::is_typed) {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        warn(format_args!("type or paste a text; {end} ends it"));
    }

    let engine = Engine {
        input,
        models: &models,
        failures,
        all: args.all,
        progress: output::is_file(output),
    };
    match format.kind() {
        Kind::Streamed(layout) => {
            let has_ids = formats.iter().copied().any(input::has_ids)
                || input.text_column.is_some()
                || input.id_column.is_some();
            let shares_output = output::folder(output).is_none()
                && sources
                    .iter()
                    .any(|source| source.in_folder || source.argument > 0);
            let writer = Writer::new(layout)
                .colour(output::is_coloured(output))
                .headings(has_ids || shares_output)
                .ids(has_ids)
                .categories(categories);
            streamed::run(engine, &sources, &writer, format.extension(), output)?;
        }
        Kind::Labelled(target) => {
            ensure!(
                !args.all,
                "{target} has no place for look-alikes; leave out --all, or use --format csv or jsonl"
            );
            labelled::run(engine, &sources, asked.map(|_| target), output)?;
        }
    }
    failures.finish()
}
