use insta::assert_snapshot;
use jonction_report::Categories;
use jonction_report::study::{Counts, Error, Level, List, Results, Study, Tally, Tidy};

use crate::marked::{SAMPLE, parse};

const USES: [(&str, Option<&str>); 3] = [
    ("car", Some("Contingency.Cause.Reason")),
    ("mais", Some("Comparison.Concession")),
    ("puis", Some("Temporal.Asynchronous.Precedence")),
];

fn study() -> Study {
    let mut tally = Tally::default();
    for (name, words, counts) in [
        ("a1", 1000, [9, 4, 0]),
        ("b1", 1200, [2, 8, 1]),
        ("a2", 2000, [16, 12, 0]),
        ("a3", 1500, [15, 6, 0]),
        ("a4", 0, [0, 0, 0]),
        ("b2", 800, [1, 3, 2]),
        ("b3", 1000, [0, 9, 0]),
        ("b4", 2500, [6, 14, 4]),
    ] {
        let uses = USES
            .into_iter()
            .zip(counts)
            .flat_map(|(key, count)| std::iter::repeat_n(key, count));
        tally.add(name, &name[..1], Counts::new(words, uses));
    }
    let categories = [
        ("car", "logic"),
        ("mais", "logic"),
        ("puis", "time"),
        ("or", "unused"),
    ];
    tally.finish(
        &categories
            .map(|(name, category)| (name.into(), category.into()))
            .into(),
    )
}

fn results() -> Results {
    Results {
        comparison: study().compare("a", "b").ok(),
        ..study().into()
    }
}

fn csv(table: Tidy) -> String {
    let mut out = Vec::new();
    results().write_csv(table, &mut out).unwrap();
    String::from_utf8(out).unwrap()[3..].replace('\r', "")
}

#[test]
fn halves_count_once_and_look_alikes_not_at_all() {
    let mut counts = Counts::of(&parse(SAMPLE).1);
    counts.merge(Counts::new(5, [USES[1]]));
    let mut tally = Tally::default();
    tally.add("a", "", counts);
    let study = tally.finish(&Categories::new());
    let total = study.total();
    let names: Vec<_> = study
        .at(Level::Connective)
        .map(|(at, item)| (&*item.name, total.count(at)))
        .collect();
    assert_eq!(names, [("mais", 2), ("parce que", 1), ("soit", 1)]);
    // Of the six pairs of these four uses, one is alike.
    assert_eq!(
        (total.words, total.distinct, total.variety),
        (25, 3, Some(1.0 - 1.0 / 6.0))
    );
}

/// The values come from SciPy's `power_divergence` and `ttest_ind`.
#[test]
fn a_comparison_agrees_with_scipy() {
    let comparison = study().compare("a", "b").unwrap();
    let expected = [
        (
            "car",
            [
                27.903691,
                2.441510,
                6.438091,
                10.019502,
                4.469925,
                0.00031376546,
                3.0 * 0.00031376546,
            ],
        ),
        (
            "puis",
            [
                8.369718,
                -3.517848,
                -1.255795,
                -2.310245,
                3.0,
                0.1040077,
                2.0 * 0.1040077,
            ],
        ),
        (
            "mais",
            [
                0.746249, -0.3385246, -0.723406, -1.237685, 4.671803, 0.2744001, 0.2744001,
            ],
        ),
    ];
    assert_eq!(comparison.at(Level::Connective).count(), 3);
    for (row, (name, values)) in comparison.at(Level::Connective).zip(expected) {
        let (welch, g, p) = (
            row.welch.unwrap(),
            row.hedges_g.unwrap(),
            row.adjusted_p.unwrap(),
        );
        let found = [
            row.log_likelihood,
            row.log_ratio,
            g,
            welch.t,
            welch.degrees_of_freedom,
            welch.p,
            p,
        ];
        assert_eq!(row.item.name, name);
        assert!(
            found
                .iter()
                .zip(values)
                .all(|(a, b)| (a / b - 1.0).abs() < 1e-5),
            "{name}: {found:?}"
        );
    }
}

