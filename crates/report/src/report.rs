//! A document of sections, paragraphs, tables and figures.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::plain::one_line;
use crate::plot::Figure;
use crate::{Table, markdown};

/// The columns of a paragraph on a terminal.
const LINE: usize = 96;

#[derive(Debug, Clone, PartialEq)]
enum Block {
    Section(String),
    Subsection(String),
    Paragraph(String),
    List(Vec<String>),
    Code(String),
    Table(Table),
    Figure(Figure),
}

/// A report, which renders to Markdown, to one self-contained page, or to a terminal.
///
/// Paragraphs and list items may hold `*emphasis*`, `**bold**` and `` `code` ``, so users' text in
/// them goes through [`escape_markdown`](crate::escape_markdown). All else is plain text.
///
/// ```
/// let mut report = jonction_report::Report::new("Essays");
/// report.section("Causes").paragraph("Learners prefer *because*.");
/// assert!(report.to_html().contains("<em>because</em>"));
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    title: String,
    blocks: Vec<Block>,
}

impl Report {
    /// An empty report.
    pub fn new(title: impl AsRef<str>) -> Self {
        Self {
            title: one_line(title.as_ref()).into_owned(),
            blocks: Vec::new(),
        }
    }

    /// Starts a section.
    pub fn section(&mut self, title: impl AsRef<str>) -> &mut Self {
        self.push(Block::Section(one_line(title.as_ref()).into_owned()))
    }

    /// Starts a part of the current section.
    pub fn subsection(&mut self, title: impl AsRef<str>) -> &mut Self {
        self.push(Block::Subsection(one_line(title.as_ref()).into_owned()))
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Paragraph(text.into()))
    }

    /// Adds a bulleted list.
    pub fn list(&mut self, items: impl IntoIterator<Item = impl Into<String>>) -> &mut Self {
        self.push(Block::List(items.into_iter().map(Into::into).collect()))
    }

    /// Adds lines to show as they are, such as commands.
    pub fn code(&mut self, text: impl Into<String>) -> &mut Self {
        self.push(Block::Code(text.into()))
    }

    /// Adds a table.
    pub fn table(&mut self, table: Table) -> &mut Self {
        self.push(Block::Table(table))
    }

    /// Adds a plot or a tree.
    pub fn figure(&mut self, figure: Figure) -> &mut Self {
        self.push(Block::Figure(figure))
    }

    fn push(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    /// The name and content of each SVG file that [`to_markdown`](Self::to_markdown) links to.
    pub fn linked_files(&self) -> impl Iterator<Item = (String, &str)> {
        let linked = self.blocks.iter().filter_map(|block| match block {
            Block::Figure(figure) if figure.text.is_none() => Some(figure.svg.as_str()),
            _ => None,
        });
        linked
            .enumerate()
            .map(|(index, svg)| (format!("plot-{}.svg", index + 1), svg))
    }

    /// Markdown. A tree is drawn in text; a plot links to one of the [`linked_files`](Self::linked_files).
    pub fn to_markdown(&self) -> String {
        let mut files = self.linked_files().map(|(name, _)| name);
        let fenced = |text: &str| format!("```text\n{}\n```\n", text.trim_end());
        let mut parts = vec![format!("# {}\n", markdown::escape(&self.title))];
        parts.extend(self.blocks.iter().map(|block| match block {
            Block::Section(title) => format!("## {}\n", markdown::escape(title)),
            Block::Subsection(title) => format!("### {}\n", markdown::escape(title)),
            Block::Paragraph(text) => format!("{text}\n"),
            Block::List(items) => items.iter().map(|item| format!("- {item}\n")).collect(),
            Block::Code(text) => fenced(text),
            Block::Table(table) => table.to_markdown(),
            Block::Figure(figure) => {
                let caption = markdown::escape(&figure.caption);
                let drawing = match &figure.text {
                    Some(text) => fenced(text),
                    None => format!("![{caption}]({})\n", files.next().unwrap_or_default()),
                };
                format!("**{caption}**\n\n{drawing}")
            }
        }));
        parts.join("\n")
    }

    /// Plain text, without the report's title or its plots.
    pub fn to_terminal(&self) -> String {
        let parts = self.blocks.iter().filter_map(|block| {
            Some(match block {
                Block::Section(title) => format!("== {title} ==\n"),
                Block::Subsection(title) => format!("-- {title} --\n"),
                Block::Paragraph(text) => wrap(text, ""),
                Block::List(items) => items.iter().map(|item| wrap(item, "- ")).collect(),
                Block::Code(text) => text.lines().map(|l| format!("{}\n", one_line(l))).collect(),
                Block::Table(table) => table.to_terminal(),
                Block::Figure(figure) => format!("{}\n{}", figure.caption, figure.text.as_ref()?),
            })
        });
        parts.collect::<Vec<_>>().join("\n")
    }

    /// One page that needs no other file.
    pub fn to_html(&self) -> String {
        let sections = self
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(index, block)| match block {
                Block::Section(title) => Some((index, title)),
                _ => None,
            });
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="generator" content="jonction";
                    title { (self.title) }
                    style { (PreEscaped(concat!(include_str!("base.css"), include_str!("report.css")))) }
                }
                body { main {
                    h1 { (self.title) }
                    @if sections.clone().count() > 2 {
                        nav { @for (index, title) in sections { a href={ "#s" (index) } { (title) } } }
                    }
                    @for (index, block) in self.blocks.iter().enumerate() { (markup(index, block)) "\n" }
                } }
            }
        };
        page.into_string() + "\n"
    }
}

fn markup(index: usize, block: &Block) -> Markup {
    html! {
        @match block {
            Block::Section(title) => h2 id={ "s" (index) } { (title) },
            Block::Subsection(title) => h3 { (title) },
            Block::Paragraph(text) => p { (markdown::to_html(text)) },
            Block::List(items) => ul { @for item in items { li { (markdown::to_html(item)) } } },
            Block::Code(text) => pre { (text) },
            Block::Table(table) => div.table tabindex="0" { (table.markup()) },
            Block::Figure(figure) => figure { figcaption { (figure.caption) } (PreEscaped(&figure.svg)) },
        }
    }
}

fn wrap(text: &str, bullet: &str) -> String {
    let (mut wrapped, mut column) = (bullet.to_owned(), 0);
    for word in one_line(&markdown::to_plain(text)).split_whitespace() {
        let length = word.chars().count();
        if column > 0 && column + 1 + length > LINE {
            wrapped.push('\n');
            wrapped.push_str(&" ".repeat(bullet.len()));
            column = 0;
        } else if column > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped.push_str(word);
        column += length;
    }
    wrapped + "\n"
}
