//! The formats, their names, and how a file's format is told.

use std::fmt;
use std::str::FromStr;

use crate::source::file_name;
use crate::xml::{Event, Events};
use crate::{Problem, conll2015, inline};

/// A file format. It parses from, and prints as, its [`name`](Format::name).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Format {
    /// Plain text.
    Text,
    /// A Word document: see [`docx`](crate::docx).
    Docx,
    /// Chosen elements of any XML: see [`xml`](crate::xml).
    Xml,
    /// A document per row: see [`records`](crate::records).
    Csv,
    /// As [`Format::Csv`], written with tabs.
    Tsv,
    /// A document per line: see [`records`](crate::records).
    Jsonl,
    /// See [`conllu`](crate::conllu).
    Conllu,
    /// DISRPT's tokens with no sentence breaks: see [`conllu`](crate::conllu).
    Tok,
    /// See [`brackets`](crate::brackets).
    Brackets,
    /// See [`ftb`](crate::ftb).
    Ftb,
    /// See [`fdtb`](crate::fdtb).
    Fdtb,
    /// See [`pipe`](crate::pipe).
    Pipe,
    /// See [`conll2015`].
    Conll2015,
    /// See [`inline`].
    Inline,
    /// See [`candidates`](crate::candidates).
    Candidates,
    /// A table of features, not of documents: see [`arff`](crate::arff).
    Arff,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 16] = [
        Self::Text,
        Self::Docx,
        Self::Xml,
        Self::Csv,
        Self::Tsv,
        Self::Jsonl,
        Self::Conllu,
        Self::Tok,
        Self::Brackets,
        Self::Ftb,
        Self::Fdtb,
        Self::Pipe,
        Self::Conll2015,
        Self::Inline,
        Self::Candidates,
        Self::Arff,
    ];

    /// Its names, the main one first; its extensions, the one that is written first; and what it is.
    const fn facts(
        self,
    ) -> (
        &'static [&'static str],
        &'static [&'static str],
        &'static str,
    ) {
        match self {
            Self::Text => (
                &["text", "txt", "plain"],
                &["txt", "text", "md"],
                "plain text",
            ),
            Self::Docx => (&["docx", "word"], &["docx", "docm"], "a Word document"),
            Self::Xml => (
                &["xml", "tei"],
                &["xml", "tei", "xhtml"],
                "chosen elements of any XML, by default <p>",
            ),
            Self::Csv => (&["csv"], &["csv"], "a document per row"),
            Self::Tsv => (&["tsv"], &["tsv"], "a document per row, with tabs"),
            Self::Jsonl => (
                &["jsonl", "ndjson"],
                &["jsonl", "ndjson"],
                "a document per line of JSON",
            ),
            Self::Conllu => (
                &["conllu", "conll-u", "disrpt"],
                &["conllu"],
                "CoNLL-U, with DISRPT's or GUM's labels",
            ),
            Self::Tok => (&["tok"], &["tok"], "DISRPT tokens, with no sentence breaks"),
            Self::Brackets => (
                &["brackets", "ptb", "mrg"],
                &["mrg", "ptb", "mrg_strict", "penn", "brackets"],
                "bracketed trees",
            ),
            Self::Ftb => (&["ftb"], &["xml"], "French Treebank XML"),
            Self::Fdtb => (&["fdtb"], &["xml"], "French Discourse Treebank XML"),
            Self::Pipe => (
                &["pipe", "pdtb"],
                &["pipe"],
                "PDTB pipe files, with their raw text",
            ),
            Self::Conll2015 => (
                &["conll2015", "conll-2015", "conll15", "conll2016"],
                &[],
                "a CoNLL-2015 folder",
            ),
            Self::Inline => (
                &["inline", "inline-xml"],
                &["xml"],
                "XML with <DiscourseConnective> elements",
            ),
            Self::Candidates => (
                &["candidates"],
                &["csv"],
                "a corrected table from `tag --all --format csv`",
            ),
            Self::Arff => (&["arff"], &["arff"], "a WEKA table of features"),
        }
    }

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        self.facts().0[0]
    }

    /// The other names that it parses from.
    pub fn aliases(self) -> &'static [&'static str] {
        &self.facts().0[1..]
    }

    /// A few words on what it is.
    pub const fn description(self) -> &'static str {
        self.facts().2
    }

    /// The extension of a file in this format; none for one that is a folder.
    pub const fn extension(self) -> Option<&'static str> {
        self.facts().1.first().copied()
    }

    /// Whether it can say which words are connectives.
    pub const fn holds_labels(self) -> bool {
        use Format::*;
        matches!(
            self,
            Conllu | Tok | Fdtb | Pipe | Conll2015 | Inline | Candidates
        )
    }

    /// The format that a file's name suggests. [`read`](crate::read) then tells the kinds of XML, and
    /// of CSV, from one another by their content.
    pub fn of_name(file: &str) -> Option<Self> {
        let name = file_name(file).to_lowercase();
        if conll2015::PARSES
            .iter()
            .chain(&conll2015::RELATIONS)
            .any(|known| name == *known)
        {
            return Some(Self::Conll2015);
        }
        let (_, extension) = name.rsplit_once('.')?;
        Self::ALL
            .into_iter()
            .find(|format| format.facts().1.contains(&extension))
    }

    /// The kind of XML that `text`, or just its start, is. The treebanks have no root element of their
    /// own, so their first sentence tells.
    pub fn of_xml(text: &str) -> Self {
        let mut events = Events::new(text, "");
        let mut parallel = false;
        for _ in 0..500 {
            let Ok(Some(event)) = events.next() else {
                break;
            };
            let Event::Start(element) = event else {
                continue;
            };
            match element.name() {
                inline::ROOT => return Self::Inline,
                "ARTICLE" if text.contains("<SENT") => return Self::Fdtb,
                "SENT" if matches!(events.attributes(&element, ["nb"]), Ok([Some(_)])) => {
                    return Self::Ftb;
                }
                name => parallel |= name.starts_with("Parallel"),
            }
        }
        // Europarl ConcoDisco mixes two languages, and its marks are automatic.
        match !parallel && memchr::memmem::find(text.as_bytes(), b"<DiscourseConnective").is_some()
        {
            true => Self::Inline,
            false => Self::Xml,
        }
    }
}

impl FromStr for Format {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        let is_named = |format: &Self| {
            format
                .facts()
                .0
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            format!(
                "unknown format `{name}`; the formats are {}",
                Self::ALL.map(Self::name).join(", ")
            )
            .into()
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
