//! Each parser and writer, on a generated corpus of 2,000 sentences.

use std::hint::black_box;
use std::io::{self, Cursor, Write};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use jonction_corpus::{
    Document, Format, Label, ReadOptions, Written, arff, brackets, group, write,
};

fn corpus() -> Vec<Document> {
    let sentence = |n| {
        format!(
            "(S (CC But) (NP-SBJ (DT the) (JJ naïve) (NN reader{n})) (VP (VBD stopped) (SBAR (IN because) \
             (S (NP (DT the) (NN chapter)) (VP (VBD was) (ADJP (RB far) (RB too) (JJ long)))))) (. .))"
        )
    };
    let document = |index| {
        let trees: String = (0..100).map(sentence).collect();
        let mut document = brackets::read(&trees, &format!("d{index}")).expect("valid trees");
        let connectives = document.sentences.iter().map(|sentence| Label {
            senses: vec!["Contingency.Cause.Reason".into()],
            ..Label::at(sentence.tokens[5].span.clone())
        });
        document.labels = connectives.collect();
        document
    };
    (0..20).map(document).collect()
}

fn rows(count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).map(row).collect()
}

fn docx(paragraphs: &str) -> io::Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(
        "word/document.xml",
        zip::write::SimpleFileOptions::default(),
    )?;
    write!(archive, "<w:document>{paragraphs}</w:document>")?;
    Ok(archive.finish()?.into_inner())
}

fn bench_read(criterion: &mut Criterion, format: Format, files: &[(String, Vec<u8>)]) {
    let (names, options) = (
        Vec::from_iter(files.iter().map(|file| &file.0)),
        ReadOptions::default(),
    );
    let load = |name: &str| {
        let file = files.iter().find(|file| file.0 == name);
        file.map(|file| file.1.clone())
            .ok_or(io::ErrorKind::NotFound.into())
    };
    let bytes = files.iter().map(|file| file.1.len() as u64).sum();
    criterion
        .benchmark_group("read")
        .throughput(Throughput::Bytes(bytes))
        .bench_function(format.name(), |bencher| {
            bencher.iter(|| {
                for group in group(&names, &options, load) {
                    black_box(group.read(&options, load).expect("a valid file"));
                }
            });
        });
}

fn formats(criterion: &mut Criterion) {
    let documents = corpus();
    for format in Format::ALL
        .into_iter()
        .filter(|format| format.is_writable())
    {
        let written = || write(&documents, format).expect("a writable format");
        criterion.bench_function(&format!("write/{format}"), |bencher| bencher.iter(written));
        let files = match written() {
            Written::File(text) => vec![(format!("a.{}", format.extension().unwrap_or("")), text)],
            Written::Folder(files) => files,
        };
        bench_read(
            criterion,
            format,
            &Vec::from_iter(
                files
                    .into_iter()
                    .map(|(name, text)| (name, text.into_bytes())),
            ),
        );
    }

    let paragraphs = rows(2000, |n| {
        format!("<w:p><w:t>But the naïve reader{n} stopped, as the chapter was long.</w:t></w:p>")
    });
    let candidates = rows(2000, |n| {
        format!("{n},as,true,But the naïve reader{n} stopped ,\" the chapter, was long.\"\n")
    });
    for (format, name, bytes) in [
        (
            Format::Docx,
            "a.docx",
            docx(&paragraphs).expect("writing to memory"),
        ),
        (
            Format::Xml,
            "a.xml",
            format!("<TEI>{paragraphs}</TEI>").into_bytes(),
        ),
        (
            Format::Candidates,
            "a.csv",
            format!("sentence,text,discourse,left,right\n{candidates}").into_bytes(),
        ),
    ] {
        bench_read(criterion, format, &[(name.to_owned(), bytes)]);
    }
}

fn tables(criterion: &mut Criterion) {
    let header = rows(4, |column| {
        format!(
            "@attribute f{column} {{''{}}}\n",
            rows(97, |value| format!(",v{value}"))
        )
    });
    let data = rows(20_000, |n| {
        format!("{{0 v{},1 v{},3 v{}}}\n", n % 97, n % 89, n % 2)
    });
    let text = format!("@relation r\n{header}@data\n{data}");
    let read = || arff::read(&text, "a.arff").expect("a valid table");
    criterion
        .benchmark_group("read")
        .throughput(Throughput::Bytes(text.len() as u64))
        .bench_function("arff", |bencher| bencher.iter(read));
    let table = read();
    criterion.bench_function("write/arff", |bencher| {
        bencher.iter(|| arff::write(&table, arff::Layout::Dense))
    });
}

criterion_group!(benches, formats, tables);
criterion_main!(benches);
