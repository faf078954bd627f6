use jonction_lexicon::{Error, Form, Lexicon, Prior, WordClass};

const LIST: &str = "connective\tvariants\tclass\tprior\tsenses
# Conditions
si\tsi ... alors\tsubordinator\tsometimes\tContingency.Condition|Comparison.Contrast

d'où
";

#[test]
fn reads_every_column() {
    let entries = Lexicon::from_list(LIST).unwrap().entries;
    assert_eq!(entries.len(), 2);
    assert_eq!(entries[0].forms[1].parts, ["si", "alors"]);
    assert_eq!(entries[0].class, Some(WordClass::Subordinator));
    assert_eq!(entries[0].prior, Some(Prior::Sometimes));
    assert_eq!(entries[0].senses[1], "Comparison.Contrast");
    assert_eq!(entries[1].forms, [Form::new("d'où")]);
}

#[test]
fn reads_a_list_however_it_was_saved() {
    let clean = Lexicon::from_list(LIST).unwrap();
    for saved in [
        format!("\u{feff}{}", LIST.replace('\n', "\r\n")),
        LIST.replace('\n', "\r"),
        LIST.replace("d'où", "\"D’ou\u{300}\"\t\t"),
        format!("My list\n\n{}", LIST.replace('\t', ";")),
        clean.to_list(),
    ] {
        assert_eq!(Lexicon::from_list(&saved).as_ref(), Ok(&clean), "{saved:?}");
    }
}

#[test]
fn errors_name_the_line() {
    let message = |list| Lexicon::from_list(list).unwrap_err().to_string();
    assert!(message("et\nmais\t\tverb").starts_with("line 2: `verb` is not one of: coord"));
    assert!(message("et\n\nmais;;coordinator").starts_with("line 3: too many cells"));
    assert_eq!(Lexicon::from_list("# nothing\n"), Err(Error::Empty));
}

#[test]
fn a_header_names_the_columns() {
    let lexicon = Lexicon::from_list("Senses,note,Connective\nReason,rare,car").unwrap();
    assert_eq!(lexicon.to_list().lines().nth(1), Some("car\t\t\t\tReason"));
}
