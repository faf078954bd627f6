//! Plots and trees, as SVG. The same data gives the same bytes.

mod bars;
mod lines;
mod scatter;
mod tree;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub use bars::Bars;
pub use lines::Lines;
pub use scatter::{Point, Scatter};
pub use tree::tree;

use crate::plain::one_line;

/// A drawing with its caption.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    pub(crate) caption: String,
    pub(crate) svg: String,
    pub(crate) text: Option<String>,
}

impl Figure {
    /// The drawing, as an SVG document.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The drawing in characters, which only a [`tree()`] has.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

/// A named run of values, which gets a colour and a line of the legend.
#[derive(Debug, Clone, PartialEq)]
pub struct Series<T = f64> {
    /// Its name in the legend, which a lone series does not have.
    pub name: String,
    /// Its values. Those that are not finite are left out.
    pub values: Vec<T>,
    /// Whether it is drawn in grey, as a background to the others.
    pub muted: bool,
}

impl<T> Series<T> {
    /// A series of these values.
    pub fn new(name: impl Into<String>, values: impl IntoIterator<Item = T>) -> Self {
        Self {
            name: name.into(),
            values: values.into_iter().collect(),
            muted: false,
        }
    }
}

type Canvas<'b> = DrawingArea<SVGBackend<'b>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

const WIDTH: u32 = 760;
const INK: RGBColor = RGBColor(0x1c, 0x21, 0x28);
const AXIS: RGBColor = RGBColor(0x8a, 0x93, 0x9d);
const MUTED: RGBColor = RGBColor(0xa8, 0xb0, 0xb9);
const GRID: RGBColor = RGBColor(0xe6, 0xe9, 0xed);
const LEGEND_LINE: i32 = 20;

/// Okabe and Ito's colours, which colour-blind readers tell apart.
fn colour<T>(series: &[Series<T>], index: usize) -> RGBColor {
    if series[index].muted {
        return MUTED;
    }
    const PALETTE: [u32; 8] = [
        0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x555555, 0xc9bd1f,
    ];
    let [_, red, green, blue] = PALETTE[index % PALETTE.len()].to_be_bytes();
    RGBColor(red, green, blue)
}

fn font(across: HPos) -> TextStyle<'static> {
    ("sans-serif", 15)
        .into_font()
        .color(&INK)
        .pos(Pos::new(across, VPos::Center))
}

/// About how many pixels a text takes in [`font`]; no font is loaded to measure it.
fn text_width(text: &str) -> i32 {
    let tenths = |c: char| match c {
        'i' | 'j' | 'l' | 'f' | 't' | 'r' | ' ' | '.' | ',' | '\'' => 42,
        'm' | 'w' | 'A'..='Z' => 92,
        _ => 73,
    };
    text.chars().map(tenths).sum::<i32>() / 10
}

/// A name as a plot can show it: on one line, and cut in the middle if it is long.
fn label(name: &str) -> String {
    const HALF: usize = 22;
    let chars: Vec<char> = one_line(name)
        .chars()
        .filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}'))
        .collect();
    if chars.len() <= 2 * HALF + 1 {
        return chars.into_iter().collect();
    }
    chars[..HALF]
        .iter()
        .chain(&['…'])
        .chain(&chars[chars.len() - HALF..])
        .collect()
}

/// An axis's number, without useless zeros.
fn tick(value: &f64) -> String {
    ((value * 1e6).round() / 1e6 + 0.0).to_string()
}

/// The lowest and highest finite values, which always differ.
fn extent(values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let finite = values.into_iter().filter(|value| value.is_finite());
    match finite.fold(None, |so_far: Option<(f64, f64)>, value| {
        Some(so_far.map_or((value, value), |(low, high)| {
            (low.min(value), high.max(value))
        }))
    }) {
        Some((low, high)) if high - low > 1e-9 => (low, high),
        Some((low, _)) => (low, low + 1.0),
        None => (0.0, 1.0),
    }
}

/// [`extent`], with room on both sides.
fn padded(values: impl IntoIterator<Item = f64>) -> std::ops::Range<f64> {
    let (low, high) = extent(values);
    let room = (high - low) * 0.05;
    low - room..high + room
}

/// Draws a legend, and below it a plot `height` pixels high.
fn figure<T>(
    caption: &str,
    series: &[Series<T>],
    height: u32,
    plot: impl FnOnce(&Canvas) -> Drawn,
) -> Figure {
    let mut keys = Vec::new();
    let (mut x, mut y) = (12, LEGEND_LINE / 2);
    for series in series.iter().filter(|_| series.len() > 1) {
        let name = label(&series.name);
        let width = text_width(&name) + 36;
        if x + width > WIDTH as i32 {
            (x, y) = (12, y + LEGEND_LINE);
        }
        keys.push((name, x, y));
        x += width;
    }
    let legend = if keys.is_empty() {
        0
    } else {
        (y + LEGEND_LINE / 2) as u32
    };

    let mut svg = String::new();
    let draw = |canvas: Canvas| {
        canvas.fill(&WHITE)?;
        for (index, (name, x, y)) in keys.into_iter().enumerate() {
            canvas.draw(&Rectangle::new(
                [(x, y - 6), (x + 12, y + 6)],
                colour(series, index).filled(),
            ))?;
            canvas.draw(&Text::new(name, (x + 17, y), font(HPos::Left)))?;
        }
        plot(&canvas.margin(legend, 0, 0, 0))?;
        canvas.present()
    };
    draw(SVGBackend::with_string(&mut svg, (WIDTH, height + legend)).into_drawing_area())
        .expect("drawing to a string cannot fail");
    Figure {
        caption: one_line(caption).into_owned(),
        svg,
        text: None,
    }
}

/// The axes and grid that all plots share. A macro, since the types of the axes differ.
macro_rules! mesh {
    ($chart:expr) => {
        $chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(super::GRID)
            .axis_style(super::AXIS)
            .label_style(("sans-serif", 15).into_font().color(&super::INK))
    };
}
use mesh;
