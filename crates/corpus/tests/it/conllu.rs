use jonction_corpus::{Document, Label, ReadOptions, conllu, decode, encode_like, encoding_named};

use crate::{fails_with, labels, surfaces};

/// Expands lines of `number form [misc]` to ten columns.
fn file(lines: &str) -> String {
    let line = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [number, form, ref misc @ ..] if number != "#" => {
            format!(
                "{number}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{}\n",
                misc.first().unwrap_or(&"_")
            )
        }
        _ => format!("{line}\n"),
    };
    lines.lines().map(line).collect()
}

fn read(lines: &str) -> Vec<Document> {
    conllu::read(&file(lines), "a.conllu").unwrap()
}

#[test]
fn fused_words_share_a_span_unless_they_spell_it() {
    let documents = read(
        "# text = Du  vin, don't\n1-2 Du\n1 De\n2 le\n3 vin\n3.1 est\n4 ,\n5-6 don't\n5 do\n6 n't",
    );
    assert_eq!(documents[0].text, "Du  vin, don't");
    assert_eq!(surfaces(&documents[0]), "Du|Du|vin|,|do|n't");
}

#[test]
fn text_comes_from_the_words_when_the_comment_is_missing_or_wrong() {
    let documents = read("1 Oui SpaceAfter=No\n2 .\n\n# text = Autre chose\n1 Non\n2 !");
    assert_eq!(documents[0].text, "Oui.\n\nNon !");
    assert_eq!(documents[0].id, "a");
}

#[test]
fn documents_have_ids_and_metadata() {
    let documents =
        read("# newdoc id = x\n# meta::genre = a = b\n1 a\n2 b\n\n# newdoc\n# sent_id = s\n1 c");
    assert_eq!((&*documents[0].id, &*documents[1].id), ("x", "a-2"));
    assert_eq!(documents[0].metadata["genre"], "a = b");
    assert!(documents[0].unsegmented && !documents[1].unsegmented);
}

#[test]
fn both_years_marks_are_read_and_other_tasks_are_not() {
    for (begin, inside) in [("Conn=B-conn", "Conn=I-conn"), ("Seg=B-Conn", "Seg=I-Conn")] {
        let lines = format!(
            "1 and {begin}\n2 as {begin}\n3 if {inside}\n4 it Seg=B-seg|MSeg=B-conn\n5 so {inside}"
        );
        assert_eq!(labels(&read(&lines)[0]), ["and", "as if", "so"]);
    }
}

#[test]
fn gum_relations_count_words_through_the_document() {
    let relations = "PDTB=Implicit:X:so:_:1:2;Explicit:A:if:2,4-5:_:_;Explicit:B:if:2,4-5:_:_;Explicit:C:by:_:_:_";
    let documents = read(&format!("1 Hi\n\n1 If {relations}\n2 so\n3 well\n4 then"));
    assert_eq!(labels(&documents[0]), ["If … well then=A+B"]);
}

#[test]
fn marks_decide_where_relations_disagree() {
    let documents = read(
        "1 so Conn=O|PDTB=Explicit:A:so:1:_:_\n2 but Conn=B-conn|PDTB=Explicit:B:but:2:_:_\n3 or Conn=B-conn",
    );
    assert_eq!(labels(&documents[0]), ["but=B", "or"]);
}

#[test]
fn a_head_outside_the_sentence_is_dropped() {
    let text = "1\ta\t_\tX\t_\t_\t2\tdep\t_\t_\n2\tb\t_\tX\t_\t_\t66\tdep\t_\t_";
    let documents = conllu::read(text, "a").unwrap();
    assert_eq!(
        Vec::from_iter(documents[0].tokens().map(|token| token.head)),
        [Some(1), None]
    );
}

#[test]
fn faults_name_their_place() {
    let read = |text: &str| conllu::read(text, "a");
    fails_with(
        read("# é\r\n1 Oui _ _"),
        "a:2:1: expected 10 columns separated by tabs, found 1",
    );
    fails_with(
        read(&file("1 a\n3 b")),
        "a:2:1: expected word 2, found word 3",
    );
    fails_with(read(&file("1 é Conn=yes")), "a:1:19: expected Conn=B-conn");
    fails_with(
        read(&file("1 a PDTB=Explicit:A:a:9:_:_")),
        "a:1:33: expected sense:connective:words",
    );
}

#[test]
fn relabelling_changes_only_the_marks() {
    let before = "# x\n1 À A=1|Seg=B-Conn|Z=2\n2 cause\n3-4 du SpaceAfter=No\n3 de A=1\n4 le Conn=B-conn\n4.1 e";
    let after = "# x\n1 À A=1|Conn=B-conn|Z=2\n2 cause Conn=I-conn\n3-4 du SpaceAfter=No\n3 de A=1|Conn=I-conn\n4 le Conn=O\n4.1 e";
    let windows = |lines| file(lines).trim_end().replace('\n', "\r\n");
    let utf_16 = |text: String| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let original = utf_16(windows(before));
    let text = decode(&original, encoding_named("latin-1").ok(), "a").unwrap();
    let mut documents = conllu::read(&text, "a").unwrap();
    documents[0].labels = vec![Label::at(0.."À cause du".len())];
    let relabelled = conllu::relabel(&text, "a", &documents).unwrap();
    assert_eq!(
        encode_like(&original, None, &relabelled),
        utf_16(windows(after))
    );
    fails_with(
        conllu::relabel(&text, "a", &read("1 a")),
        "a: the labelled documents have other words",
    );
}

#[test]
fn blanked_documents_are_left_out_and_said_to_be() {
    let blanked = "# newdoc id = b\n1 ___\n2 _\n\n";
    let read = |lines: &str| {
        jonction_corpus::read(file(lines).as_bytes(), "a.tok", &ReadOptions::default())?
            .without_blanked("a.tok")
    };
    fails_with(
        read(blanked),
        "a.tok: the text is blanked out with underscores",
    );
    let corpus = read(&format!("{blanked}# newdoc id = c\n1 snake_case\n2 ____")).unwrap();
    assert_eq!(corpus.documents[0].id, "c");
    assert!(corpus.notes[0].starts_with("a.tok: left out 1 of 2 documents"));
}
