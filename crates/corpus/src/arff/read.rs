//! ARFF text to a table.

use nom::character::complete::usize as number;
use rustc_hash::FxHashMap;

use super::syntax::{Declaration, declaration, value};
use super::{Attribute, Kind, MISSING, Table};
use crate::source::Source;
use crate::{CompactString, Problem, Result};

/// A small sparse file can describe a huge table, so its size is bounded: 1 GiB of cells.
const MAX_CELLS: usize = 1 << 28;

/// Reads dense and sparse rows. A value that a sparse row omits is the column's first nominal
/// value, or zero.
pub fn read(text: &str, file: &str) -> Result<Table> {
    let source = Source::new(text, file);
    let mut lines = source
        .lines()
        .map(str::trim_ascii)
        .filter(|line| !is_end(line));
    let mut table = header(&mut lines, &source)?;
    let mut columns: Vec<Column<'_>> = table.attributes.iter_mut().map(Column::new).collect();
    let lines: Vec<&str> = lines.collect();
    let size = lines.len().saturating_mul(columns.len());
    if size > MAX_CELLS {
        let limit = format!("the table has more than {MAX_CELLS} cells");
        return Err(source.error_at(0, Problem::TooLarge(limit)));
    }
    let mut cells = vec![0; size];
    // Feature tables repeat the same few rows, and copying one is quicker than parsing it.
    let mut seen: FxHashMap<&str, usize> = FxHashMap::default();
    for (index, line) in lines.into_iter().enumerate() {
        let (start, width) = (index * columns.len(), columns.len());
        let first = *seen.entry(line).or_insert(start);
        if first < start {
            cells.copy_within(first..first + width, start);
            continue;
        }
        let row = &mut cells[start..start + width];
        let rest = match line.strip_prefix('{') {
            Some(entries) => sparse_row(entries, row, &mut columns, &source)?,
            None => dense_row(line, row, &mut columns, &source)?,
        };
        if !is_end(rest.trim_ascii_start()) {
            let problem = format!("expected the row to end after {width} values, with no weight");
            return Err(source.error(rest, problem));
        }
    }
    table.cells = cells;
    Ok(table)
}

fn is_end(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('%')
}

fn header<'a>(lines: &mut impl Iterator<Item = &'a str>, source: &Source<'_>) -> Result<Table> {
    const EXPECTED: &str =
        "expected @relation, @data, or @attribute with a name and {values}, numeric or string";
    let mut table = Table::default();
    for line in lines {
        match declaration(line).map_err(|error| source.nom_error(error, EXPECTED))? {
            (rest, _) if !is_end(rest.trim_ascii_start()) => {
                return Err(source.error(rest, "expected the line to end"));
            }
            (_, Declaration::Relation(name)) => table.relation = name,
            (_, Declaration::Attribute(attribute)) => table.attributes.push(attribute),
            (_, Declaration::Data) if table.attributes.is_empty() => {
                return Err(source.error(line, "expected an @attribute before @data"));
            }
            (_, Declaration::Data) => return Ok(table),
        }
    }
    Err(source.error_at(source.text.len(), "the file ends before @data"))
}

fn dense_row<'a>(
    mut rest: &'a str,
    row: &mut [u32],
    columns: &mut [Column<'_>],
    source: &Source<'_>,
) -> Result<&'a str> {
    for (index, (cell, column)) in row.iter_mut().zip(columns).enumerate() {
        if index > 0 {
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        (rest, *cell) = column.cell(rest, source)?;
    }
    Ok(rest)
}

fn sparse_row<'a>(
    mut rest: &'a str,
    row: &mut [u32],
    columns: &mut [Column<'_>],
    source: &Source<'_>,
) -> Result<&'a str> {
    loop {
        rest = rest.trim_ascii_start();
        if let Some(after) = rest.strip_prefix('}') {
            return Ok(after);
        }
        let Some((after, index)) = number::<_, ()>(rest)
            .ok()
            .filter(|&(_, index)| index < row.len())
        else {
            let problem = format!("expected `}}` or a column number below {}", row.len());
            return Err(source.error(rest, problem));
        };
        (rest, row[index]) = columns[index].cell(after, source)?;
        rest = rest.strip_prefix(',').unwrap_or(rest);
    }
}

struct Column<'t> {
    attribute: &'t mut Attribute,
    indices: FxHashMap<CompactString, u32>,
}

impl<'t> Column<'t> {
    fn new(attribute: &'t mut Attribute) -> Self {
        // Index 0 is what a sparse row omits.
        match attribute.kind {
            Kind::Nominal => {}
            Kind::Numeric => attribute.values.push("0".to_owned()),
            Kind::String => attribute.values.push(String::new()),
        }
        let indices = attribute
            .values
            .iter()
            .map(CompactString::new)
            .zip(0..)
            .collect();
        Self { attribute, indices }
    }

    fn cell<'a>(&mut self, input: &'a str, source: &Source<'_>) -> Result<(&'a str, u32)> {
        let input = input.trim_ascii_start();
        let Attribute { name, kind, values } = &mut *self.attribute;
        let (rest, value) = value(input)
            .map_err(|error| source.nom_error(error, &format!("expected a value for `{name}`")))?;
        if value == "?" && input.starts_with('?') {
            return Ok((rest, MISSING));
        }
        if let Some(&index) = self.indices.get(&*value) {
            return Ok((rest, index));
        }
        if *kind == Kind::Nominal || (*kind == Kind::Numeric && value.parse::<f64>().is_err()) {
            return Err(source.error(
                input,
                format!("`{value}` is not a possible value of `{name}`"),
            ));
        }
        let index = values.len() as u32;
        self.indices.insert(CompactString::new(&value), index);
        values.push(value.into_owned());
        Ok((rest, index))
    }
}
