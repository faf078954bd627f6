//! Telling the user what does not carry over.

use jonction_corpus::Format;

use super::File;
use crate::failures::warn;

pub fn input(files: &[File], target: Format) {
    files
        .iter()
        .flat_map(|file| &file.corpus.notes)
        .for_each(warn);
    let documents = || files.iter().flat_map(|file| &file.corpus.documents);
    let mut blanked = documents().filter(|document| document.is_blanked());
    if let Some(first) = blanked.next() {
        let others = match blanked.count() {
            0 => String::new(),
            count => format!(" and {count} more documents"),
        };
        warn(format!(
            "the text of {}{others} is blanked out with underscores, and stays so",
            first.id
        ));
    }
    if !target.holds_labels() || files.iter().all(|file| file.unchanged.is_some()) {
        return;
    }
    if documents().all(|document| document.labels.is_empty()) {
        warn(
            "the input has no labels, so the output marks no connective; `jonction tag` finds them",
        );
    } else if files
        .iter()
        .any(|file| matches!(file.corpus.format, Format::Pipe | Format::Conll2015))
    {
        warn(
            "only explicit connectives and their senses are converted, not arguments or other relations",
        );
    }
}

pub fn losses(target: Format, all: Vec<&str>) {
    let mut losses = Vec::new();
    for loss in all {
        if !losses.contains(&loss) {
            losses.push(loss);
        }
    }
    if !losses.is_empty() {
        warn(format!("{target} cannot hold: {}", losses.join(", ")));
    }
}
