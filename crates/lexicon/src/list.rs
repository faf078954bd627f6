//! The plain list: one connective a line.

use jonction_corpus::spreadsheet;

use crate::{Entry, Error, Form, Lexicon, Prior, WordClass};

const COLUMNS: [&str; 5] = ["connective", "variants", "class", "prior", "senses"];
const MAX_TITLE_ROWS: usize = 5;
const TOO_MANY_CELLS: &str = "too many cells: write one connective a line, in quotes if it holds a \
    comma, and give any other columns a header";

impl Lexicon {
    /// Reads one connective a line, with `…` or `...` between the halves of a two-part one.
    ///
    /// Tabs separate the optional columns `variants`, `class`, `prior` and `senses`, and `|`
    /// separates several variants or senses. Under a header that has `connective`, the columns may
    /// come in any order, and commas or semicolons may separate them. `#` starts a comment line.
    pub fn from_list(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let lines = text.split_inclusive(['\n', '\r']);
        let is_comment = |line: &str| line.trim_start().starts_with('#');
        let text: String = lines
            .map(|line| {
                if is_comment(line) {
                    line.trim_start_matches(|c| c != '\n' && c != '\r')
                } else {
                    line
                }
            })
            .collect();
        let rows = spreadsheet::rows(&text, "").map_err(|error| Error::Syntax {
            line: error.position.map_or(1, |position| position.line),
            message: error.problem.to_string(),
        })?;
        let column = |cells: &[String], name| {
            cells
                .iter()
                .position(|cell| cell.eq_ignore_ascii_case(name))
        };
        let is_header = |cells: &[String]| column(cells, COLUMNS[0]).is_some();
        let header = rows
            .iter()
            .take(MAX_TITLE_ROWS + 1)
            .position(|(_, cells)| is_header(cells));
        let (columns, width) = match header.map(|index| &rows[index].1) {
            Some(names) => (COLUMNS.map(|name| column(names, name)), names.len()),
            None if text.contains('\t') => (std::array::from_fn(Some), COLUMNS.len()),
            None => (std::array::from_fn(Some), 1),
        };
        let entries = rows[header.unwrap_or(0)..]
            .iter()
            .filter(|(_, cells)| !is_header(cells));
        let entries = entries.map(|(line, cells)| {
            let cell = |column: Option<usize>| {
                column.and_then(|c| cells.get(c)).map_or("", String::as_str)
            };
            let entry = match cells.iter().skip(width).any(|cell| !cell.is_empty()) {
                true => Err(TOO_MANY_CELLS.into()),
                false => read_entry(columns.map(cell)),
            };
            entry.map_err(|message| Error::Syntax {
                line: *line,
                message,
            })
        });
        Self::at_least_one(entries.collect::<Result<_, _>>()?)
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

fn read_entry([connective, variants, class, prior, senses]: [&str; 5]) -> Result<Entry, String> {
    let mut entry = Entry::new(connective);
    entry.forms.extend(items(variants).map(Form::new));
    if entry.forms.iter().any(|form| form.parts.is_empty()) {
        return Err("a connective has no words".into());
    }
    entry.class = choice(class, &WordClass::ALL, WordClass::name)?;
    entry.prior = choice(prior, &Prior::ALL, Prior::name)?;
    entry.senses = items(senses).map(Into::into).collect();
    Ok(entry)
}

fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('|')
        .map(str::trim)
        .filter(|item| !item.is_empty())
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
