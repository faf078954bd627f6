//! Labelled points.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{
    Canvas, Drawn, Figure, Series, colour, figure, font, label, mesh, padded, text_width, tick,
};

/// A point of a [`Scatter`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Point {
    /// Across.
    pub x: f64,
    /// Up.
    pub y: f64,
    /// What to write beside it, if anything.
    pub label: String,
}

/// Points, each with its label where there is room for it: earlier points choose first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scatter {
    /// What `x` measures.
    pub x_axis: String,
    /// What `y` measures.
    pub y_axis: String,
    /// Whether the horizontal scale is logarithmic; it leaves out points at or below zero.
    pub log_x: bool,
    /// The points.
    pub series: Vec<Series<Point>>,
}

/// Left, top, right and bottom, in pixels.
type Frame = [i32; 4];

impl Scatter {
    /// Draws the plot.
    pub fn figure(&self, caption: &str) -> Figure {
        figure(caption, &self.series, 460, |canvas| self.draw(canvas))
    }

    fn draw(&self, canvas: &Canvas) -> Drawn {
        let mut points = Vec::new();
        for (index, series) in self.series.iter().enumerate() {
            for (rank, point) in series.values.iter().enumerate() {
                let x = if self.log_x { point.x.log10() } else { point.x };
                if x.is_finite() && point.y.is_finite() {
                    points.push((rank, index, (x, point.y), &point.label));
                }
            }
        }
        // The series take turns, so that each has its first points labelled.
        points.sort_by_key(|&(rank, index, ..)| (rank, index));

        let mut across = padded(points.iter().map(|point| point.2.0));
        if self.log_x && across.end - across.start < 2.0 {
            across = across.start.floor()..across.end.ceil();
        }
        let mut chart = ChartBuilder::on(canvas)
            .margin(14)
            .margin_right(32)
            .x_label_area_size(44)
            .y_label_area_size(56)
            .build_cartesian_2d(across.clone(), padded(points.iter().map(|point| point.2.1)))?;
        let decades = (across.end - across.start) as usize + 1;
        mesh!(chart)
            .x_labels(if self.log_x { decades } else { 10 })
            .x_label_formatter(&|&x| tick(&if self.log_x { 10f64.powf(x) } else { x }))
            .y_label_formatter(&tick)
            .x_desc(&self.x_axis)
            .y_desc(&self.y_axis)
            .draw()?;
        chart.draw_series(points.iter().map(|&(_, index, at, _)| {
            Circle::new(at, 3, colour(&self.series, index).mix(0.7).filled())
        }))?;

        let pixels: Vec<(i32, i32)> = points
            .iter()
            .map(|point| chart.backend_coord(&point.2))
            .collect();
        let mut taken: Vec<Frame> = pixels
            .iter()
            .map(|&(x, y)| [x - 3, y - 3, x + 3, y + 3])
            .collect();
        let (columns, _) = chart.plotting_area().get_pixel_range();
        for (&(x, y), (.., name)) in pixels
            .iter()
            .zip(&points)
            .filter(|(_, point)| !point.3.is_empty())
        {
            let name = label(name);
            let width = text_width(&name);
            let places = [
                (x + 6, y),
                (x - 6 - width, y),
                (x - width / 2, y - 11),
                (x - width / 2, y + 11),
            ];
            let free = places
                .into_iter()
                .map(|(x, y)| [x, y - 6, x + width, y + 6])
                .find(|frame| {
                    frame[0] > columns.start
                        && frame[2] < columns.end + 14
                        && !taken.iter().any(|other| overlap(frame, other))
                });
            if let Some(frame) = free {
                // Anchored at the end that faces the point, since the width is only an estimate.
                let (at, side) = match frame {
                    [left, ..] if left > x => (left, HPos::Left),
                    [_, _, right, _] if right < x => (right, HPos::Right),
                    _ => (x, HPos::Center),
                };
                canvas.draw(&Text::new(
                    name,
                    (at, frame[1] + 6 - canvas.get_base_pixel().1),
                    font(side),
                ))?;
                taken.push(frame);
            }
        }
        Ok(())
    }
}

fn overlap(a: &Frame, b: &Frame) -> bool {
    a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]
}
