//! `jonction evaluate`.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jonction::evaluate::{Counts, Evaluation, Mistake, MistakeKind, answers};
use jonction_report::{Cell, Table};
use rayon::prelude::*;

use crate::input::Input;
use crate::models::ModelChoice;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  jonction evaluate test.conllu
  jonction evaluate test.conllu --model italian.model --format json";

/// Score a model against labelled text: exact spans, senses, each connective, and the errors
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    model: ModelChoice,
    /// [default: json if -o ends in .json, else table]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<Format>,
    /// Show at most this many errors in context; JSON has them all
    #[arg(long, value_name = "N", default_value_t = 20)]
    errors: usize,
    /// Write to this file
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    /// Tables to read
    Table,
    /// One object, with precision, recall, f1 and accuracy in percent
    Json,
}

/// Whether `--format`, or else the name of the output, asks for JSON.
pub(super) fn is_json(format: Option<Format>, output: Option<&Path>) -> bool {
    matches!(
        (format, output::extension(output).as_deref()),
        (Some(Format::Json), _) | (None, Some("json"))
    )
}

pub fn run(args: Args) -> Result<()> {
    let path = args.output.as_deref();
    output::spare(args.model.model.as_deref(), path)?;
    let models = args.model.load()?;
    let documents = args.input.labelled(path)?;
    let found: Vec<Result<_>> = (documents.par_iter())
        .map(|document| {
            let tagger = models.for_text(&document.text);
            Ok(answers(
                tagger.with_context(|| document.id.clone())?,
                document,
            ))
        })
        .collect();
    let mut evaluation = Evaluation::default();
    for (document, found) in documents.iter().zip(found) {
        evaluation.add(document, &found?);
    }
    let text = match is_json(args.format, path) {
        true => serde_json::to_string_pretty(&evaluation)? + "\n",
        false => tables(&evaluation, args.errors),
    };
    output::write(path, text)
}

fn tables(evaluation: &Evaluation, most_errors: usize) -> String {
    let columns = |first| {
        [
            first,
            "Labelled",
            "Found",
            "Precision",
            "Recall",
            "F1",
            "Accuracy",
            "Senses",
        ]
    };
    let mut total = Table::new(columns("Documents"));
    total.row(row(evaluation.documents.len().into(), &evaluation.total()));

    let mut connectives: Vec<_> = evaluation.connectives.iter().collect();
    connectives.retain(|(_, counts)| counts.spans.total() > counts.spans.true_negatives);
    connectives.sort_by_key(|(_, counts)| Reverse(counts.spans.positives()));
    let mut each = Table::new(columns("Connective"));
    for (name, counts) in connectives {
        each.row(row(name.into(), counts));
    }

    let shown = [total, each, errors(&evaluation.mistakes, most_errors)];
    let shown = shown.iter().filter(|table| !table.is_empty());
    shown.map(Table::to_terminal).collect::<Vec<_>>().join("\n")
}

fn row(name: Cell, counts: &Counts) -> impl Iterator<Item = Cell> {
    let (spans, scores) = (counts.spans, counts.spans.scores());
    let found = spans.true_positives + spans.false_positives;
    let percentages = [
        (found > 0).then_some(scores.precision),
        (spans.positives() > 0).then_some(scores.recall),
        Some(scores.f1),
        Some(scores.accuracy),
        counts.sense_accuracy(),
    ];
    let percentages =
        percentages.map(|value| value.map_or(Cell::figure("-"), |v| Cell::number(v, 1)));
    [name, spans.positives().into(), found.into()]
        .into_iter()
        .chain(percentages)
}

fn errors(mistakes: &[Mistake], most: usize) -> Table {
    let caption = match mistakes.len() {
        all if all > most => format!("The first {most} of {all} errors; --errors N shows more"),
        _ => "Errors".into(),
    };
    let mut table =
        Table::new(["Document", "Sentence", "Error", "Probability", "Context"]).caption(caption);
    for mistake in mistakes.iter().take(most) {
        let Mistake {
            document,
            sentence,
            left,
            text,
            right,
            ..
        } = mistake;
        let (kind, senses) = match (mistake.kind, &mistake.tagged_sense, &mistake.labelled_sense) {
            (MistakeKind::Sense, Some(tagged), Some(labelled)) => {
                ("sense", format!(" ({tagged}, not {labelled})"))
            }
            (MistakeKind::Missed, ..) => ("missed", String::new()),
            _ => ("spurious", String::new()),
        };
        table.row([
            document.into(),
            sentence.as_deref().unwrap_or("-").into(),
            kind.into(),
            (mistake.probability).map_or(Cell::figure("-"), |p| Cell::number(p.into(), 2)),
            format!("{}[{text}]{}{senses}", left.trim_start(), right.trim_end()).into(),
        ]);
    }
    table
}
