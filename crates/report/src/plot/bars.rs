//! Grouped bars.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{
    Canvas, Drawn, Figure, Series, colour, extent, figure, font, label, mesh, text_width, tick,
};

/// Horizontal bars from zero: for each category, one bar per series, with its value.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bars {
    /// What the values measure.
    pub axis: String,
    /// The rows, from the top.
    pub categories: Vec<String>,
    /// Each has a value per category.
    pub series: Vec<Series>,
    /// The decimals of the value written beside each bar.
    pub decimals: usize,
}

impl Bars {
    /// Draws the plot.
    pub fn figure(&self, caption: &str) -> Figure {
        let row = 13 * self.series.len().max(1) + 10;
        let height = (row * self.categories.len().max(1) + 60) as u32;
        figure(caption, &self.series, height, |canvas| self.draw(canvas))
    }

    fn draw(&self, canvas: &Canvas) -> Drawn {
        let names: Vec<String> = self.categories.iter().map(|name| label(name)).collect();
        let values = self
            .series
            .iter()
            .flat_map(|series| series.values.iter().copied());
        let (low, high) = extent(values.chain([0.0]));
        let room = (high - low) * 0.1;
        let across = if low < 0.0 { low - room } else { 0.0 }..high + room;
        let mut chart = ChartBuilder::on(canvas)
            .margin(8)
            .margin_left(names.iter().map(|name| text_width(name)).max().unwrap_or(0) + 20)
            .x_label_area_size(44)
            .build_cartesian_2d(across.clone(), -(names.len().max(1) as f64)..0.0)?;
        mesh!(chart)
            .disable_y_mesh()
            .x_desc(&self.axis)
            .x_label_formatter(&tick)
            .draw()?;

        let thickness = 0.74 / self.series.len() as f64;
        for (row, name) in names.into_iter().enumerate() {
            let (x, y) = chart.backend_coord(&(across.start, -(row as f64 + 0.5)));
            canvas.draw(&Text::new(
                name,
                (x - 8, y - canvas.get_base_pixel().1),
                font(HPos::Right),
            ))?;
            for (index, series) in self.series.iter().enumerate() {
                let Some(&value) = series.values.get(row).filter(|value| value.is_finite()) else {
                    continue;
                };
                let top = -(row as f64 + 0.13 + thickness * index as f64);
                let bar = Rectangle::new(
                    [(0.0, top), (value, top - thickness)],
                    colour(&self.series, index).filled(),
                );
                let (side, gap) = if value < 0.0 {
                    (HPos::Right, -4)
                } else {
                    (HPos::Left, 4)
                };
                let mut small = font(side);
                small.font = small.font.resize(13.0);
                let written = Text::new(format!("{value:.*}", self.decimals), (gap, 0), small);
                chart.plotting_area().draw(&bar)?;
                chart
                    .plotting_area()
                    .draw(&(EmptyElement::at((value, top - thickness / 2.0)) + written))?;
            }
        }
        Ok(())
    }
}
