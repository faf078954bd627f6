use jonction::corpus::conllu;
use jonction::{Error, Language, Tagger, detect_language};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// `marked` has square brackets around each connective.
#[track_caller]
fn check(tagger: &Tagger, marked: &str) {
    let text = marked.replace(['[', ']'], "");
    let mut found = text.clone();
    for connective in tagger.tag(&text).iter().rev() {
        found.insert(connective.span.end, ']');
        found.insert(connective.span.start, '[');
    }
    assert_eq!(found, marked);
}

#[test]
fn french_connectives_and_look_alikes() {
    let french = Tagger::french();
    check(
        &french,
        "Paul et Marie sont sortis [parce qu']il faisait beau, [et] ils ont couru.",
    );
    check(&french, "[Si] tu pars, je pars. Il est si grand !");
    check(
        &french,
        "Il se lève [pour] ouvrir la porte. Ce cadeau est pour toi.",
    );
    check(&french, "Le car s'arrête ici, [car] la route est coupée.");
    check(&french, "Il marche [pour] maigrir.");
    check(&french, "La carte est dehors.");
    check(
        &french,
        "[A condition que] tu viennes, je reste. [ETANT DONNE QU']IL PLEUT, JE RESTE.",
    );
}

#[test]
fn english_connectives_and_look_alikes() {
    let english = Tagger::english();
    check(
        &english,
        "Tom and Ann left [because] it rained, [and] they missed the show.",
    );
    check(&english, "[After] she left, we ate. We met after the war.");
    check(&english, "It was cheap. [However], it broke.");
}

#[test]
fn the_halves_of_a_connective_are_linked() {
    let english = Tagger::english();
    let found = english.tag("If it rains, then we will stay.");
    let halves: Vec<_> = found
        .iter()
        .map(|half| (half.span.start, half.connective, half.continues))
        .collect();
    assert_eq!(halves, [(0, "if … then", None), (13, "if … then", Some(0))]);
    assert_eq!(found[0].sense, found[1].sense);
}

#[test]
fn a_restricted_tagger_still_sees_longer_forms() {
    let restricted = Tagger::french()
        .restricted_to(&["Alors".into(), "parce qu’".into()])
        .unwrap();
    check(
        &restricted,
        "Il sort [parce que] tu dors, alors que je travaille.",
    );
    let pairs = Tagger::english()
        .restricted_to(&["if ... then".into()])
        .unwrap();
    check(&pairs, "If it snows, we go. [If] it rains, [then] we stay.");
    let unknown = Tagger::french().restricted_to(&["table".into()]);
    assert!(matches!(unknown, Err(Error::UnknownConnectives(names)) if names == ["table"]));
}

#[test]
fn a_document_keeps_its_tokens_whole() {
    let tag = |forms: &[&str]| {
        let rows = forms
            .iter()
            .zip(1..)
            .map(|(form, id)| format!("{id}\t{form}\t_\t_\t_\t_\t_\t_\t_\t_\n"));
        let documents = conllu::read(&rows.collect::<String>(), "a.conllu").unwrap();
        Tagger::english()
            .worker()
            .tag_document(&documents[0])
            .connectives
            .len()
    };
    assert_eq!(tag(&["However", ",", "it", "broke"]), 1);
    assert_eq!(tag(&["However,", "it", "broke"]), 0);
}

#[test]
fn reasons_point_the_way_of_the_decision() {
    let french = Tagger::french();
    let explained = french.explain("Paul et Marie sont sortis, mais ils ont eu froid.");
    let totals: Vec<_> = explained
        .iter()
        .map(|why| {
            (
                why.connective.discourse,
                why.features.iter().map(|f| f.1).sum::<f32>() > 0.0,
            )
        })
        .collect();
    assert_eq!(totals, [(false, false), (true, true)]);
    assert!(
        explained[0]
            .features
            .iter()
            .any(|feature| feature.0.contains("ProperNoun"))
    );
}

#[test]
fn short_texts_get_their_language() {
    for text in [
        "Mais non.",
        "Il pleut, donc je reste.",
        "Viens si tu veux",
        "CEPENDANT, RIEN NE CHANGE.",
        "Le manager a booké un call car le deadline approche.",
        "ouais bah chui pas la psk jai taf mais tkt",
        "Agnieszka Wisniewska, Zbigniew Kowalczyk, Wojciech Szczepanski puis Paul",
    ] {
        assert_eq!(detect_language(text).unwrap(), Language::French, "{text}");
    }
    for text in [
        "But no.",
        "I stay since it rains.",
        "However, prices rose",
        "Take two tablets daily before meals.",
        "Prices Fall As Demand Slows",
        "Pt c/o dyspnea, orthopnea; afebrile but tachycardic, hypotensive.",
        "apples, pears, bananas, then kiwis",
    ] {
        assert_eq!(detect_language(text).unwrap(), Language::English, "{text}");
    }
    for text in [
        "Resto a casa perché piove, ma domani andrò al mercato con mia sorella.",
        "Me quedo en casa porque llueve, pero mañana iré al mercado con mi hermana.",
        "Ik blijf thuis omdat het regent, maar morgen ga ik naar de markt.",
        "Resto a casa perché piove, ma domani esco.",
        "Ich bleibe also zu Hause.",
        "Я остаюсь дома.",
    ] {
        assert!(
            matches!(detect_language(text), Err(Error::OtherLanguage(_))),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn candidates_are_in_order_and_apart(text in "((si|alors|que|et|à peine|d'une part|d'autre part|soit|il dort|[.,']|\\PC) ?){0,60}") {
        let french = Tagger::french();
        let all = french.worker().all(true).tag(&text).connectives;
        prop_assert!(all.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
        prop_assert!(all.iter().all(|c| text.get(c.span.clone()).is_some() && (0.0..=1.0).contains(&c.probability)));
        prop_assert_eq!(all.into_iter().filter(|c| c.discourse).collect::<Vec<_>>(), french.tag(&text));
    }
}
