use jonction_corpus::Result;
use jonction_corpus::records::{Columns, read_json_lines, read_sheet};

use crate::fails_with;

fn read(text: &str) -> Result<Vec<String>> {
    let documents = read_sheet(text, "a.csv", &Columns::default())?;
    Ok(documents
        .iter()
        .map(|document| format!("{}={}", document.id, document.text))
        .collect())
}

#[test]
fn every_way_to_save_a_sheet_reads_the_same() {
    for sheet in [
        "id,text\n1,\"Oui, \"\"mais\"\"; non\"\n2,'- Si",
        "\u{feff}sep=;\r\nID; Text \r\n1;\"Oui, \"\"mais\"\"; non\"\r\n;\r\n2;- Si\r\n",
        "Essays, 2024\n\ntext\tid\t\nOui, \"mais\"; non\t1\t\ntext\tid\t\n- Si\t2",
        "id, text\r1, \"Oui, \"\"mais\"\"; non\" \r2,- Si",
    ] {
        assert_eq!(
            read(sheet).unwrap(),
            ["1=Oui, \"mais\"; non", "2=- Si"],
            "{sheet}"
        );
    }
}

#[test]
fn a_lone_column_keeps_its_commas_and_quotes() {
    assert_eq!(
        read("text\nOui, non\n\"Go,\" he said\n\"a\nb\"").unwrap(),
        ["a-1=Oui, non", "a-2=\"Go,\" he said", "a-3=a\nb"]
    );
}

#[test]
fn a_sheet_that_would_lose_text_is_refused() {
    fails_with(
        read("id,text\n1,Oui, non"),
        "a.csv:2:1: this row has 3 cells, and the header 2",
    );
    fails_with(
        read("id,text\n1,\"Oui\n2,Non"),
        "a.csv:2:3: this quoted cell is not closed",
    );
    fails_with(
        read("id,text\n1,Oui\nnon"),
        "a.csv:3:1: this row ends before the column `text`",
    );
    fails_with(
        read("id\ttext\n1\t\"Oui\n2\tNon\""),
        "a.csv:2:3: this quote seems to enclose the next rows",
    );
    fails_with(
        read("text,Text\na,b"),
        "a.csv: two columns are named `text`",
    );
    fails_with(
        read("id;essay\n1;a"),
        "a.csv:1:1: expected a header with `text`; the first row has: id, essay",
    );
}

#[test]
fn json_lines_keep_ids_and_plain_values() {
    let columns = Columns {
        text: Some("Body".into()),
        id: None,
    };
    let read = |text| read_json_lines(text, "a", &columns);
    let documents =
        read("{\"id\": 7, \"body\": \"Oui\", \"age\": 9, \"tags\": []}\n\n{\"Body\": null}")
            .unwrap();
    assert_eq!(
        (&*documents[0].id, &*documents[0].text, &*documents[1].id),
        ("7", "Oui", "a-2")
    );
    assert_eq!(
        Vec::from_iter(&documents[0].metadata),
        [(&"age".into(), &"9".into())]
    );
    fails_with(
        read("{\"text\": \"\"}"),
        "a:1:1: expected the key `Body`; this object has: text",
    );
    fails_with(read("\n{\"body\": é}"), "a:2:10: invalid JSON");
}
