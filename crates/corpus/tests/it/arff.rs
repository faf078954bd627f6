use jonction_corpus::arff::{self, Layout};

use crate::fails_with;

const HEADER: &str =
    "% note\n@RELATION 'a b'\n@attribute w {'', 'd\\'abord' ,\"?\",x}\n@Attribute n REAL\n@data\n";

fn values(rows: &str) -> Vec<Vec<Option<String>>> {
    let table = arff::read(&format!("{HEADER}{rows}"), "a").unwrap();
    let row = |row: &[u32]| {
        row.iter()
            .zip(&table.attributes)
            .map(|(&cell, column)| column.value(cell).map(String::from))
            .collect()
    };
    table.rows().map(row).collect()
}

#[test]
fn sparse_and_dense_rows_agree() {
    let dense = values("'d\\'abord', 0 % why\n'',1.5\r\n\n'?',?\n'',1.5");
    assert_eq!(
        dense,
        values("{0 'd\\'abord'}\n{ 1 1.5 }\n{0 '?', 1 ?}\n{ 1 1.5 }")
    );
    assert_eq!(dense[0], [Some("d'abord".into()), Some("0".into())]);
    assert_eq!(dense[2], [Some("?".into()), None]);
}

#[test]
fn values_are_quoted_as_weka_needs() {
    let table = arff::read(&format!("{HEADER}'?',?\n'',0"), "a").unwrap();
    let header =
        "@relation 'a b'\n\n@attribute w {'','d\\'abord','?',x}\n@attribute n numeric\n\n@data\n";
    assert_eq!(
        arff::write(&table, Layout::Dense),
        format!("{header}'?',?\n'',0\n")
    );
    assert_eq!(
        arff::write(&table, Layout::Sparse),
        format!("{header}{{0 '?',1 ?}}\n{{}}\n")
    );
}

#[test]
fn faults_name_their_place() {
    let read = |rows| arff::read(&format!("{HEADER}{rows}"), "a");
    fails_with(read("y,1"), "a:6:1: `y` is not a possible value of `w`");
    fails_with(read("x,one"), "a:6:3: `one` is not a possible value of `n`");
    fails_with(read("x"), "a:6:2: expected a value for `n`");
    fails_with(read("x,1,{2}"), "a:6:4: expected the row to end");
    fails_with(
        read("{2 x}"),
        "a:6:2: expected `}` or a column number below 2",
    );
    fails_with(
        arff::read("@attribute a {b", "a"),
        "a:1:16: expected @relation",
    );
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_table() {
    let text = "@attribute a real\n".repeat(20_000) + "@data\n" + &"{}\n".repeat(20_000);
    fails_with(arff::read(&text, "a"), "a:1:1: too large");
}
