//! Writing and counting, without the tagging.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use jonction::Tagger;
use jonction_report::study::{Counts, Tally};
use jonction_report::{Categories, Format, Piece, Writer};

const PARAGRAPH: &str = "Léa et Zoé ont quitté la réunion parce qu’elles étaient en désaccord, mais \
    personne ne l’a remarqué. Le président, qui lisait ses notes, a parlé du budget des écoles.\n\
    « Si la pluie cesse, dit-il, nous irons voir le chantier. » Puis la séance a repris.\n\n";

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let (tagger, text) = (Tagger::french(), PARAGRAPH.repeat(500));
    let tagged = tagger.worker().tag(&text);

    let mut group = criterion.benchmark_group("write");
    group.throughput(Throughput::Elements(tagged.words as u64));
    let (piece, mut out) = (Piece::whole("a.txt", &text, &tagged), Vec::new());
    use Format::*;
    for format in [Text, Jsonl, Tsv, Csv, Kwic, Xml, Html] {
        let writer = Writer::new(format);
        group.bench_function(format!("{format:?}").to_lowercase(), |bencher| {
            bencher.iter(|| {
                out.clear();
                writer.piece(black_box(&piece), &mut out);
            });
        });
    }
    group.finish();

    criterion.bench_function("study/1000 documents", |bencher| {
        let short = tagger.worker().tag(PARAGRAPH);
        bencher.iter(|| {
            let mut tally = Tally::default();
            for document in 0..1000 {
                tally.add(
                    "a.txt",
                    ["a", "b"][document % 2],
                    Counts::of(black_box(&short)),
                );
            }
            tally.finish(&Categories::new()).compare("a", "b")
        });
    });
    criterion.final_summary();
}
