use insta::assert_snapshot;
use jonction_report::plot::{Bars, Series};
use jonction_report::{Cell, Report, Table, escape_markdown};

fn table() -> Table {
    let mut table = Table::new(["Name", "Score"]).caption("Scores <all>");
    table.row(["e\u{301}te\u{301}".into(), Cell::number(-1.5, 1).strong()]);
    table.row(["=a|*b*\n<i>".into(), Cell::number(-0.001, 1)]);
    table.row(["漢字".into()]);
    table
}

fn report() -> Report {
    let bars = Bars {
        categories: vec!["a".into()],
        series: vec![Series::new("s", [1.0])],
        ..Bars::default()
    };
    let mut report = Report::new("Title");
    report.section("Part").paragraph(format!(
        "*mais*, **2 * 3** `<b>` {}",
        escape_markdown("*a_b* \\")
    ));
    report
        .list(["one", "two"])
        .table(table())
        .figure(bars.figure("Bars"));
    report
}

#[test]
fn a_terminal_aligns_by_width() {
    assert_snapshot!(report().to_terminal());
}

#[test]
fn markdown_escapes_cells_and_links_plots() {
    assert_snapshot!(report().to_markdown());
    let names: Vec<String> = report().linked_files().map(|(name, _)| name).collect();
    assert_eq!(names, ["plot-1.svg"]);
}

#[test]
fn csv_guards_text_but_not_negative_numbers() {
    let expected = "\u{feff}Name,Score\r\ne\u{301}te\u{301},-1.5\r\n'=a|*b* <i>,0.0\r\n漢字,\r\n";
    assert_eq!(table().to_csv(), expected);
}

#[test]
fn a_page_escapes_text_and_holds_its_plots() {
    let page = report().to_html();
    assert!(
        page.contains(
            "<p><em>mais</em>, <strong>2 * 3</strong> <code>&lt;b&gt;</code> *a_b* \\</p>"
        )
    );
    assert!(page.contains("<td>=a|*b* &lt;i&gt;</td>") && page.contains("<svg"));
    assert_eq!(page, report().to_html());
}
