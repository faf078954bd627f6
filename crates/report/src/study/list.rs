//! A study's own list of connectives, with its categories.

use std::collections::HashMap;

use jonction::corpus::spreadsheet;
use jonction_lexicon::{Form, base_spelling};
use jonction_text::{fold, unaccented};

use super::Error;
use crate::Categories;

/// What people call the two columns, in the singular and without accents.
const CONNECTIVE: [&str; 11] = [
    "connective",
    "connecteur",
    "connector",
    "marker",
    "marqueur",
    "form",
    "forme",
    "word",
    "mot",
    "expression",
    "item",
];
const CATEGORY: [&str; 12] = [
    "category",
    "categorie",
    "class",
    "classe",
    "type",
    "group",
    "groupe",
    "function",
    "fonction",
    "relation",
    "sense",
    "sen",
];

/// The connectives that a study is about, and maybe a category for each.
///
/// ```
/// use jonction_report::study::List;
///
/// let list = List::parse("Connecteur;Catégorie\nParce qu’;cause\nmais;opposition\n", "list.csv")?;
/// assert_eq!(list.connectives(), ["parce que", "mais"]);
/// # Ok::<(), jonction_report::study::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    file: String,
    rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Row {
    line: usize,
    connective: String,
    category: Option<String>,
}

/// The cells of a line that is not empty.
type Record = (usize, Vec<String>);

impl List {
    /// Reads a connective a line, each with its category or none with one.
    ///
    /// Cells are separated by commas, semicolons or tabs. Under a header that names them, the two
    /// columns can stand anywhere among others, and what is above the header is left out.
    ///
    /// # Errors
    /// When the list is empty, or when it is not clear which category a connective has.
    pub fn parse(text: &str, file: &str) -> Result<Self, Error> {
        let fail = |line, problem: &str| Error::Unclear {
            file: file.into(),
            line,
            problem: problem.into(),
        };
        let mut records = spreadsheet::rows(text, file)?;
        records.retain(|(_, cells)| !cells[0].starts_with("# "));
        let header = records
            .iter()
            .position(|(_, cells)| column(cells, &CONNECTIVE).is_some());
        let names = header.map_or(&[][..], |at| &records[at].1);
        let body = records[header.map_or(0, |at| at + 1)..]
            .iter()
            .filter(|(_, cells)| cells != names);

        let width = body
            .clone()
            .map(|(_, cells)| cells.len())
            .max()
            .unwrap_or(0);
        let filled = |at: &usize| body.clone().any(|record| cell(record, *at).is_some());
        let mut others: Vec<usize> = (0..width).filter(filled).collect();
        let Some(connectives) = column(names, &CONNECTIVE)
            .or(others.first().copied())
            .filter(filled)
        else {
            return Err(fail(1, "the list holds no connective"));
        };
        others.retain(|&at| at != connectives);
        let categories = column(names, &CATEGORY).filter(filled);
        if categories.is_none() && others.len() > 1 {
            let problem = "which column holds the categories? Put the names `connective` and `category` above the two columns";
            return Err(fail(records[header.unwrap_or(0)].0, problem));
        }
        let categories = categories.or(others.first().copied());

        // The first spelling of a category stands for the others: *Cause* and *cause* are one.
        let mut spellings: HashMap<String, &str> = HashMap::new();
        let mut rows = Vec::new();
        for record in body {
            let line = record.0;
            let connective = cell(record, connectives)
                .ok_or_else(|| fail(line, "this row has no connective"))?;
            let category = categories.map(|at| {
                let problem = || {
                    fail(
                        line,
                        &format!("{connective:?} has no category, but others have one"),
                    )
                };
                let name = cell(record, at).ok_or_else(problem)?;
                Ok::<_, Error>(
                    spellings
                        .entry(fold(name.trim_end_matches('.')))
                        .or_insert(name)
                        .to_string(),
                )
            });
            rows.push(Row {
                line,
                connective: Form::new(&base_spelling(connective)).to_string(),
                category: category.transpose()?,
            });
        }
        Ok(Self {
            file: file.into(),
            rows,
        })
    }

    /// The connectives, in lower case and without elision.
    pub fn connectives(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.connective.clone()).collect()
    }

    /// The category of each connective, under every name that `names_of` gives for its spelling.
    ///
    /// # Errors
    /// When two rows put one connective in different categories.
    pub fn categories(&self, names_of: impl Fn(&str) -> Vec<String>) -> Result<Categories, Error> {
        let mut first_rows: HashMap<String, &Row> = HashMap::new();
        for row in &self.rows {
            for name in names_of(&row.connective) {
                let first = *first_rows.entry(name).or_insert(row);
                if first.category != row.category {
                    let problem = format!(
                        "{:?} is the same connective as {:?} on line {}, which has another category; keep one",
                        row.connective, first.connective, first.line
                    );
                    return Err(Error::Unclear {
                        file: self.file.clone(),
                        line: row.line,
                        problem,
                    });
                }
            }
        }
        Ok(first_rows
            .into_iter()
            .filter_map(|(name, row)| Some((name, row.category.clone()?)))
            .collect())
    }
}

fn cell(record: &Record, column: usize) -> Option<&str> {
    record
        .1
        .get(column)
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}

/// The column whose name has one of these words, the earlier the better.
fn column(cells: &[String], words: &[&str]) -> Option<usize> {
    let names: Vec<String> = cells.iter().map(|cell| unaccented(&fold(cell))).collect();
    words.iter().find_map(|&word| {
        names.iter().position(|name| {
            let name = name.strip_prefix("discourse ").unwrap_or(name);
            name == word || name.strip_suffix('s') == Some(word)
        })
    })
}
