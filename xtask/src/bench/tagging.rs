//! `jonction tag` as a whole process, beside a word list and a transformer.

use std::fs;

use anyhow::Result;
use jonction::{Language, Tagger};

use super::Bench;
use super::measure::Job;
use super::results::{Results, Row, megabytes, rounded};
use super::texts::Text;
use crate::data::files_under;

const LARGE_BYTES: usize = 100_000_000;
/// The word list is timed on less, since it is slow and its rate does not change.
const PEER_BYTES: usize = 3_000_000;
const SMALL_FILES: usize = 10_000;

pub fn run(bench: &Bench, results: &mut Results) -> Result<()> {
    for text in &bench.texts {
        one_sentence(bench, text, results)?;
        small_files(bench, text, results)?;
        large_file(bench, text, results)?;
    }
    stream(bench, &bench.texts[0], results)?;
    novels(bench, results)
}

/// The language is detected, as it is by default.
fn tag<'a>(bench: &Bench, cores: usize) -> Job<'a> {
    Job::new(&bench.binary, "tag --format jsonl").on_cores(cores)
}

fn one_sentence(bench: &Bench, text: &Text, results: &mut Results) -> Result<()> {
    let sentence = match text.language {
        Language::French => "Il pleut depuis ce matin, donc je reste et je lis.",
        Language::English => "It has rained since this morning, so I stay and read.",
    };
    let job = Job::new(&bench.binary, "tag").reading(sentence, 1);
    let name = format!("{}: start, tag one sentence, exit", text.name());
    results.add(Row::new(name, job.time(20 * bench.runs())?).within(0.015));
    Ok(())
}

fn small_files(bench: &Bench, text: &Text, results: &mut Results) -> Result<()> {
    let (folder, count) = (tempfile::tempdir_in(&bench.work)?, bench.size(SMALL_FILES));
    let words = text.small_files(folder.path(), count)?;
    let timing = tag(bench, 2).arg(folder.path()).time(bench.runs())?;
    let name = format!(
        "{}: {} small files, 2 cores",
        text.name(),
        rounded(count as f64)
    );
    results.add(Row::new(name, timing).words(words));
    Ok(())
}

fn large_file(bench: &Bench, text: &Text, results: &mut Results) -> Result<()> {
    let (folder, bytes) = (tempfile::tempdir_in(&bench.work)?, bench.size(LARGE_BYTES));
    let (file, words) = text.file(folder.path(), bytes)?;
    let one = tag(bench, 1).arg(&file).time(bench.runs())?;
    let two = tag(bench, 2).arg(&file).time(bench.runs())?;
    let row = |cores, timing| {
        Row::new(
            format!("{}: {}, {cores}", text.name(), megabytes(bytes)),
            timing,
        )
        .words(words)
    };

    let (sample, sample_words) = text.file(folder.path(), bench.size(PEER_BYTES))?;
    let (tagger, list) = (
        Tagger::builtin(text.language)?,
        folder.path().join("forms.txt"),
    );
    let forms = tagger
        .model()
        .lexicon()
        .entries
        .iter()
        .flat_map(|entry| &entry.forms);
    let parts: Vec<_> = forms.flat_map(|form| form.parts.clone()).collect();
    fs::write(&list, parts.join("\n"))?;
    let regex = bench
        .python
        .measure("regex", 1, bench.runs(), &[&sample, &list])?;
    let seconds = regex.seconds * words as f64 / sample_words as f64;
    results.add(row("1 core", one).against("Python regex", seconds, Some(3.0)));
    results.add(row("2 cores", two).against("1 core", one.seconds, Some(1.8)));

    if bench.args.xlmr {
        // Sentences from all over the text, since its genres differ.
        let step = text.sentences.len().div_ceil(bench.size(400));
        let sentences: Vec<_> = text.sentences.iter().step_by(step).collect();
        let count = |sentence: &&String| tagger.worker().tag(sentence).words;
        let sample_words: usize = sentences.iter().map(count).sum();
        fs::write(&sample, serde_json::to_string(&sentences)?)?;
        let xlmr = bench.python.measure("xlmr", 2, 1, &[&sample])?;
        let seconds = xlmr.seconds * words as f64 / sample_words as f64;
        results.add(row("2 cores", two).against("XLM-R base, bf16", seconds, Some(1500.0)));
    }
    Ok(())
}

fn stream(bench: &Bench, text: &Text, results: &mut Results) -> Result<()> {
    let bytes = bench.size(LARGE_BYTES);
    let copies = text.copies(bytes);
    let time = |copies| tag(bench, 2).reading(&text.running, copies).time(1);
    let (short, long) = (time(copies)?, time(10 * copies)?);
    let name = format!(
        "{}: {} through a pipe, 2 cores",
        text.name(),
        megabytes(10 * bytes)
    );
    let row = || Row::new(&name, long).words(10 * copies * text.words);
    let peer = format!(
        "a tenth of it, in 1/{} of the time",
        rounded(long.seconds / short.seconds)
    );
    // Two single runs differ by this much anyway.
    results.add(row().against(&peer, 10.0 * short.seconds, Some(0.95)));
    if let Some(megabytes) = long.megabytes {
        results.add(row().target("under 100 MB", megabytes < 100.0));
    }
    Ok(())
}

/// Repeated text keeps few weights in use, so this shows the rate on a full vocabulary.
fn novels(bench: &Bench, results: &mut Results) -> Result<()> {
    let files = files_under("novels-fr/");
    let text: String = (files.iter().map(|file| bench.data.text(file))).collect::<Result<_>>()?;
    let file = tempfile::Builder::new()
        .suffix(".txt")
        .tempfile_in(&bench.work)?;
    fs::write(&file, &text)?;
    let timing = tag(bench, 1).arg(file.path()).time(bench.runs())?;
    let name = format!(
        "French: {} of novels, not repeated, 1 core",
        megabytes(text.len())
    );
    results.add(Row::new(name, timing).words(Tagger::french().worker().tag(&text).words));
    Ok(())
}
