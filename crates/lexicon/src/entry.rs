//! What a lexicon holds.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The connectives of a language.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lexicon {
    /// One entry per connective.
    pub entries: Vec<Entry>,
}

/// A connective, with all its spellings.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The name that all its forms share.
    pub connective: String,
    /// Its forms. Elided, contracted and unaccented spellings follow from them and need no listing.
    pub forms: Vec<Form>,
    /// How it attaches to its clause.
    pub class: Option<WordClass>,
    /// The relations that it can signal, the likeliest first.
    pub senses: Vec<String>,
    /// How often its forms are connectives when they occur.
    pub prior: Option<Prior>,
}

/// One way to write a connective.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// Its runs of adjacent words: one for *parce que*, two for *if … then*.
    pub parts: Vec<String>,
}

/// How a connective attaches to its clause.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum WordClass {
    /// It stands between equals: *mais*, *and*.
    Coordinator,
    /// It heads a finite clause: *parce que*, *although*.
    Subordinator,
    /// It heads an infinitive or a gerund: *afin de*, *without*.
    Preposition,
    /// It ties its clause to what came before: *pourtant*, *however*.
    Adverbial,
}

/// How often a form is a connective when it occurs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Prior {
    /// About two times in three, or more.
    Usually,
    /// Between the other two.
    Sometimes,
    /// About one time in six, or less.
    Rarely,
}

impl WordClass {
    /// Every class.
    pub const ALL: [Self; 4] = [
        Self::Coordinator,
        Self::Subordinator,
        Self::Preposition,
        Self::Adverbial,
    ];

    /// Its name in a list.
    pub fn name(self) -> &'static str {
        match self {
            Self::Coordinator => "coordinator",
            Self::Subordinator => "subordinator",
            Self::Preposition => "preposition",
            Self::Adverbial => "adverbial",
        }
    }
}

impl Prior {
    /// Every prior.
    pub const ALL: [Self; 3] = [Self::Usually, Self::Sometimes, Self::Rarely];

    /// Its name in a list.
    pub fn name(self) -> &'static str {
        match self {
            Self::Usually => "usually",
            Self::Sometimes => "sometimes",
            Self::Rarely => "rarely",
        }
    }
}

impl Entry {
    /// An entry whose only form is its name, where `…` or `...` separates parts.
    pub fn new(connective: &str) -> Self {
        let form = Form::new(connective);
        Self {
            connective: form.to_string(),
            forms: vec![form],
            ..Self::default()
        }
    }
}

impl Form {
    /// Folds `text`, and cuts it into parts at `…` or `...`.
    pub fn new(text: &str) -> Self {
        let folded = jonction_text::fold(text);
        let parts = folded.split("...").map(str::trim);
        Self {
            parts: parts.filter(|p| !p.is_empty()).map(Into::into).collect(),
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.parts.join(" … "))
    }
}

/// Entries that share a name become one, in the place of the first.
impl FromIterator<Entry> for Lexicon {
    fn from_iter<I: IntoIterator<Item = Entry>>(iter: I) -> Self {
        let mut places = rustc_hash::FxHashMap::default();
        let mut entries: Vec<Entry> = Vec::new();
        for entry in iter {
            let place = *places.entry(entry.connective.clone()).or_insert_with(|| {
                entries.push(Entry {
                    connective: entry.connective,
                    ..Entry::default()
                });
                entries.len() - 1
            });
            let merged = &mut entries[place];
            merged.class = merged.class.or(entry.class);
            merged.prior = merged.prior.or(entry.prior);
            add_new(&mut merged.forms, entry.forms);
            add_new(&mut merged.senses, entry.senses);
        }
        Self { entries }
    }
}

fn add_new<T: PartialEq>(known: &mut Vec<T>, more: Vec<T>) {
    for item in more {
        if !known.contains(&item) {
            known.push(item);
        }
    }
}
