//! A table to ARFF text.

use super::syntax::is_special;
use super::{Attribute, Kind, Table};

/// How rows are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Every value.
    Dense,
    /// Only the values that are not a column's first nominal value, or zero.
    Sparse,
}

/// The table as WEKA reads it.
pub fn write(table: &Table, layout: Layout) -> String {
    let spell = |attribute: &Attribute| attribute.values.iter().map(|value| quote(value)).collect();
    let spellings: Vec<Vec<String>> = table.attributes.iter().map(spell).collect();
    let mut text = format!("@relation {}\n\n", quote(&table.relation));
    for (attribute, values) in table.attributes.iter().zip(&spellings) {
        let kind = match attribute.kind {
            Kind::Nominal => format!("{{{}}}", values.join(",")),
            Kind::Numeric => "numeric".to_owned(),
            Kind::String => "string".to_owned(),
        };
        text.push_str(&format!("@attribute {} {kind}\n", quote(&attribute.name)));
    }
    text.push_str("\n@data\n");
    let sparse = layout == Layout::Sparse;
    let prefixes: Vec<String> = (0..spellings.len())
        .map(|column| {
            if sparse {
                format!("{column} ")
            } else {
                String::new()
            }
        })
        .collect();
    for row in table.rows() {
        text.push_str(if sparse { "{" } else { "" });
        let mut separator = "";
        for (column, (&cell, attribute)) in row.iter().zip(&table.attributes).enumerate() {
            if !(sparse && is_implied(attribute, cell)) {
                let value = spellings[column]
                    .get(cell as usize)
                    .map_or("?", String::as_str);
                text.extend([separator, &prefixes[column], value]);
                separator = ",";
            }
        }
        text.push_str(if sparse { "}\n" } else { "\n" });
    }
    text
}

fn is_implied(attribute: &Attribute, cell: u32) -> bool {
    match attribute.kind {
        Kind::Nominal => cell == 0,
        Kind::Numeric => attribute.value(cell) == Some("0"),
        Kind::String => false,
    }
}

fn quote(value: &str) -> String {
    if !matches!(value, "" | "?") && !value.bytes().any(|byte| is_special(byte) || byte == b'\\') {
        return value.to_owned();
    }
    let mut quoted = String::from('\'');
    for character in value.chars() {
        match character {
            '\n' => quoted.push_str("\\n"),
            '\r' => quoted.push_str("\\r"),
            '\t' => quoted.push_str("\\t"),
            '\'' | '\\' => quoted.extend(['\\', character]),
            _ => quoted.push(character),
        }
    }
    quoted + "'"
}
