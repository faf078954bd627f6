//! The plain list: one connective a line.

use crate::{Entry, Error, Form, Lexicon, Prior, WordClass};

const COLUMNS: [&str; 5] = ["connective", "variants", "class", "prior", "senses"];

impl Lexicon {
    /// Reads one connective a line, with `…` or `...` between the halves of a two-part one.
    ///
    /// Tabs separate the optional columns `variants`, `class`, `prior` and `senses`, in that order,
    /// and `|` separates several variants or senses. A header, empty lines and lines that start
    /// with `#` are skipped.
    pub fn from_list(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut entries = Vec::new();
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            if line.trim().is_empty() || line.trim_start().starts_with('#') {
                continue;
            }
            let cells: Vec<&str> = line.trim_end().split('\t').map(unquoted).collect();
            let entry = if cells[0].eq_ignore_ascii_case(COLUMNS[0]) {
                check_header(&cells).map(|()| None)
            } else {
                read_entry(&cells).map(Some)
            };
            entries.extend(entry.map_err(|message| Error::Syntax {
                line: index + 1,
                message,
            })?);
        }
        Self::at_least_one(entries)
    }

    /// Writes what [`Lexicon::from_list`] reads.
    pub fn to_list(&self) -> String {
        let mut list = COLUMNS.join("\t") + "\n";
        for entry in &self.entries {
            let forms = entry.forms.iter().map(Form::to_string);
            let variants: Vec<_> = forms.filter(|form| *form != entry.connective).collect();
            let cells = [
                entry.connective.as_str(),
                &variants.join("|"),
                entry.class.map_or("", WordClass::name),
                entry.prior.map_or("", Prior::name),
                &entry.senses.join("|"),
            ];
            list += cells.join("\t").trim_end();
            list.push('\n');
        }
        list
    }

    pub(crate) fn at_least_one(entries: Vec<Entry>) -> Result<Self, Error> {
        if entries.is_empty() {
            return Err(Error::Empty);
        }
        Ok(entries.into_iter().collect())
    }
}

/// Spreadsheets may put quotes around every cell.
fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

fn check_header(cells: &[&str]) -> Result<(), String> {
    let mut named = cells.iter().zip(COLUMNS);
    if named.all(|(cell, column)| cell.eq_ignore_ascii_case(column)) {
        return Ok(());
    }
    Err(format!("the columns are, in order: {}", COLUMNS.join(", ")))
}

fn read_entry(cells: &[&str]) -> Result<Entry, String> {
    if cells.len() > COLUMNS.len() {
        return Err(format!("more than {} columns", COLUMNS.len()));
    }
    if cells[0].contains([';', '|']) || cells[0].replace(", ", " ").contains(',') {
        return Err(format!(
            "`{}` is not one connective: write one a line, and separate columns with tabs",
            cells[0]
        ));
    }
    let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
    let items = |index| {
        cell(index)
            .split('|')
            .map(str::trim)
            .filter(|i| !i.is_empty())
    };
    let mut entry = Entry::new(cells[0]);
    entry.forms.extend(items(1).map(Form::new));
    if entry.forms.iter().any(|form| form.parts.is_empty()) {
        return Err("a connective has no words".into());
    }
    entry.class = choice(cell(2), &WordClass::ALL, WordClass::name)?;
    entry.prior = choice(cell(3), &Prior::ALL, Prior::name)?;
    entry.senses = items(4).map(Into::into).collect();
    Ok(entry)
}

fn choice<T: Copy>(
    cell: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, String> {
    let chosen = all.iter().find(|&&v| name(v).eq_ignore_ascii_case(cell));
    if chosen.is_none() && !cell.is_empty() {
        let names: Vec<_> = all.iter().map(|&value| name(value)).collect();
        return Err(format!("`{cell}` is not one of: {}", names.join(", ")));
    }
    Ok(chosen.copied())
}
