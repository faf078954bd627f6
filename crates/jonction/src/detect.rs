//! Which language a text is in.

use jonction_text::{Key, Profile, Rules, Sentences, Shape, Word, folded_key};
use whatlang::Lang;

use crate::{Error, Language, Tagger};

/// The sample is this many bytes from each of up to three places, since texts often open with a
/// title page, an abstract or a licence in another language.
const WINDOW: usize = 700;
/// Fewer words than this are never clearly in another language.
const MIN_WORDS_TO_REFUSE: usize = 5;

macro_rules! keys {
    ($($word:literal)*) => { &[$(folded_key($word)),*] };
}

/// Common words of French and of English that are not common in their neighbours.
const MARKERS: [&[Key]; 2] = [
    keys!("et" "est" "dans" "pour" "une" "pas" "aux" "elle" "nous" "vous" "sont" "avec" "cette" "sur" "qu'" "ce" "ces"
        "était" "été" "être" "avait" "j'" "donc" "leur" "ont" "ils" "très" "parce" "ça" "au" "plus" "même" "où"),
    keys!("the" "and" "that" "it" "with" "you" "this" "have" "not" "but" "they" "she" "which" "from" "were" "would"
        "been" "his" "their" "what" "there" "because" "when" "n't" "if"),
];

/// French or English, or an error that names the language when it is clearly another.
///
/// A text too short to tell gets the likelier of the two.
///
/// ```
/// use jonction::{Language, detect_language};
///
/// assert_eq!(detect_language("Il pleut, donc je reste.")?, Language::French);
/// assert!(detect_language("Ich bleibe heute zu Hause, weil es draußen regnet.").is_err());
/// # Ok::<(), jonction::Error>(())
/// ```
pub fn detect_language(text: &str) -> Result<Language, Error> {
    let sample = sample(text);
    let words = words(&sample, Language::French);
    let markers = MARKERS.map(|markers| {
        words
            .iter()
            .filter(|word| markers.contains(&word.key))
            .count()
    });
    for (language, own, other) in [
        (Language::French, markers[0], markers[1]),
        (Language::English, markers[1], markers[0]),
    ] {
        // One word in twelve: no other language comes near that, and most texts stop here.
        if own >= 2 && own * 12 >= words.len() && own > 2 * other {
            return Ok(language);
        }
    }
    let known = Language::ALL.map(|language| known_share(&sample, language));
    let lead =
        known[0] - known[1] + (markers[0] as f32 - markers[1] as f32) / words.len().max(1) as f32;
    let likelier = if lead >= 0.0 {
        Language::French
    } else {
        Language::English
    };
    let known = known[likelier as usize];
    let guess =
        (known < 0.8 && words.len() >= MIN_WORDS_TO_REFUSE).then(|| whatlang::detect(&sample));
    let other_script =
        whatlang::detect_script(&sample).is_some_and(|script| script != whatlang::Script::Latin);
    match guess
        .flatten()
        .or_else(|| other_script.then(|| whatlang::detect(&sample)).flatten())
    {
        Some(guess) if matches!(guess.lang(), Lang::Fra | Lang::Eng) => Ok(likelier),
        Some(guess) if guess.is_reliable() || known <= 0.6 => {
            Err(Error::OtherLanguage(guess.lang().eng_name()))
        }
        _ => Ok(likelier),
    }
}

fn sample(text: &str) -> String {
    let text = text.trim();
    if text.len() <= 3 * WINDOW {
        return text.to_owned();
    }
    let window = |sixth: usize| {
        let start = text.len() / 6 * sixth - WINDOW / 2;
        &text[text.floor_char_boundary(start)..text.floor_char_boundary(start + WINDOW)]
    };
    [window(1), window(3), window(5)].join("\n\n")
}

/// The ordinary words: names, numbers and marks belong to no language.
fn words(sample: &str, language: Language) -> Vec<Word> {
    let mut sentences = Sentences::new(sample, 0, Rules::for_language(language.code()));
    let (mut words, mut sentence) = (Vec::new(), Vec::new());
    while sentences.next_into(&mut sentence) {
        let is_ordinary = |(at, word): &(usize, &Word)| match word.shape {
            Shape::Lower | Shape::Enclitic => true,
            shape => {
                shape == Shape::Title
                    && *at == 0
                    && sentence
                        .get(1)
                        .is_none_or(|next| next.shape != Shape::Title)
            }
        };
        words.extend(
            sentence
                .iter()
                .enumerate()
                .filter(is_ordinary)
                .map(|(_, word)| *word),
        );
    }
    words
}

/// The share of the words that the language's model has met.
fn known_share(sample: &str, language: Language) -> f32 {
    let Ok(tagger) = Tagger::builtin(language) else {
        return 0.0;
    };
    let mut words = words(sample, language);
    tagger.model().pos_tagger().tag(&mut words);
    words
        .iter()
        .filter(|word| word.profile != Profile::default())
        .count() as f32
        / words.len().max(1) as f32
}
