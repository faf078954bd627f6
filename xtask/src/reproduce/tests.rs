use std::fs;

use clap::Parser;
use serde_json::Value;
use tempfile::TempDir;

use super::*;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: Args,
}

/// A finished run, with its reports.
struct Run {
    outcome: Result<()>,
    folder: TempDir,
}

impl Run {
    fn new(data: &Data, arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let start = ["reproduce", "--out", folder.path().to_str().unwrap()];
        let outcome = reproduce(
            &Command::parse_from(start.iter().chain(arguments)).args,
            data,
        );
        Self { outcome, folder }
    }

    fn without_data(arguments: &[&str]) -> Self {
        Self::new(&Data::only_in(TempDir::new().unwrap().path()), arguments)
    }

    fn files(&self) -> [String; 3] {
        ["report.md", "report.html", "results.json"]
            .map(|name| fs::read_to_string(self.folder.path().join(name)).unwrap())
    }

    fn results(&self) -> Value {
        serde_json::from_str(&self.files()[2]).unwrap()
    }
}

#[test]
fn without_data_the_sample_stands_in_and_says_so() {
    let run = Run::without_data(&[]);
    assert!(run.outcome.is_ok());
    let ([markdown, ..], results) = (run.files(), run.results());
    assert!(markdown.contains("not the paper's figures") && markdown.contains("--data"));
    assert_eq!(results["data"], "sample");
    assert_eq!(results["figure1"]["SelfCat"], "ADV");
    for (model, language) in [
        ("table5", "fr"),
        ("table5", "en"),
        ("improved", "fr"),
        ("improved", "en"),
    ] {
        for score in ["precision", "recall", "f1", "accuracy"] {
            assert!((50.0..=100.0).contains(&results[model][language][score].as_f64().unwrap()));
        }
    }

    let one_thread = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap();
    let checked = one_thread.install(|| Run::without_data(&["--check"]));
    assert!(checked.outcome.is_err());
    assert_eq!(checked.files(), run.files());
}

#[test]
fn licensed_folders_get_the_same_tables() {
    let [fdtb, ftb, pdtb] = ["fdtb", "ftb", "pdtb"].map(|name| {
        format!(
            "--{name}={}",
            workspace().join("fixtures/sample").join(name).display()
        )
    });
    let run = Run::without_data(&[&fdtb, &ftb, &pdtb]);
    assert!(run.outcome.is_ok());
    let (licensed, sample) = (run.results(), Run::without_data(&[]).results());
    assert_eq!(licensed["data"], "partial");
    for table in ["table1", "table3", "table5", "table7"] {
        assert!(sample[table]["fr"] != Value::Null && licensed[table].is_null());
        assert_eq!(licensed["licensed"][table], sample[table]);
    }
    assert!(run.files()[0].contains("(94.2)"));
}

#[test]
fn a_wrong_licensed_folder_is_an_error() {
    let empty = TempDir::new().unwrap();
    let run = Run::without_data(&["--pdtb", empty.path().to_str().unwrap()]);
    assert!(run.outcome.unwrap_err().to_string().contains("parses.json"));
}

#[test]
#[ignore = "needs the corpora"]
fn the_papers_tables_pass_their_checks_and_repeat_exactly() {
    let [first, second] =
        [(); 2].map(|()| Run::new(&Data::on_disk(), &["--check", "--only=tables"]));
    assert_eq!(first.files(), second.files());
    assert_eq!(first.results()["table1"]["fr"]["positive"], 10_667);
    first.outcome.unwrap();
}
