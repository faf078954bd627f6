//! Which language a text is in.

mod markers;

use jonction_text::{Profile, Rules, Sentences, Shape, Word};
use whatlang::Lang;

use self::markers::{NEIGHBOURS, OWN, SHARED, count};
use crate::{Error, Language, Tagger};

/// The sample is this many bytes from each of up to three places, since texts often open with a
/// title page, an abstract or a licence in another language.
const WINDOW: usize = 700;
/// Fewer words than this are never clearly in another language.
const MIN_WORDS_TO_REFUSE: usize = 5;
/// Below this, a guess that is not reliable is not worth refusing a text with unusual words.
const MIN_WORDS_TO_GUESS: usize = 8;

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
    let markers = OWN.map(|markers| count(&words, markers));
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
    let [french, english] = [0, 1].map(|language| {
        let small_words = markers[language] + count(&words, SHARED[language]);
        known[language] + small_words as f32 / words.len().max(1) as f32
    });
    let likelier = match french >= english {
        true => Language::French,
        false => Language::English,
    };
    let (own, known) = (markers[likelier as usize], known[likelier as usize]);
    match other_language(&sample, &words, own, known) {
        Some(name) => Err(Error::OtherLanguage(name)),
        None => Ok(likelier),
    }
}

/// The language that a sample is clearly in, given how many markers of the likelier of ours it has,
/// and the share of its words that this one knows.
fn other_language(sample: &str, words: &[Word], own: usize, known: f32) -> Option<&'static str> {
    if whatlang::detect_script(sample).is_some_and(|script| script != whatlang::Script::Latin)
        && known < 0.8
    {
        return whatlang::detect_lang(sample).map(Lang::eng_name);
    }
    // A capital may be a name's, unless it opens the text, and names are foreign in any language.
    let is_plain = |word: &&Word| word.shape != Shape::Title;
    let plain = 1 + words.iter().skip(1).filter(is_plain).count();
    let neighbours = NEIGHBOURS.map(|(name, markers)| (name, count(words, markers)));
    let (name, markers) = neighbours.into_iter().rev().max_by_key(|found| found.1)?;
    let needed = if known < 0.8 && plain >= MIN_WORDS_TO_REFUSE {
        1
    } else {
        2
    };
    let is_neighbour = markers >= needed && markers > 2 * own && markers * 12 >= words.len();
    if !is_neighbour && (known >= 0.8 || plain < MIN_WORDS_TO_REFUSE) {
        return None;
    }
    let guess = whatlang::detect(sample)?;
    let other = (!matches!(guess.lang(), Lang::Fra | Lang::Eng)).then(|| guess.lang().eng_name());
    match (guess.is_reliable(), is_neighbour) {
        (true, _) => other,
        (false, true) => Some(name),
        (false, false) => {
            let most_known = if plain >= MIN_WORDS_TO_GUESS {
                0.6
            } else {
                0.4
            };
            other.filter(|_| own == 0 && known <= most_known)
        }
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

/// The ordinary words: names, numbers and marks belong to no language. A headline, whose words
/// mostly start with a capital, keeps those too.
fn words(sample: &str, language: Language) -> Vec<Word> {
    let mut sentences = Sentences::new(sample, 0, Rules::for_language(language.code()));
    let (mut words, mut all, mut sentence) = (Vec::new(), Vec::new(), Vec::new());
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
        let is_word = |word: &&Word| matches!(word.shape, Shape::Lower | Shape::Title);
        all.extend(sentence.iter().filter(is_word));
    }
    if words.len() * 2 < all.len() {
        all
    } else {
        words
    }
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
