use jonction_corpus::{Document, Format, ReadOptions, Result, read};

use crate::{fails_with, labels};

const TAGGED: &str = r#"file,sentence,start,end,text,connective,discourse,probability,sense,continues,left,right
a.txt,2,1002,1004,Si,si,true,0.91,Cond,,'- ," l'eau et le vent montent, alors on part."
a.txt,2,1011,1013,et,et,false,0.02,,,'- Si l'eau ," le vent montent, alors on part."
a.txt,2,1031,1036,alors,si,true,0.88,Cond,1002,"'- Si l'eau et le vent montent, ", on part.
a.txt,10,2000,2009,Parce qu',parce que,true,0.99,Cause,,,il pleut.
b.txt,1,5,9,donc,donc,true,0.7,Result,,Viens ,.
"#;

fn documents(sheet: &str) -> Result<Vec<Document>> {
    let corpus = read(sheet.as_bytes(), "c.csv", &ReadOptions::default())?;
    assert_eq!(corpus.format, Format::Candidates);
    Ok(corpus.documents)
}

fn edited(from: &str, to: &str) -> Result<Document> {
    assert!(TAGGED.contains(from));
    Ok(documents(&TAGGED.replace(from, to))?.remove(0))
}

#[test]
fn a_french_spreadsheet_changes_nothing() {
    let saved = "\u{feff}sep=;\r
Text;file;sentence;start;connective;discourse;probability;sense;continues;left;right;mes notes\r
donc;b.txt;1;5;donc;1;0,7;Result;;Viens;.\r
alors;a.txt;2;1 031;si;VRAI;0,88;Cond;1002,00;- Si l'eau et le vent montent,;on part.;ok\r
Parce qu';a.txt;10;2 000;parce que;TRUE;0,99;Cause ;;;il pleut.\r
;;;;;;;;;;\r
et;a.txt;2;1 011;et;FAUX;2%;;;'- Si l'eau;le vent montent, alors on part.\r
Si;a.txt;2;1 002;si;VRAI;0,91;Cond;;'-;l'eau et le vent montent, alors on part.";
    let original = documents(TAGGED).unwrap();
    assert_eq!(
        original[0].text,
        "- Si l'eau et le vent montent, alors on part.\n\nParce qu'il pleut."
    );
    assert_eq!(labels(&original[0]), ["Si … alors=Cond", "Parce qu'=Cause"]);
    assert_eq!(
        (&*original[1].id, &*original[1].text),
        ("b.txt", "Viens donc.")
    );
    assert_eq!(documents(saved).unwrap(), original);
}

#[test]
fn corrections_are_taken() {
    assert_eq!(
        labels(&edited("si,true,0.91", "si,false,0.91").unwrap())[0],
        "alors=Cond"
    );
    assert_eq!(labels(&edited("false,0.02", "true,0.02").unwrap())[1], "et");
    assert_eq!(
        labels(&edited("Cause", "Other").unwrap())[1],
        "Parce qu'=Other"
    );
}

#[test]
fn a_deleted_row_is_no_negative_example() {
    let document = edited(TAGGED.lines().nth(2).unwrap(), "").unwrap();
    assert_eq!(&document.text[11..13], "et");
    assert!(document.is_judged(&(2..4)) && !document.is_judged(&(11..13)));
    assert!(documents(TAGGED).unwrap()[0].is_judged(&(11..13)));
}

#[test]
fn an_unclear_correction_is_refused() {
    fails_with(
        edited("false,0.02,", "false,0.02,Conj"),
        "c.csv:3:1: `et` was given the sense Conj, but `discourse` is still false",
    );
    fails_with(
        edited("false", "maybe"),
        "c.csv:3:1: expected true or false under `discourse`, found `maybe`",
    );
    let doubled = format!("{TAGGED}b.txt,1,5,9,donc,donc,false,0.7,,,Viens ,.");
    fails_with(
        documents(&doubled),
        "c.csv:7:1: another row has the same words",
    );
}

#[test]
fn edges_change_by_moving_words_and_not_by_retyping() {
    let moved = TAGGED
        .replace(",alors,si,", ",alors on,si,")
        .replace(", on part.\n", ", part.\n");
    assert_eq!(
        labels(&documents(&moved).unwrap()[0])[0],
        "Si … alors on=Cond"
    );
    fails_with(
        edited(",donc,donc,", ",Viens donc,donc,"),
        "c.csv:6:1: `text` was edited",
    );
    fails_with(
        edited(",alors,si,", ",ainsi que,si,"),
        "c.csv:4:1: `text` was edited",
    );
}

#[test]
fn a_table_that_lost_a_column_is_not_taken_for_documents() {
    fails_with(
        edited(",left,", ",gauche,"),
        "c.csv:1:1: expected a header with `text`, `discourse`, `left`",
    );
}