#[test]
fn lone_documents_are_compared_without_a_test() {
    let mut tally = Tally::default();
    for (name, words) in [("a", 10), ("b", 20), ("empty", 0)] {
        tally.add(name, name, Counts::new(words, USES.into_iter().take(words)));
    }
    let study = tally.finish(&Categories::new());
    let all = &study.compare("a", "b").unwrap().differences[0];
    assert_eq!(
        (all.log_ratio, all.welch, all.adjusted_p),
        (1.0, None, None)
    );
    assert!(matches!(
        study.compare("a", "empty"),
        Err(Error::EmptyGroup(_))
    ));
    assert!(matches!(study.compare("a", "a"), Err(Error::SameGroup(_))));
    let unknown = study.compare("a", "c").unwrap_err().to_string();
    assert_eq!(
        unknown,
        r#"no group is called "c"; the groups are "a", "b", "empty""#
    );
}

#[test]
fn the_terminal_report() {
    assert_snapshot!(results().report(5).to_terminal());
}

#[test]
fn many_groups_get_a_row_each() {
    let mut tally = Tally::default();
    for group in 1..=9 {
        tally.add(
            "a",
            format!("g{group}"),
            Counts::new(100 * group, [USES[0]]),
        );
    }
    let text = Results::from(tally.finish(&Categories::new()))
        .report(2)
        .to_terminal();
    assert!(
        text.contains("Group  Contingency\n") && text.contains("\ng8            1.25\n"),
        "{text}"
    );
}

#[test]
fn tidy_tables() {
    let counts = csv(Tidy::Counts);
    assert_eq!(counts.lines().count(), 1 + 8 * study().items().len());
    assert!(counts.contains("\nb2,b,800,sense2,Temporal.Asynchronous,2,2.5000\n"));
    assert!(counts.contains("\na1,a,1000,category,unused,0,0.0000\n"));
    assert!(counts.contains("\na4,a,0,total,all,0,\n"));
    assert!(csv(Tidy::GroupCounts).contains("\nb,4,5500,connective,car,9,1.6364\n"));
    assert_snapshot!(
        [Tidy::Documents, Tidy::Groups, Tidy::Comparison]
            .map(csv)
            .join("\n")
    );
}

#[test]
fn json_holds_counts_and_comparison() {
    let mut out = Vec::new();
    results().write_json(&mut out).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&out).unwrap();
    assert_eq!(json["documents"][1]["group"], "b");
    assert_eq!(json["documents"][1]["counts"]["category"]["logic"], 10);
    assert_eq!(
        json["groups"][0]["counts"]["sense2"]["Contingency.Cause"],
        40
    );
    assert_eq!(json["total"]["per_1000_words"], 11.2);
    assert_eq!(
        json["comparison"]["differences"][0]["count"],
        serde_json::json!([62, 50])
    );
}

fn categories(text: &str) -> Result<Vec<String>, Error> {
    let categories =
        List::parse(text, "l.csv")?.categories(|name| vec![name.replace("ça", "cela")])?;
    let mut pairs: Vec<_> = categories
        .iter()
        .map(|(name, category)| format!("{name}={category}"))
        .collect();
    pairs.sort();
    Ok(pairs)
}

#[test]
fn lists_are_read_as_people_save_them() {
    for text in [
        "connective,category\nparce que,cause\nà moins que,if\ncar,cause",
        "parce que,cause\rà moins que,if\rcar,Cause\r",
        "\u{feff}sep=;\r\nConnecteurs;Catégorie\r\nParce qu’;cause\r\n;\r\nA\u{300} moins\u{a0}que; if \r\ncar;cause\r\n",
        "My list, second draft\n\nn\tcategory\tnote\tconnective\n1\tcause\ta, b\tparce que\n2\tif\t\tà moins que\n3\tcause\t\tcar",
        ",,\n,\"parce que\",\"cause\",\n,à moins que,if,\n,car,cause,\n,car,cause,",
    ] {
        assert_eq!(
            categories(text).unwrap(),
            ["car=cause", "parce que=cause", "à moins que=if"],
            "{text:?}"
        );
    }
    assert_eq!(
        List::parse("mais\n\nDonc\n", "").unwrap().connectives(),
        ["mais", "donc"]
    );
}

#[test]
fn an_unclear_list_is_refused_at_its_line() {
    for (text, message) in [
        (
            "connective,category\n\n",
            "l.csv:1: the list holds no connective",
        ),
        (
            "car,cause\r\n\r\npuisque,\r\n",
            "l.csv:3: \"puisque\" has no category",
        ),
        ("car,cause\n,cause\n", "l.csv:2: this row has no connective"),
        (
            "car,cause,because\n",
            "l.csv:1: which column holds the categories?",
        ),
        (
            "pour cela,goal\npour ça,cause",
            "l.csv:2: \"pour ça\" is the same connective as \"pour cela\" on line 1",
        ),
    ] {
        let error = categories(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
