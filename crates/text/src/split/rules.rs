//! Each language's exceptions, as data.

use crate::{Key, keys};

/// What a language does with apostrophes, hyphens and full stops.
#[derive(Debug)]
pub struct Rules {
    /// The stems that an apostrophe ends (*l*, *qu*). `None` lets it end any.
    pub(super) elisions: Option<&'static [Key]>,
    /// The words that an apostrophe starts (*s*, *ll*).
    pub(super) contractions: &'static [Key],
    /// The words that a hyphen attaches to a verb without making a compound (*dit-il*).
    pub(super) clitics: &'static [Key],
    /// The abbreviations whose full stop never ends a sentence.
    pub(super) abbreviations: &'static [Key],
    /// The abbreviations whose full stop ends a sentence only before a capital.
    pub(super) final_abbreviations: &'static [Key],
    /// The words that are abbreviations only before a number (*art. 5*).
    pub(super) before_numbers: &'static [Key],
    /// What a capital *A* that opens a sentence stands for, unless a clitic follows (*A-t-il*).
    pub(super) opening_a: Option<&'static str>,
}

impl Rules {
    /// The rules for an ISO 639-1 code. Languages other than French and English get general ones.
    pub fn for_language(code: &str) -> &'static Rules {
        match code {
            "fr" => &FRENCH,
            "en" => &ENGLISH,
            _ => &GENERAL,
        }
    }
}

static FRENCH: Rules = Rules {
    elisions: Some(
        keys!("l" "d" "qu" "n" "s" "c" "j" "m" "t" "ç" "jusqu" "lorsqu" "puisqu" "quoiqu" "parcequ"),
    ),
    contractions: &[],
    clitics: keys!("il" "elle" "on" "ils" "elles" "je" "tu" "nous" "vous" "ce" "moi" "toi" "lui" "le" "la" "les"
        "leur" "y" "en" "t" "m"),
    abbreviations: keys!("mm" "mme" "mmes" "mlle" "mlles" "mgr" "dr" "pr" "st" "ste" "mr" "mrs" "cf" "av" "apr" "env"
        "chap" "éd" "tél" "bd" "vs" "ex" "réf" "resp" "coll" "trad" "op" "cit" "cass" "civ" "crim" "c.-à-d"),
    final_abbreviations: keys!("etc" "ibid" "al" "inc" "cie" "hab" "max" "min" "suiv" "ss"),
    before_numbers: keys!("art" "fig" "vol" "no" "pp" "tab" "janv" "févr" "avr" "juil" "sept" "oct" "nov" "déc"),
    opening_a: Some("à"),
};

static ENGLISH: Rules = Rules {
    elisions: Some(&[]),
    contractions: keys!("s" "t" "re" "ve" "ll" "d" "m"),
    clitics: &[],
    abbreviations: keys!("mr" "mrs" "ms" "dr" "prof" "st" "mt" "rev" "gen" "gov" "sen" "rep" "lt" "col" "capt" "sgt"
        "hon" "messrs" "vs" "cf" "viz" "approx" "dept" "esp" "incl" "e.g" "i.e"),
    final_abbreviations: keys!("etc" "ibid" "al" "inc" "ltd" "co" "corp" "jr" "sr" "bros" "ave" "esq" "ft" "oz" "lb"
        "lbs" "min" "hr" "hrs" "ed" "eds"),
    before_numbers: keys!("no" "nos" "art" "sec" "fig" "figs" "vol" "pp" "ch" "eq" "para" "ca" "jan" "feb" "mar" "apr"
        "jun" "jul" "aug" "sep" "sept" "oct" "nov" "dec"),
    opening_a: None,
};

static GENERAL: Rules = Rules {
    elisions: None,
    contractions: &[],
    clitics: &[],
    abbreviations: keys!("dr" "prof" "sig" "sr" "sra" "vs" "cf"),
    final_abbreviations: keys!("etc" "ecc" "usw"),
    before_numbers: keys!("art" "fig" "vol" "nr" "pp"),
    opening_a: None,
};
