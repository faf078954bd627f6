use jonction_learn::Envelope;
use jonction_learn::packed::combine;
use jonction_learn::recurrent::{Lesson, Network, Question, Reading, train};

/// The answer at the middle is whether the first and last items agree, which no sum of features can tell.
fn lesson(seed: u64) -> Lesson<1> {
    let (first, last) = (seed % 2, seed / 2 % 2);
    let filler = |at: u64| 2 + (combine(seed, at) >> 60);
    let symbols = [
        first,
        filler(1),
        filler(2),
        filler(3),
        filler(4),
        filler(5),
        last,
    ];
    let question = Question {
        span: 3..4,
        keys: vec![],
        allowed: 0b11,
        correct: usize::from(first == last),
        weight: 1.0,
    };
    Lesson {
        items: symbols.map(|symbol| [combine(1, symbol)]).into(),
        questions: vec![question],
    }
}

#[test]
fn a_saved_network_joins_what_it_read_on_each_side() {
    let lessons: Vec<_> = (0..1600).map(lesson).collect();
    let file = Envelope::new(b"NET", 1);
    let bytes = file
        .save(&train(&lessons.iter().collect::<Vec<_>>(), 4, 100))
        .unwrap();
    let network: Network = file.load(&bytes).unwrap();
    let mut reading = Reading::default();
    for Lesson { items, questions } in (5000..5040).map(lesson) {
        network.read(&items, |keys| *keys, 3..4, 3, &mut reading);
        let scores = network.answer(&reading, 3..4, &[]);
        assert_eq!(usize::from(scores[1] > scores[0]), questions[0].correct);
    }
}
