//! Cross-validation beside scikit-learn and WEKA, on the same folds; and the paper's tables.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use jonction::experiment::Dataset;
use jonction_corpus::arff::{self, Layout, MISSING, Table};

use super::Bench;
use super::measure::{Job, time_call};
use super::results::{Results, Row};

const FOLDS: usize = 10;

pub fn run(bench: &Bench, results: &mut Results) -> Result<()> {
    let folder = tempfile::tempdir_in(&bench.work)?;
    for name in ["pdtb.arff", "fdtb-gold.arff"] {
        cross_validation(bench, name, folder.path(), results)?;
    }
    let mut job = Job::new(env::current_exe()?, "reproduce --only tables --out").arg(folder.path());
    if let Some(data) = &bench.args.data.data {
        job = job.arg("--data").arg(data);
    }
    let timing = job.on_cores(2).time(bench.runs())?;
    results.add(Row::new("The paper's Tables 1 to 9, 2 cores", timing).within(3.0));
    Ok(())
}

fn cross_validation(bench: &Bench, name: &str, folder: &Path, results: &mut Results) -> Result<()> {
    let text = bench.data.text(&format!("paper/{name}"))?;
    let table = arff::read(&text, name)?;
    let dataset = Dataset::new(table.clone())?;
    let (all, folds) = (dataset.select("all")?, dataset.stratified_folds(FOLDS, 0)?);
    let (fits, outcome) = time_call(bench.runs(), 1, || dataset.cross_validate(&all, &folds))?;
    let loss = outcome?.training.context("no training loss")?.loss;

    let file = folder.join(name);
    let known = |row: &[u32]| {
        row.iter()
            .map(|&cell| (cell != MISSING).then_some(cell))
            .collect()
    };
    let rows: Vec<Vec<_>> = table.rows().map(known).collect();
    fs::write(&file, serde_json::to_string(&(rows, folds.assignment()))?)?;
    let peer = bench
        .python
        .measure("scikit_learn", 1, bench.runs(), &[&file])?;
    let is_met = peer.seconds >= 10.0 * fits.seconds && loss <= peer.value;
    let row = Row::new(format!("Ten folds of {name}, the fits alone, 1 core"), fits);
    let row = row.against("scikit-learn", peer.seconds, None);
    results.add(row.target("10× at no higher loss", is_met));
    results.note(format!(
        "Mean training loss on {name}: {loss:.2}, and {:.2} for scikit-learn.",
        peer.value
    ));

    fs::write(&file, text)?;
    let job = Job::new(&bench.binary, "crossval --features all").arg(&file);
    let timing = job.on_cores(1).time(bench.runs())?;
    let mut row = Row::new(format!("crossval {name}, 1 core"), timing);
    if let Some(count) = bench.args.weka.filter(|_| name == "pdtb.arff") {
        let fold = |fold| weka(&table, folds.assignment(), fold, folder);
        let seconds: f64 = (0..count.into()).map(fold).sum::<Result<_>>()?;
        let peer = match usize::from(count) {
            FOLDS => "WEKA".into(),
            _ => format!("WEKA, estimated from {count} of the folds"),
        };
        row = row.against(
            &peer,
            seconds * FOLDS as f64 / f64::from(count),
            Some(5000.0),
        );
    }
    results.add(row);
    Ok(())
}

/// The seconds that WEKA's `Logistic`, with its defaults, takes to train and test one fold.
fn weka(table: &Table, assignment: &[usize], fold: usize, folder: &Path) -> Result<f64> {
    let jar = env::var_os("WEKA_JAR").unwrap_or("/usr/share/java/weka.jar".into());
    fs::metadata(&jar).context("install WEKA (apt-get install weka), or set WEKA_JAR")?;
    let mut job = Job::new("java", "-Xmx2g -cp").arg(jar);
    job = job
        .arg("weka.classifiers.functions.Logistic")
        .arg("-v")
        .arg("-o");
    for (option, held_out) in [("-t", false), ("-T", true)] {
        let rows = table.rows().zip(assignment);
        let rows = rows.filter(|&(_, &own)| (own == fold) == held_out);
        let part = Table {
            cells: rows.flat_map(|(row, _)| row).copied().collect(),
            ..table.clone()
        };
        let file = folder.join(format!("{held_out}.arff"));
        fs::write(&file, arff::write(&part, Layout::Dense))?;
        job = job.arg(option).arg(file);
    }
    // WEKA's status is 0 even when it has failed.
    let job = job.on_cores(1);
    let (timing, report) = time_call(1, 1, || job.output())?;
    anyhow::ensure!(
        report?.contains("Correctly Classified"),
        "WEKA gave no result"
    );
    Ok(timing.seconds)
}
