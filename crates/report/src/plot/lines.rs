//! Lines over named steps.

use plotters::prelude::*;

use super::{Canvas, Drawn, Figure, Series, colour, figure, label, mesh, padded, tick};

/// A line per series across the same steps, such as features added one by one.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Lines {
    /// What the steps are.
    pub x_axis: String,
    /// What the values measure.
    pub y_axis: String,
    /// The names of the steps, from the left.
    pub steps: Vec<String>,
    /// Each has a value per step.
    pub series: Vec<Series>,
}

impl Lines {
    /// Draws the plot.
    pub fn figure(&self, caption: &str) -> Figure {
        figure(caption, &self.series, 360, |canvas| self.draw(canvas))
    }

    fn draw(&self, canvas: &Canvas) -> Drawn {
        let values = self
            .series
            .iter()
            .flat_map(|series| series.values.iter().copied());
        let mut chart = ChartBuilder::on(canvas)
            .margin(10)
            .x_label_area_size(44)
            .y_label_area_size(56)
            .build_cartesian_2d(-0.5..self.steps.len().max(1) as f64 - 0.5, padded(values))?;
        let step = |x: &f64| {
            let name = self
                .steps
                .get(x.round() as usize)
                .filter(|_| (x - x.round()).abs() < 1e-6);
            name.map(|name| label(name)).unwrap_or_default()
        };
        mesh!(chart)
            .disable_x_mesh()
            .x_labels(self.steps.len() + 1)
            .x_label_formatter(&step)
            .y_label_formatter(&tick)
            .x_desc(&self.x_axis)
            .y_desc(&self.y_axis)
            .draw()?;
        for (index, series) in self.series.iter().enumerate() {
            let points = series
                .values
                .iter()
                .enumerate()
                .filter(|(_, y)| y.is_finite());
            let style = colour(&self.series, index).filled().stroke_width(2);
            chart.draw_series(
                LineSeries::new(points.map(|(x, &y)| (x as f64, y)), style).point_size(4),
            )?;
        }
        Ok(())
    }
}
