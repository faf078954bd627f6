//! The small words that give a language away.

use jonction_text::{Key, Word, keys};

/// Common words of French and of English that are not common in their neighbours.
pub const OWN: [&[Key]; 2] = [
    keys!("et" "est" "dans" "pour" "une" "pas" "aux" "elle" "nous" "vous" "sont" "avec" "cette" "sur" "qu'" "ce" "ces"
        "était" "été" "être" "avait" "j'" "donc" "leur" "ont" "ils" "très" "parce" "ça" "au" "plus" "même" "où" "puis" "alors"),
    keys!("the" "and" "that" "it" "with" "you" "this" "have" "not" "but" "they" "she" "which" "from" "were" "would"
        "been" "his" "their" "what" "there" "because" "when" "n't" "if" "then" "your"),
];

/// Words that tell French from English, but not from their neighbours.
pub const SHARED: [&[Key]; 2] = [
    keys!("le" "la" "les" "un" "des" "de" "du" "je" "tu" "il" "que" "qui" "mais" "ne" "en" "à" "si" "se" "l'" "d'" "c'" "n'"),
    keys!("of" "to" "is" "was" "i" "in" "for" "we" "he" "are" "so" "my" "by" "at" "be" "do" "no"),
];

/// Common words of the neighbours that are words of neither French nor English.
pub const NEIGHBOURS: [(&str, &[Key]); 6] = [
    (
        "Spanish",
        keys!("el" "los" "las" "una" "del" "por" "para" "pero" "porque" "como" "más" "muy" "está" "cuando" "lo" "yo" "al"),
    ),
    (
        "Italian",
        keys!("che" "di" "è" "una" "del" "della" "perché" "però" "sono" "anche" "più" "gli" "ho" "io" "lo" "al" "quindi"
        "allora" "questo" "questa" "quando" "adesso" "nel" "alla" "sì"),
    ),
    (
        "Portuguese",
        keys!("não" "uma" "um" "em" "por" "para" "porque" "como" "você" "está" "muito" "quando" "ao" "é" "são"),
    ),
    (
        "Catalan",
        keys!("el" "els" "una" "del" "amb" "però" "perquè" "és" "més" "molt" "també" "això" "al"),
    ),
    (
        "German",
        keys!("ich" "und" "nicht" "ist" "das" "der" "zu" "ein" "eine" "weil" "aber" "auch" "sie" "wir" "mit" "für" "auf" "dass"),
    ),
    (
        "Dutch",
        keys!("ik" "het" "een" "niet" "omdat" "maar" "dat" "zijn" "voor" "ook" "naar"),
    ),
];

pub fn count(words: &[Word], markers: &[Key]) -> usize {
    words
        .iter()
        .filter(|word| markers.contains(&word.key))
        .count()
}
