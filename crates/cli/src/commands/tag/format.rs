//! The output formats, and which one is meant.

use std::path::Path;

use anyhow::{Result, bail};
use jonction_corpus as corpus;
use jonction_report as report;

use crate::output;

pub const RELATIONS: &str = corpus::conll2015::RELATIONS[0];

#[derive(clap::ValueEnum, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The text, with each connective highlighted and followed by its sense
    #[value(alias = "txt")]
    Text,
    /// A JSON object per connective, with its offsets
    #[value(alias = "ndjson")]
    Jsonl,
    /// A row per connective, with its sentence, for a spreadsheet
    Csv,
    /// The same rows, with tabs
    Tsv,
    /// The text, with a DiscourseConnective element around each
    #[value(alias = "inline")]
    Xml,
    /// A concordance
    Kwic,
    /// One self-contained page, with filters and a concordance
    Html,
    /// CoNLL-U with Conn= labels; such an input keeps every other byte
    Conllu,
    /// DISRPT's tokens with Conn= labels, likewise
    Tok,
    /// CoNLL-2015's relations.json, with empty arguments
    #[value(alias = "relations")]
    Conll2015,
    /// PDTB pipe files, with empty arguments
    #[value(alias = "pdtb")]
    Pipe,
}

pub enum Kind {
    /// Written piece by piece.
    Streamed(report::Format),
    /// Written from whole documents that hold the labels.
    Labelled(corpus::Format),
}

impl Format {
    pub fn kind(self) -> Kind {
        match self {
            Self::Text => Kind::Streamed(report::Format::Text),
            Self::Jsonl => Kind::Streamed(report::Format::Jsonl),
            Self::Csv => Kind::Streamed(report::Format::Csv),
            Self::Tsv => Kind::Streamed(report::Format::Tsv),
            Self::Xml => Kind::Streamed(report::Format::Xml),
            Self::Kwic => Kind::Streamed(report::Format::Kwic),
            Self::Html => Kind::Streamed(report::Format::Html),
            Self::Conllu => Kind::Labelled(corpus::Format::Conllu),
            Self::Tok => Kind::Labelled(corpus::Format::Tok),
            Self::Conll2015 => Kind::Labelled(corpus::Format::Conll2015),
            Self::Pipe => Kind::Labelled(corpus::Format::Pipe),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "tagged.txt",
            Self::Jsonl => "jsonl",
            Self::Csv => "csv",
            Self::Tsv => "tsv",
            Self::Xml => "xml",
            Self::Kwic => "kwic",
            Self::Html => "html",
            Self::Conllu => "conllu",
            Self::Tok => "tok",
            Self::Conll2015 => "json",
            Self::Pipe => "pipe",
        }
    }

    /// The format that the name of `-o` asks for.
    ///
    /// # Errors
    /// When that name promises a format that is not written.
    pub fn of_output(path: Option<&Path>) -> Result<Option<Self>> {
        let (Some(file), Some(extension), None) =
            (path, output::extension(path), output::folder(path))
        else {
            return Ok(None);
        };
        let name = file.display();
        Ok(match extension.as_str() {
            "htm" => Some(Self::Html),
            "json" if file.to_string_lossy().ends_with(RELATIONS) => Some(Self::Conll2015),
            "json" => bail!(
                "{name}: results are JSON Lines, one object a line; name the file .jsonl, or add --format jsonl"
            ),
            "xlsx" | "xls" | "ods" | "parquet" => bail!("{name}: for a table, name the file .csv"),
            "docx" | "doc" | "odt" | "pdf" | "rtf" => {
                bail!("{name}: for a page to read or print, name the file .html")
            }
            "gz" | "zip" | "xz" | "zst" => bail!(
                "{name}: results are not compressed; send them through a program that does that"
            ),
            other => clap::ValueEnum::from_str(other, true).ok(),
        })
    }

    /// The default, given the formats of the inputs.
    pub fn for_inputs(formats: &[corpus::Format], all: bool) -> Self {
        match !all && formats.iter().copied().all(super::labelled::is_relabelled) {
            true => Self::Conllu,
            false => Self::Text,
        }
    }
}
