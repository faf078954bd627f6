//! The table, and its place in the docs.

use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use jonction_report::{Cell, Table};

use super::Bench;
use super::measure::{Timing, system_fact};

const MARKER: &str = "<!-- Everything below is written by `cargo xtask bench --write`. -->\n";

pub struct Results {
    table: Table,
    notes: Vec<String>,
}

/// A job, and what it is held against.
pub struct Row {
    job: String,
    timing: Timing,
    words: Option<usize>,
    peer: String,
    ratio: Option<f64>,
    target: String,
}

impl Row {
    pub fn new(job: impl Into<String>, timing: Timing) -> Self {
        Self {
            job: job.into(),
            timing,
            words: None,
            peer: String::new(),
            ratio: None,
            target: String::new(),
        }
    }

    pub fn words(self, words: usize) -> Self {
        let words = Some(words);
        Self { words, ..self }
    }

    /// Beside a peer that would take so many `seconds` over the same job, which jonction should
    /// beat by the factor `target`.
    pub fn against(self, peer: &str, seconds: f64, target: Option<f64>) -> Self {
        let figure = match self.words {
            Some(words) => format!("{} words/s", rounded(words as f64 / seconds)),
            None => duration(seconds),
        };
        let ratio = seconds / self.timing.seconds;
        let row = Self {
            peer: format!("{peer}: {figure}"),
            ratio: Some(ratio),
            ..self
        };
        match target {
            Some(target) => row.target(&format!("{}×", rounded(target)), ratio >= target),
            None => row,
        }
    }

    pub fn within(self, seconds: f64) -> Self {
        let is_met = self.timing.seconds <= seconds;
        self.target(&duration(seconds), is_met)
    }

    pub fn target(self, target: &str, is_met: bool) -> Self {
        let target = format!("{target}: {}", if is_met { "met" } else { "missed" });
        Self { target, ..self }
    }
}

impl Results {
    pub fn new(bench: &Bench) -> Self {
        let options: Vec<_> = [
            bench.args.quick.then(|| " --quick".into()),
            bench.args.xlmr.then(|| " --xlmr".into()),
            bench.args.weka.map(|folds| format!(" --weka {folds}")),
        ]
        .into_iter()
        .flatten()
        .collect();
        let machine = format!(
            "`cargo xtask bench{}` on {} ({} cores), {}.",
            options.concat(),
            system_fact("/proc/cpuinfo", "model name").unwrap_or(env::consts::ARCH.into()),
            thread::available_parallelism().map_or(1, usize::from),
            env::consts::OS,
        );
        let texts = bench.texts.iter().map(|text| text.description());
        Self {
            table: Table::new([
                "Job", "Time", "Words/s", "Peak MB", "Against", "Ratio", "Target",
            ]),
            notes: [machine].into_iter().chain(texts).collect(),
        }
    }

    pub fn add(&mut self, row: Row) {
        let Timing { seconds, megabytes } = row.timing;
        eprintln!("{}: {}", row.job, duration(seconds));
        let figure = |text: Option<String>| Cell::figure(text.unwrap_or_default());
        self.table.row([
            row.job.into(),
            Cell::figure(duration(seconds)),
            figure(row.words.map(|words| rounded(words as f64 / seconds))),
            figure(megabytes.map(rounded)),
            row.peer.into(),
            figure(row.ratio.map(|ratio| rounded(ratio) + "×")),
            row.target.into(),
        ]);
    }

    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    pub fn to_terminal(&self) -> String {
        format!("{}\n{}\n", self.table.to_terminal(), self.notes.join("\n"))
    }

    /// Replaces what follows the marker in a page of the docs.
    pub fn write_into(&self, page: &Path) -> Result<()> {
        let text = fs::read_to_string(page)?;
        let (method, _) = text.split_once(MARKER).context("the page has no marker")?;
        let (table, notes) = (self.table.to_markdown(), self.notes.join("\n- "));
        Ok(fs::write(
            page,
            format!("{method}{MARKER}\n{table}\n- {notes}\n"),
        )?)
    }
}

/// Three significant digits, with commas between thousands.
pub fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.2e}").parse().unwrap_or(value);
    let mut text = value.to_string();
    let whole = text.find('.').unwrap_or(text.len());
    for at in (1..whole).rev().filter(|at| (whole - at).is_multiple_of(3)) {
        text.insert(at, ',');
    }
    text
}

pub fn megabytes(bytes: usize) -> String {
    rounded(bytes as f64 / 1e6) + " MB"
}

fn duration(seconds: f64) -> String {
    match seconds < 1.0 {
        true => rounded(seconds * 1e3) + " ms",
        false => rounded(seconds) + " s",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_three_digits() {
        let figures = [0.75, 1.8049, 999.6, 1500.0, 4_256_789.0].map(rounded);
        assert_eq!(figures, ["0.75", "1.8", "1,000", "1,500", "4,260,000"]);
    }

    #[test]
    fn a_ratio_is_held_against_its_target() {
        let timing = Timing {
            seconds: 2.0,
            megabytes: None,
        };
        let row = |target| {
            Row::new("", timing)
                .words(50)
                .against("regex", 5.0, Some(target))
        };
        assert_eq!(row(2.5).peer, "regex: 10 words/s");
        assert_eq!(
            [row(2.5).target, row(3.0).target],
            ["2.5×: met", "3×: missed"]
        );
    }
}
