//! The corpus formats, which are written from whole documents that hold the tagger's labels.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jonction_corpus::{
    Corpus, Document, FileNames, Format, conll2015, conllu, decode, encode_like, pipe,
};
use rayon::prelude::*;

use super::sink::Sink;
use crate::engine::{Engine, sample};
use crate::failures::warn;
use crate::input::{Source, has_ids};
use crate::output;

/// How many sources are in memory at once, per thread.
const SOURCES_PER_THREAD: usize = 8;

/// Whether a file in this format gets its labels in place.
pub fn is_relabelled(format: Format) -> bool {
    matches!(format, Format::Conllu | Format::Tok)
}

/// With no `target`, each source is relabelled in its own format.
pub fn run(
    engine: Engine,
    sources: &[Source],
    target: Option<Format>,
    output: Option<&Path>,
) -> Result<()> {
    match target {
        Some(Format::Conll2015) => relations(engine, sources, output),
        Some(Format::Pipe) => pipes(engine, sources, output),
        _ => columns(engine, sources, target, output),
    }
}

fn columns(
    engine: Engine,
    sources: &[Source],
    target: Option<Format>,
    output: Option<&Path>,
) -> Result<()> {
    let (input, options) = (engine.input, engine.input.options());
    let target_of = |source: &Source| target.unwrap_or_else(|| options.format_of(&source.name()));
    let mut sink = Sink::new(
        output,
        sources,
        |source| target_of(source).name(),
        engine.failures,
    )?;
    let is_joined = output::folder(output).is_none() && sources.len() > 1;

    let render = |source: &Source| {
        let bytes = source.read()?;
        let corpus = match source.group {
            Some(_) => input.read(source)?,
            None => input.parse(source, &bytes)?,
        };
        let target = target_of(source);
        let Corpus {
            format,
            documents,
            notes,
        } = label(engine, source, corpus)?;
        // With no extension to go by, the two formats look alike.
        let keeps_bytes = format == target || is_relabelled(format) && source.path.is_none();
        if !keeps_bytes {
            let write = if target == Format::Tok {
                conllu::write_tok
            } else {
                conllu::write
            };
            return Ok((write(&documents).into_bytes(), notes));
        }
        let file = source.label();
        let text = conllu::relabel(&decode(&bytes, input.encoding, &file)?, &file, &documents)?;
        let bytes = match is_joined {
            true => conllu::with_final_blank_line(text).into_bytes(),
            false => encode_like(&bytes, input.encoding, &text),
        };
        Ok((bytes, notes))
    };
    for_each(engine, sources, render, |index, bytes| match bytes {
        Some(bytes) => {
            sink.of(index)?.write_all(&bytes)?;
            sink.done(index)
        }
        None => sink.failed(index),
    })?;
    sink.finish()
}

fn relations(engine: Engine, sources: &[Source], output: Option<&Path>) -> Result<()> {
    let mut sink = Sink::new(output, sources, |_| "json", engine.failures)?;
    let (mut names, mut count) = (FileNames::default(), 0);
    for_each(
        engine,
        sources,
        |source| labelled(engine, source),
        |index, documents| {
            for document in documents.into_iter().flatten() {
                let lines = conll2015::write_relations(&document, &names.next(&document), count);
                sink.of(index)?.write_all(lines.as_bytes())?;
                count += document.labels.len();
            }
            Ok(())
        },
    )?;
    sink.finish()
}

fn pipes(engine: Engine, sources: &[Source], output: Option<&Path>) -> Result<()> {
    let (mut names, mut paths, mut contents) = (FileNames::default(), Vec::new(), Vec::new());
    let folder = output::folder(output);
    for_each(
        engine,
        sources,
        |source| labelled(engine, source),
        |_, documents| {
            for document in documents.into_iter().flatten() {
                contents.push(pipe::write(&document));
                match folder {
                    Some(folder) => {
                        let name = names.next(&document);
                        paths.extend([
                            folder.join(format!("{name}.pipe")),
                            folder.join("raw").join(name),
                        ]);
                        contents.push(document.text);
                    }
                    None => ensure!(
                        contents.len() == 1,
                        "a pipe file holds one document; give -o a folder, such as -o pipes/"
                    ),
                }
            }
            Ok(())
        },
    )?;
    if folder.is_none() {
        return contents
            .into_iter()
            .try_for_each(|rows| output::write(output, rows));
    }
    output::spare_sources(sources, &paths)?;
    paths
        .iter()
        .zip(contents)
        .try_for_each(|(path, text)| output::write(Some(path), text))
}

/// Gives `take` what `make` makes of each source, in order; none for one that failed.
fn for_each<T: Send>(
    engine: Engine,
    sources: &[Source],
    make: impl Fn(&Source) -> Result<(T, Vec<String>)> + Sync,
    mut take: impl FnMut(usize, Option<T>) -> Result<()>,
) -> Result<()> {
    let batches = sources.chunks(SOURCES_PER_THREAD * rayon::current_num_threads());
    let made = batches.flat_map(|batch| batch.par_iter().map(&make).collect::<Vec<_>>());
    made.enumerate().try_for_each(|(index, made)| {
        let (result, notes) = engine.failures.keep(made).unzip();
        notes.iter().flatten().for_each(warn);
        take(index, result)
    })
}

fn labelled(engine: Engine, source: &Source) -> Result<(Vec<Document>, Vec<String>)> {
    let corpus = label(engine, source, engine.input.read(source)?)?;
    Ok((corpus.documents, corpus.notes))
}

/// The corpus with the tagger's labels in place of its own.
fn label(engine: Engine, source: &Source, mut corpus: Corpus) -> Result<Corpus> {
    // Blanked documents stay, since their lines do, but they get the usual message.
    if corpus.documents.iter().any(Document::is_blanked) {
        corpus.notes = corpus.clone().without_blanked(&source.label())?.notes;
    }
    let has_ids = has_ids(corpus.format);
    let label = |document: &mut Document| {
        let tagger = engine.models.for_text(sample(&document.text));
        let tagger = tagger.with_context(|| source.place(has_ids.then_some(&document.id)))?;
        document.labels = tagger.worker().tag_document(document).labels();
        jonction::tokenise(document, tagger.model().language());
        Ok(())
    };
    let outcomes: Vec<Result<()>> = corpus.documents.par_iter_mut().map(label).collect();
    outcomes.into_iter().collect::<Result<()>>()?;
    Ok(corpus)
}
