//! From the command line's inputs to a study's counts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Once;

use anyhow::{Result, ensure};
use jonction_corpus::{Corpus, Format};
use jonction_report::Categories;
use jonction_report::study::{Ambiguity, Counts, Level, List, Results, Tally};
use rayon::prelude::*;

use super::groups::Grouping;
use super::{Args, labelled};
use crate::engine::{Engine, Event, Piece};
use crate::failures::{Failures, warn};
use crate::input::{Source, has_ids};
use crate::output::FileId;

/// The counts; none when no document could be read.
pub fn results(args: &Args, failures: &Failures) -> Result<Option<Results>> {
    let input = &args.input;
    let sources = sources(args, failures)?;
    let grouping = Grouping::new(args, &sources)?;
    // Asking for a model is asking for its tags.
    let corpora = match args.retag || args.model.model.is_some() {
        true => BTreeMap::new(),
        false => labelled::read(input, &sources, &grouping),
    };
    let list = args.connectives.as_deref();
    let (models, mut categories) = args
        .model
        .load()?
        .for_study(list.filter(|_| corpora.len() < sources.len()), input)?;
    let wanted = wanted_labels(args, !corpora.is_empty(), &mut categories)?;

    let engine = Engine {
        input,
        models: &models,
        failures,
        all: false,
        progress: true,
    };
    let (mut tally, mut done) = (Tally::default(), 0);
    for (&index, corpus) in &corpora {
        tag(engine, &sources[done..index], args, &grouping, &mut tally)?;
        count_labels(
            &sources[index],
            corpus,
            wanted.as_ref(),
            &grouping,
            &mut tally,
        );
        done = index + 1;
    }
    tag(engine, &sources[done..], args, &grouping, &mut tally)?;
    if tally.is_empty() {
        return Ok(None);
    }

    let study = tally.finish(&categories);
    grouping.check(&study)?;
    if let Some(mut unseen) = wanted.filter(|_| corpora.len() == sources.len()) {
        study
            .at(Level::Connective)
            .for_each(|(_, item)| _ = unseen.remove(&item.name));
        if !unseen.is_empty() {
            warn(format!(
                "no label has these connectives of the list: {}",
                Vec::from_iter(unseen).join(", ")
            ));
        }
    }
    let documents: Vec<_> = corpora
        .into_values()
        .flat_map(|corpus| corpus.documents)
        .collect();
    Ok(Some(Results {
        labelled: documents.len(),
        ambiguity: Ambiguity::of_labels(documents),
        ..study.into()
    }))
}

fn sources(args: &Args, failures: &Failures) -> Result<Vec<Source>> {
    let mut sources = args.input.sources(args.output.as_deref(), failures)?;
    for side_file in args.side_files().filter_map(FileId::of) {
        sources.retain(|source| source.id().as_ref() != Some(&side_file));
    }
    Ok(sources)
}

/// The labels that a study's list keeps, by their own names, which no model need know.
fn wanted_labels(
    args: &Args,
    has_labels: bool,
    categories: &mut Categories,
) -> Result<Option<BTreeSet<String>>> {
    let Some(path) = args.connectives.as_deref().filter(|_| has_labels) else {
        return Ok(None);
    };
    let list = List::parse(&args.input.read_text(path)?, &path.to_string_lossy())?;
    categories.extend(list.categories(|name| vec![name.into()])?);
    Ok(Some(list.connectives().into_iter().collect()))
}

fn count_labels(
    source: &Source,
    corpus: &Corpus,
    wanted: Option<&BTreeSet<String>>,
    grouping: &Grouping,
    tally: &mut Tally,
) {
    corpus.notes.iter().for_each(warn);
    if corpus.format == Format::Candidates {
        let note = "such a table lacks the sentences without a candidate, so its counts of connectives hold, but its words are too few and its rates too high";
        warn(format!("{source}: {note}"));
    }
    let counts: Vec<Counts> = corpus.documents.par_iter().map(Counts::of_labels).collect();
    for (document, mut counts) in corpus.documents.iter().zip(counts) {
        counts.retain(|name| wanted.is_none_or(|wanted| wanted.contains(name)));
        let id = has_ids(corpus.format).then_some(document.id.as_str());
        let place = grouping.place(source, id, Some(document));
        tally.add(place.name, place.group, counts);
    }
}

fn tag(
    engine: Engine,
    sources: &[Source],
    args: &Args,
    grouping: &Grouping,
    tally: &mut Tally,
) -> Result<()> {
    if sources.is_empty() {
        return Ok(());
    }
    let labels_ignored = Once::new();
    let count = |piece: &Piece| {
        let has_labels = piece
            .document
            .is_some_and(|document| !document.labels.is_empty());
        if has_labels && !args.retag && args.model.model.is_none() {
            let note =
                "its labels are not counted; to count them, name a file and its format with --from";
            labels_ignored.call_once(|| warn(format!("{}: {note}", piece.source)));
        }
        let place = piece
            .last
            .then(|| grouping.place(piece.source, piece.id, piece.document));
        (Counts::of(piece.tagged), piece.first, place)
    };
    let (mut document, mut source_counted) = (Counts::default(), false);
    engine.run(sources, count, |event| {
        match event {
            Event::Piece((counts, first, place)) => {
                match first {
                    true => document = counts,
                    false => document.merge(counts),
                }
                if let Some(place) = place {
                    tally.add(place.name, place.group, std::mem::take(&mut document));
                    source_counted = true;
                }
            }
            Event::Done(_) => source_counted = false,
            Event::Failed(_) => ensure!(
                !source_counted,
                "nothing was written, since the counts would stop there"
            ),
        }
        Ok(())
    })
}
