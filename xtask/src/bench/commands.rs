//! The other output formats and subcommands, on two cores.

use std::fs;

use anyhow::Result;

use super::Bench;
use super::measure::Job;
use super::results::{Results, Row, megabytes, rounded};

const TEXT_BYTES: usize = 20_000_000;
const SMALL_FILES: usize = 10_000;
const TAG_FORMATS: [&str; 8] = [
    "jsonl", "text", "tsv", "csv", "kwic", "html", "xml", "conllu",
];
const LABELLED: &str = "disrpt/eng.pdtb.gum/eng.pdtb.gum_dev.conllu";

pub fn run(bench: &Bench, results: &mut Results) -> Result<()> {
    let (text, scratch) = (&bench.texts[0], tempfile::tempdir_in(&bench.work)?);
    let folder = scratch.path();
    let job = |line: &str| Job::new(&bench.binary, line).on_cores(2);

    let bytes = bench.size(TEXT_BYTES);
    let (file, words) = text.file(folder, bytes)?;
    let formats = TAG_FORMATS.map(|format| format!("tag --format {format}"));
    for line in formats
        .iter()
        .map(String::as_str)
        .chain(["tag --all --format csv", "stats"])
    {
        let timing = job(line).arg(&file).time(bench.runs())?;
        results
            .add(Row::new(format!("{line}: {} of French", megabytes(bytes)), timing).words(words));
    }

    let (files, count) = (folder.join("files"), bench.size(SMALL_FILES));
    let words = text.small_files(&files, count)?;
    for format in ["text", "csv", "json", "html"] {
        let line = format!("stats --format {format}");
        let timing = job(&line).arg(&files).time(bench.runs())?;
        let name = format!("{line}: {} files in two groups", rounded(count as f64));
        results.add(Row::new(name, timing).words(words));
    }

    let (corpus, content) = (folder.join("dev.conllu"), bench.data.bytes(LABELLED)?);
    let size = megabytes(content.len());
    fs::write(&corpus, content)?;
    for (line, output) in [
        ("tag --format conllu", "tagged.conllu"),
        ("convert --to conllu", "copy.conllu"),
        ("convert --to inline", "copy.xml"),
        ("evaluate", "scores.txt"),
        ("train", "own.model"),
    ] {
        let job = job(line).arg(&corpus).arg("-o").arg(folder.join(output));
        let name = format!("{line}: GUM's dev set, {size} of CoNLL-U");
        results.add(Row::new(name, job.time(bench.runs())?));
    }
    Ok(())
}
