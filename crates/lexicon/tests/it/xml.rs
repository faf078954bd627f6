use jonction_lexicon::Lexicon;
use proptest::prelude::*;

const LEXCONN: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<liste>
  <connecteur cat="csu" relations="contrast"><forme>
    tandis
    que </forme><forme>tandis qu&apos;</forme><exemple>Il lit tandis que je dors.</exemple></connecteur>
  <connecteur cat="csu" relations="background,unknown"><forme>tandis que</forme></connecteur>
</liste>"#;

const DIMLEX: &str = r#"<!DOCTYPE dimlex SYSTEM "dimlex.dtd">
<dimlex><entry word="né (... né)">
  <orths>
    <orth canonical="0"><part>nè</part><part>nè</part></orth>
    <orth canonical="1"><part>Né</part><part>né</part></orth>
  </orths>
  <syn><cat>coordinating</cat>
    <sem><pdtb3_relation freq="2" sense="Comparison:Contrast"/></sem>
    <sem><pdtb3_relation freq="10" sense="Expansion:Conjunction"/></sem>
  </syn>
</entry></dimlex>"#;

fn rows(xml: &str) -> Vec<String> {
    let lexicon = Lexicon::read(xml.as_bytes(), "a.xml").unwrap();
    lexicon.to_list().lines().skip(1).map(Into::into).collect()
}

#[test]
fn lexconn_entries_of_one_form_are_merged() {
    assert_eq!(
        rows(LEXCONN),
        ["tandis que\ttandis qu'\tsubordinator\t\tcontrast|background"]
    );
}

#[test]
fn dimlex_gives_parts_and_senses_by_frequency() {
    assert_eq!(
        rows(DIMLEX),
        ["né … né\tnè … nè\tcoordinator\t\tExpansion.Conjunction|Comparison.Contrast"]
    );
}

#[test]
fn errors_name_the_file_and_the_place() {
    let message = |text: &str, file| {
        Lexicon::read(text.as_bytes(), file)
            .unwrap_err()
            .to_string()
    };
    assert!(message("\n<TEI/>", "a.xml").starts_with("a.xml:2:1: expected LEXCONN"));
    assert_eq!(
        message("<dimlex/>", "a.xml"),
        "a.xml: the lexicon lists no connective"
    );
    assert!(message("et\nou\t\tverb", "a.txt").starts_with("a.txt:2:1: `verb`"));
}

#[test]
#[ignore = "needs the corpora"]
fn reads_the_published_lexicons() {
    let folder = std::path::PathBuf::from(std::env::var_os("JONCTION_DATA").unwrap());
    for (file, at_least, known) in [
        ("Lexconn_v2.1.xml", 328, "parce que"),
        ("lexconn_d.xml", 300, "parce que"),
        ("en_dimlex.xml", 100, "either … or"),
        ("lico_d.xml", 150, "perché"),
    ] {
        let bytes = std::fs::read(folder.join("lexicons").join(file)).unwrap();
        let entries = Lexicon::read(&bytes, file).unwrap().entries;
        assert!(entries.len() >= at_least, "{file}: {}", entries.len());
        assert!(
            entries.iter().any(|entry| entry.connective == known),
            "{file}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_damaged_file_is_refused_or_still_usable(
        xml in prop::sample::select(&[LEXCONN, DIMLEX][..]),
        file in prop::sample::select(&["a.xml", "a.txt"][..]),
        at in any::<prop::sample::Index>(),
        cut in 0..30usize,
        inserted in "[<>/a-z\t|. ]{0,6}",
    ) {
        let mut bytes = xml.as_bytes().to_vec();
        let at = at.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + cut), inserted.bytes());
        if let Ok(lexicon) = Lexicon::read(&bytes, file) {
            prop_assert!(lexicon.entries.iter().all(|entry| !entry.forms.is_empty()));
            prop_assert!(jonction_lexicon::Matcher::new(&lexicon).is_ok());
        }
    }
}
