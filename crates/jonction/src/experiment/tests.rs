use jonction_corpus::arff;
use jonction_features::tree::{Family, FeatureSet};

use super::{Dataset, Error};
use crate::TreeModel;

const HEADER: &str =
    "@relation r\n@attribute CON-LStr {unused,et,car,or}\n@attribute selfCat {NP,S}\n";

fn dataset(class: &str, rows: &[(&str, usize)]) -> Result<Dataset, Error> {
    let rows: String = rows
        .iter()
        .map(|(row, count)| format!("{row}\n").repeat(*count))
        .collect();
    let text = format!("{HEADER}@attribute outcome {class}\n@data\n{rows}");
    Dataset::new(arff::read(&text, "a.arff").unwrap())
}

/// The class of *et* and *car* is the exclusive or of the two features.
fn crossed() -> Dataset {
    let rows = [
        ("et,NP,false", 40),
        ("et,S,true", 20),
        ("car,NP,true", 20),
        ("car,S,false", 19),
        ("or,?,true", 1),
    ];
    dataset("{false,true}", &rows).unwrap()
}

#[test]
fn counts_follow_the_rows() {
    let dataset = crossed();
    let counts = dataset.connectives();
    let rows: Vec<_> = counts
        .iter()
        .map(|c| (c.connective.as_str(), c.frequency, c.uses))
        .collect();
    assert_eq!(rows, [("car", 39, 20), ("et", 60, 20), ("or", 1, 1)]);
    assert!((counts[1].entropy - 0.918_296).abs() < 1e-6);
    assert!((dataset.mean_entropy() - (0.6 * 0.918_296 + 0.39 * 0.999_526)).abs() < 1e-6);
    assert_eq!(dataset.frequency_bins(), [1, 0, 2]);
    assert_eq!(dataset.ceiling(), 1.0);
}

#[test]
fn only_pairs_learn_an_exclusive_or() {
    let dataset = crossed();
    let folds = dataset.stratified_folds(5, 0).unwrap();
    let run = |name| {
        dataset
            .cross_validate(&dataset.select(name).unwrap(), &folds)
            .unwrap()
    };
    let (singles, pairs) = (run("all"), run("conn, SELFCAT+pairs"));
    assert!(singles.total().accuracy() <= 0.81);
    assert!(pairs.against(&singles).is_gain() && !singles.against(&pairs).is_gain());
    let [car, et, or] = pairs.by_connective(&singles).try_into().unwrap();
    assert_eq!(
        (car.accuracy, et.accuracy, et.frequency),
        (100.0, 100.0, 60)
    );
    assert_eq!(or.comparison.p, 1.0);
    let steps = dataset
        .ablation(&dataset.select("all").unwrap(), &folds)
        .unwrap();
    assert_eq!(
        (&steps[0].folds, &steps[1].folds),
        (&run("Conn").folds, &singles.folds)
    );
}

#[test]
fn the_positive_class_is_known_by_its_name() {
    let rows = [("et,S,Yes", 1), ("et,NP,No", 3), ("et,NP,?", 5)];
    for class in ["{Yes,No}", "{No,Yes}"] {
        let dataset = dataset(class, &rows).unwrap();
        assert_eq!(
            (
                dataset.positive_class(),
                dataset.uses(),
                dataset.candidates()
            ),
            ("Yes", 1, 4)
        );
    }
}

#[test]
fn unusable_requests_name_their_cause() {
    assert!(matches!(
        dataset("{a,b,c}", &[]),
        Err(Error::Class { values: 3, .. })
    ));
    assert!(matches!(
        dataset("{a,b}", &[("et,S,a", 2)]),
        Err(Error::OneClass {
            uses: 0,
            look_alikes: 2
        })
    ));
    assert!(matches!(
        Dataset::new(arff::Table::default()),
        Err(Error::Class { .. })
    ));
    assert!(matches!(
        crossed().document_folds(2, 0),
        Err(Error::NoDocuments)
    ));
    assert_eq!(
        crossed().select("paper").unwrap_err().to_string(),
        "there is no feature `SelfCatLeftSibling`: the features are Conn, SelfCat; \
         join names, sets or `all` with commas, and add `+pairs` for conjunctions"
    );
    let numeric = "@relation r\n@attribute n numeric\n@attribute c {a,b}\n@data\n1,a\n2,b\n";
    let numeric = Dataset::new(arff::read(numeric, "n.arff").unwrap()).unwrap();
    assert!(matches!(numeric.select("all"), Err(Error::Numeric(_))));
}

#[test]
fn a_tree_model_learns_from_a_feature_file() {
    let dataset = dataset("{false,true}", &[("et,NP,false", 90), ("car,S,true", 90)]).unwrap();
    let model = TreeModel::from_dataset(&dataset, FeatureSet::new(Family::Conn)).unwrap();
    assert!(model.probability_of(&["car"]) > 0.9 && model.probability_of(&["et"]) < 0.1);
    assert!((model.probability_of(&["donc"]) - 0.5).abs() < 0.01);
}
