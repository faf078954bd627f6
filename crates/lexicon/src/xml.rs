//! LEXCONN's own XML, and the DiMLex XML in which many languages' lexicons are published.

use std::cmp::Reverse;
use std::mem::take;

use jonction_corpus::Result;
use jonction_corpus::xml::{Event, Events};

use crate::{Entry, Form, WordClass};

/// The entries of either format, which their elements tell apart.
pub(crate) fn read_entries(text: &str, file: &str) -> Result<Vec<Entry>> {
    let mut events = Events::new(text, file);
    let mut entries = Vec::new();
    while let Some(event) = events.next()? {
        let Event::Start(element) = event else {
            continue;
        };
        let mut entry = match element.name() {
            "liste" | "dimlex" => continue,
            root if events.depth() == 1 => {
                let expected = "LEXCONN's <liste> or a <dimlex>";
                return Err(events.error(format!("expected {expected}, found <{root}>")));
            }
            "connecteur" => {
                let [category, relations] = events.attributes(&element, ["cat", "relations"])?;
                let relations = relations.unwrap_or_default();
                Entry {
                    class: category.as_deref().and_then(word_class),
                    senses: relations.split(',').map(|r| r.trim().into()).collect(),
                    ..Entry::default()
                }
            }
            "entry" => Entry::default(),
            _ => continue,
        };
        read_content(&mut events, &mut entry)?;
        entry
            .senses
            .retain(|sense| !sense.is_empty() && sense != "unknown");
        entry.forms.retain(|form| !form.parts.is_empty());
        let first = entry.forms.first();
        entry.connective = first
            .ok_or_else(|| events.error("this entry has no form"))?
            .to_string();
        entries.push(entry);
    }
    Ok(entries)
}

/// Reads up to the end of the entry that has just started. A canonical form goes first.
fn read_content(events: &mut Events, entry: &mut Entry) -> Result<()> {
    let depth = events.depth();
    let (mut senses, mut canonical, mut current) = (Vec::new(), None, 0);
    while events.depth() >= depth {
        let Some(Event::Start(element)) = events.next()? else {
            continue;
        };
        match element.name() {
            "forme" => entry.forms.push(Form::new(&content(events)?)),
            "orth" => {
                current = entry.forms.len();
                entry.forms.push(Form::default());
                if events.attributes(&element, ["canonical"])? == [Some("1".into())] {
                    canonical.get_or_insert(current);
                }
            }
            "part" => {
                let parts = Form::new(&content(events)?).parts;
                if let Some(form) = entry.forms.get_mut(current) {
                    form.parts.extend(parts);
                }
            }
            "cat" => entry.class = entry.class.or(word_class(content(events)?.trim())),
            name if name.ends_with("_relation") => {
                let [sense, count] = events.attributes(&element, ["sense", "freq"])?;
                let count = count.and_then(|count| count.parse::<u64>().ok());
                senses.extend(sense.map(|sense| (Reverse(count), sense.replace(':', "."))));
            }
            _ => {}
        }
    }
    if let Some(index) = canonical {
        entry.forms[..=index].rotate_right(1);
    }
    senses.sort_by_key(|(count, _)| *count);
    entry
        .senses
        .extend(senses.iter_mut().map(|(_, sense)| take(sense)));
    Ok(())
}

/// The text of the element that has just started.
fn content(events: &mut Events) -> Result<String> {
    let (depth, mut text) = (events.depth(), String::new());
    while events.depth() >= depth {
        if let Some(Event::Text(piece)) = events.next()? {
            text.push_str(&piece);
        }
    }
    Ok(text)
}

/// Each lexicon names the classes in its own way.
fn word_class(category: &str) -> Option<WordClass> {
    let category = category.to_lowercase();
    let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| category.starts_with(prefix));
    [
        (is(&["cc", "coo", "konj"]), WordClass::Coordinator),
        (
            is(&["csu", "sub"]) || category == "in",
            WordClass::Subordinator,
        ),
        (is(&["prep", "praep"]), WordClass::Preposition),
        (
            is(&["adv", "avv", "padv", "rb", "pp"]),
            WordClass::Adverbial,
        ),
    ]
    .into_iter()
    .find_map(|(named, class)| named.then_some(class))
}
