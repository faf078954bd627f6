use insta::assert_snapshot;
use jonction::corpus::{brackets, xml};
use jonction_report::plot::{self, Bars, Figure, Lines, Point, Scatter, Series};

/// The texts of a drawing, which must be well-formed.
fn texts(figure: &Figure) -> Vec<String> {
    xml::element_texts(figure.svg(), "text", "plot.svg").unwrap()
}

fn scatter(points: &[(f64, f64, &str)]) -> Figure {
    let points = points.iter().map(|&(x, y, label)| Point {
        x,
        y,
        label: label.into(),
    });
    Scatter {
        log_x: true,
        series: vec![Series::new("", points)],
        ..Scatter::default()
    }
    .figure("")
}

#[test]
fn a_log_axis_marks_the_decades_and_leaves_out_zero() {
    let figure = scatter(&[(1.0, 0.3, "a<b"), (5000.0, 0.4, "far"), (0.0, 0.35, "zero")]);
    let texts = texts(&figure);
    for expected in ["1", "10", "100", "1000", "a<b", "far"] {
        assert!(
            texts.iter().any(|text| text == expected),
            "{expected} in {texts:?}"
        );
    }
    assert_eq!(figure.svg().matches("<circle").count(), 2);
}

#[test]
fn crowded_labels_give_way_to_the_first() {
    let mut points = vec![(1.0, 0.0, ""), (1000.0, 1.0, ""), (30.0, 0.5, "first")];
    points.extend([(30.0, 0.5, "later"); 20]);
    let texts = texts(&scatter(&points));
    assert!(texts.iter().any(|text| text == "first"));
    assert!(texts.iter().filter(|text| *text == "later").count() <= 3);
}

#[test]
fn plots_survive_empty_flat_and_missing_values() {
    for values in [
        vec![],
        vec![0.0, 0.0],
        vec![f64::NAN, f64::INFINITY],
        vec![-2.0, 3.0],
    ] {
        let names: Vec<String> = (0..values.len())
            .map(|step| format!("step\x01{step}"))
            .collect();
        let series = vec![
            Series::new("one", values.clone()),
            Series::new("two", values.clone()),
        ];
        let bars = Bars {
            categories: names.clone(),
            series: series.clone(),
            ..Bars::default()
        };
        let lines = Lines {
            steps: names,
            series,
            ..Lines::default()
        };
        for figure in [bars.figure(""), lines.figure("")] {
            let texts = texts(&figure);
            assert_eq!(
                texts
                    .iter()
                    .filter(|text| text.starts_with("step "))
                    .count(),
                values.len()
            );
            assert!(texts.iter().any(|text| text == "two") && !figure.svg().contains("NaN"));
        }
        let points: Vec<_> = values.iter().map(|&value| (value, value, "p")).collect();
        assert!(!texts(&scatter(&points)).is_empty());
    }
}

#[test]
fn a_tree_shows_its_words_and_notes() {
    let document = brackets::read(
        "(S (VN (CL il) (V part)) (ADV ainsi) (PP (P en) (N mer)))",
        "a",
    )
    .unwrap();
    let sentence = &document.sentences[0];
    let words: Vec<_> = sentence.tokens.iter().map(|token| &token.form).collect();
    let figure = plot::tree(
        "",
        sentence.tree.as_ref().unwrap(),
        &words,
        &[(4, "SelfCat")],
    );
    assert_snapshot!(figure.text().unwrap());
    assert_eq!(
        texts(&figure).join(" "),
        "S VN il CL part V ainsi SelfCat ADV PP en P mer N"
    );
}
