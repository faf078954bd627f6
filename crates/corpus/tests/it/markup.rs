use jonction_corpus::{Format, Problem, ReadOptions, docx, inline, read, xml};

use crate::{docx as archive, fails_with, labels};

const PARALLEL: &str = r#"<DOCUMENT><ParallelChunk><en>So.</en><fr><DiscourseConnective>À</DiscourseConnective> Paris,
  <A> <DiscourseConnective sense="S">donc</DiscourseConnective> </A> &amp; <![CDATA[<x>]]></fr></ParallelChunk></DOCUMENT>"#;

#[test]
fn a_parallel_corpus_needs_its_element_named() {
    let mut options = ReadOptions::default();
    let read = |options: &ReadOptions| read(PARALLEL.as_bytes(), "a.XML", options);
    fails_with(
        read(&options),
        "a.XML: found no <p> element; name those that hold the text with --element. The file has: A, DOCUMENT",
    );
    options.elements.push("fr".into());
    let document = &read(&options).unwrap().documents[0];
    assert_eq!(
        (&*document.text, document.labels.len()),
        ("À Paris, donc & <x>", 0)
    );
    options.format = Some(Format::Inline);
    assert_eq!(labels(&read(&options).unwrap().documents[0]), ["donc=S"]);
}

#[test]
fn tei_gives_the_text_that_a_reader_sees() {
    let tei = r#"<t:TEI><t:teiHeader><t:p>No</t:p></t:teiHeader><t:p>Ce<t:lb break="no"/>
        pendant<t:note>Une <t:p>note</t:p></t:note>, <t:del>non</t:del>il <t:choice><t:sic>pleu</t:sic><t:corr>pleut</t:corr></t:choice>.</t:p>
        <t:p/><t:head>No</t:head><t:p>Fin</t:p></t:TEI>"#;
    assert_eq!(
        xml::read(tei, "a", &[]).unwrap().text,
        "Cependant, il pleu.\n\nUne note\n\nFin"
    );
}

#[test]
fn tei_words_stay_apart() {
    let tei = r#"<TEI><p><s><w>Il</w><w>dort</w><pc>,</pc><w>mais</w><w>l’</w><w>eau</w> <w>coule</w></s><s><w
        join="right">Ce</w><w>pen</w><w join="left">dant</w><w><w>par</w><w>fois</w></w></s></p></TEI>"#;
    assert_eq!(
        xml::read(tei, "a", &[]).unwrap().text,
        "Il dort, mais l’eau coule Cependant parfois"
    );
}

#[test]
fn verse_is_not_left_out_in_silence() {
    let notes = |body: &str, elements: &[&str]| {
        let options = ReadOptions {
            elements: elements.iter().map(|&name| name.into()).collect(),
            ..ReadOptions::default()
        };
        let tei = format!("<TEI>{body}</TEI>");
        read(tei.as_bytes(), "a.xml", &options).unwrap().notes
    };
    let play = "<p>Préface</p><sp><l>Mais il part.</l></sp>";
    assert!(notes(play, &[])[0].ends_with("add --element p,l"));
    assert!(notes(play, &["p"]).is_empty());
    assert!(notes("<p>Il dit : <l>Mais il part.</l></p>", &[]).is_empty());
}

#[test]
fn xml_faults_name_their_place() {
    let read = |text| xml::read(text, "a", &[]);
    fails_with(
        read("<d>\n <p>Coupé"),
        "a:2:2: this element is never closed",
    );
    fails_with(read("<d><p>é</q></d>"), "a:1:8: invalid XML");
    fails_with(
        read("<!DOCTYPE d [<!ENTITY e 'x'>]><p>&e;</p>"),
        "a:1:34: unknown entity `&e;`",
    );
    fails_with(read("Plain text"), "a:1:1: this is not XML");
}

#[test]
fn inline_marks_need_no_attributes() {
    let text = "<t><p><DiscourseConnective id='a'>If</DiscourseConnective> so,</p><p><DiscourseConnective continues='a'>then</DiscourseConnective></p></t>";
    assert_eq!(Format::of_xml(text), Format::Inline);
    assert_eq!(
        labels(&inline::read(text, "a", &[]).unwrap()[0]),
        ["If … then"]
    );
}

#[test]
fn word_documents_are_read_with_changes_accepted() {
    let body = r#"<w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr><w:r><w:t>Par</w:t></w:r> <w:r><w:t xml:space="preserve">ce </w:t></w:r>
        <w:del><w:r><w:delText>non</w:delText><w:tab/></w:r></w:del><w:ins><w:r><w:t>que</w:t><w:tab/><w:t>a</w:t><w:br/><w:t>b</w:t></w:r></w:ins>
        <w:r><w:instrText>PAGE</w:instrText></w:r></w:p><w:p/>
        <w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>peut</w:t><w:noBreakHyphen/></w:r></w:p>
        <w:p><w:r><w:t>être</w:t><mc:Choice><w:p><w:t>Boîte</w:t></w:p></mc:Choice><mc:Fallback><w:p><w:t>Boîte</w:t></w:p></mc:Fallback></w:r></w:p>"#;
    assert_eq!(
        docx::read(&archive(body), "a.docx").unwrap().text,
        "Parce que\ta\nb\n\nBoîte\n\npeut-être"
    );
}

#[test]
fn a_word_document_that_is_cut_or_too_large_is_refused() {
    let mut bytes = archive("<w:p/>");
    fails_with(
        docx::read(&bytes[..bytes.len() / 2], "a"),
        "a: this is not a whole .docx file",
    );
    let directory = bytes
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    bytes[directory + 24..][..4].copy_from_slice(&(docx::MAX_UNPACKED as u32 + 1).to_le_bytes());
    assert!(matches!(
        docx::read(&bytes, "a").unwrap_err().problem,
        Problem::TooLarge(_)
    ));
}
