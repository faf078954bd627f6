//! `jonction explain`: the reasons behind each decision in a sentence.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, ensure};
use jonction_report::{explanations_json, explanations_text};

use crate::input::Input;
use crate::models::ModelChoice;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  jonction explain \"Paul et Marie sont sortis, et ils ont couru.\"
  jonction explain --top 20 --format json < paragraph.txt

A weight is in log-odds. Above zero it speaks for a connective, or for the sense shown.";

/// Show why each candidate of a sentence is a connective or a look-alike
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The text itself, in quotes [default: standard input]
    #[arg(value_name = "SENTENCE")]
    words: Vec<String>,

    #[command(flatten)]
    model: ModelChoice,

    /// How many of the heaviest features to show for each decision
    #[arg(long, value_name = "N", default_value_t = 6)]
    top: usize,

    /// What to write
    #[arg(long, short, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args) -> Result<()> {
    let mut text = args.words.join(" ");
    ensure!(
        !Path::new(&text).is_file(),
        "explain takes the text itself; for a file, write: jonction explain < {text}"
    );
    if args.words.is_empty() || text == "-" {
        ensure!(
            !io::stdin().is_terminal(),
            "give a sentence: jonction explain \"Il pleut, donc je reste.\""
        );
        text = Input::default().read_text(Path::new("-"))?;
    }
    let models = args.model.load()?;
    let explanations = models.for_text(&text)?.explain(&text);
    let written = match args.format {
        Format::Text => explanations_text(&text, &explanations, args.top),
        Format::Json => format!("{:#}\n", explanations_json(&text, &explanations, args.top)),
    };
    output::write(None, written)
}
