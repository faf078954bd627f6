//! Backpropagation through one sequence.

use multiversion::multiversion;

use super::cell::{Layer, Layers, Pair, join, step};
use super::{Question, Vector, WIDTH, accumulate};

/// The layers with inputs and outputs swapped, which carry gradients backwards.
pub(super) struct Transposed {
    cells: [Box<Layer<{ 2 * WIDTH }, { 2 * WIDTH }>>; 2],
    hidden: Box<Layer<WIDTH, { 2 * WIDTH }>>,
    output: Box<Layer<WIDTH, WIDTH>>,
}

impl Transposed {
    pub fn of(layers: &Layers) -> Transposed {
        fn transpose<const IN: usize, const OUT: usize>(
            layer: &Layer<IN, OUT>,
        ) -> Box<Layer<OUT, IN>> {
            let mut transposed = Layer::zeros();
            for (input, row) in layer.rows.iter().enumerate() {
                row.iter()
                    .zip(&mut transposed.rows)
                    .for_each(|(&weight, column)| column[input] = weight);
            }
            transposed
        }
        Transposed {
            cells: [transpose(&layers.cells[0]), transpose(&layers.cells[1])],
            hidden: transpose(&layers.hidden),
            output: transpose(&layers.output),
        }
    }
}

/// What went into a layer and the gradient of what came out, for each use in a batch.
#[derive(Default)]
pub(super) struct Uses<const IN: usize, const OUT: usize> {
    inputs: Vec<[f32; IN]>,
    slopes: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Uses<IN, OUT> {
    #[inline(always)]
    fn push(&mut self, input: &[f32; IN], slope: &[f32; OUT]) {
        self.inputs.push(*input);
        self.slopes.push(*slope);
    }

    /// In blocks that stay in the first-level cache.
    #[inline(always)]
    fn drain_into(&mut self, gradient: &mut Layer<IN, OUT>) {
        for (inputs, slopes) in self.inputs.chunks(32).zip(self.slopes.chunks(32)) {
            for (lane, row) in gradient.rows.iter_mut().enumerate() {
                accumulate(row, inputs.iter().map(|input| input[lane]), slopes);
            }
            accumulate(&mut gradient.bias, std::iter::repeat(1.0), slopes);
        }
        self.inputs.clear();
        self.slopes.clear();
    }
}

/// The record of a batch, from which the layers' gradient follows.
#[derive(Default)]
pub(super) struct Tape {
    cells: [Uses<{ 2 * WIDTH }, { 2 * WIDTH }>; 2],
    hidden: Uses<{ 2 * WIDTH }, WIDTH>,
    output: Uses<WIDTH, WIDTH>,
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub(super) fn drain(tape: &mut Tape, gradient: &mut Layers) {
    for (uses, cell) in tape.cells.iter_mut().zip(&mut gradient.cells) {
        uses.drain_into(cell);
    }
    tape.hidden.drain_into(&mut gradient.hidden);
    tape.output.drain_into(&mut gradient.output);
}

/// Takes the embeddings of a sequence's items and then of its questions, and replaces each with
/// the gradient of the weighted log loss, which it returns. `kept` scales each state's lanes.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub(super) fn backpropagate(
    (layers, transposed): (&Layers, &Transposed),
    embeddings: &mut [Vector],
    questions: &[Question],
    kept: &Pair,
    tape: &mut Tape,
) -> f32 {
    let (items, asked) = embeddings.split_at_mut(embeddings.len() - questions.len());
    let length = items.len();
    // Each direction counts its own steps from 0, and stops at the last one that a question needs.
    let item_at = |direction: usize, step: usize| {
        if direction == 0 {
            step
        } else {
            length - 1 - step
        }
    };
    let last_step = |direction: usize, question: &Question| {
        item_at(
            direction,
            [question.span.end - 1, question.span.start][direction],
        )
    };
    let mut trails: [Vec<(Pair, Vector, Pair)>; 2] = Default::default();
    for (direction, trail) in trails.iter_mut().enumerate() {
        let steps = questions
            .iter()
            .map(|question| last_step(direction, question) + 1)
            .max()
            .unwrap_or(0);
        trail.reserve(steps);
        let mut state = [0.0; WIDTH];
        for number in 0..steps {
            let input = join(&items[item_at(direction, number)], &state);
            let squashed;
            (state, squashed) = step(layers.cells[direction].apply(&input), &state);
            trail.push((input, state, squashed));
        }
    }
    let mut state_slopes = trails
        .each_ref()
        .map(|trail| vec![[0.0; WIDTH]; trail.len()]);
    let mut loss = 0.0;
    for (question, embedding) in questions.iter().zip(asked) {
        let steps = [last_step(0, question), last_step(1, question)];
        let mut states = join(&trails[0][steps[0]].1, &trails[1][steps[1]].1);
        states
            .iter_mut()
            .zip(kept)
            .for_each(|(state, kept)| *state *= kept);
        let hidden = layers.consider(&states, embedding);
        let (question_loss, slope) = log_loss(&layers.output.apply(&hidden), question);
        loss += question_loss;
        tape.output.push(&hidden, &slope);
        *embedding = transposed.output.apply(&slope);
        embedding
            .iter_mut()
            .zip(&hidden)
            .for_each(|(slope, &value)| *slope = if value > 0.0 { *slope } else { 0.0 });
        tape.hidden.push(&states, embedding);
        let slope = transposed.hidden.apply(embedding);
        for direction in 0..2 {
            for (lane, sum) in state_slopes[direction][steps[direction]]
                .iter_mut()
                .enumerate()
            {
                *sum += slope[direction * WIDTH + lane] * kept[direction * WIDTH + lane];
            }
        }
    }
    items.fill([0.0; WIDTH]);
    for direction in 0..2 {
        let mut carried = [0.0; WIDTH];
        for (number, (input, _, squashed)) in trails[direction].iter().enumerate().rev() {
            let mut slope = [0.0; 2 * WIDTH];
            for lane in 0..WIDTH {
                let total = carried[lane] + state_slopes[direction][number][lane];
                let keep = 0.5 + 0.5 * squashed[lane];
                slope[lane] = 0.5 * total * (input[WIDTH + lane] - squashed[WIDTH + lane]);
                slope[WIDTH + lane] = total * (1.0 - keep);
                carried[lane] = total * keep;
            }
            for (slope, value) in slope.iter_mut().zip(squashed) {
                let rest = (1.0 - value * value).max(0.0);
                *slope *= rest * rest.sqrt();
            }
            tape.cells[direction].push(input, &slope);
            let before = transposed.cells[direction].apply(&slope);
            let item = &mut items[item_at(direction, number)];
            for lane in 0..WIDTH {
                item[lane] += before[lane];
                // Far from any question the slope would shrink into slow subnormal numbers.
                carried[lane] += before[WIDTH + lane] + 1e-20;
            }
        }
    }
    loss
}

fn log_loss(scores: &Vector, question: &Question) -> (f32, Vector) {
    let classes = || (0..WIDTH).filter(|class| question.allowed & (1 << class) != 0);
    let top = classes()
        .map(|class| scores[class])
        .fold(f32::MIN, f32::max);
    let mut slope = [0.0; WIDTH];
    classes().for_each(|class| slope[class] = (scores[class] - top).max(-20.0).exp());
    let total: f32 = slope.iter().sum();
    let loss = -question.weight * (slope[question.correct] / total).ln();
    slope[question.correct] -= total;
    (loss, slope.map(|share| question.weight * share / total))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn gradients_match_finite_differences() {
        let mut random = crate::seeded(1);
        let mut layers = Layers::zeros();
        layers
            .parts()
            .into_iter()
            .flatten()
            .for_each(|weight| *weight = random.random_range(-0.2..0.2));
        let embeddings: Vec<Vector> = (0..6)
            .map(|_| std::array::from_fn(|_| random.random_range(-1.0..1.0)))
            .collect();
        let questions = [Question {
            span: 2..4,
            keys: vec![],
            allowed: 0b1110,
            correct: 2,
            weight: 0.5,
        }];
        let run = |layers: &Layers, mut embeddings: Vec<Vector>| {
            let (mut tape, mut gradient) = (Tape::default(), Layers::zeros());
            let loss = backpropagate(
                (layers, &Transposed::of(layers)),
                &mut embeddings,
                &questions,
                &[1.0; 2 * WIDTH],
                &mut tape,
            );
            drain(&mut tape, &mut gradient);
            (loss, gradient, embeddings)
        };
        let (_, mut gradient, embedding_slopes) = run(&layers, embeddings.clone());
        let check = |slopes: &[f32], loss_after: &dyn Fn(usize, f32) -> f32| {
            let steepest = (0..slopes.len())
                .max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()))
                .unwrap();
            let measured = (loss_after(steepest, 0.002) - loss_after(steepest, -0.002)) / 0.004;
            assert!(
                (measured / slopes[steepest] - 1.0).abs() < 0.05,
                "{measured} against {}",
                slopes[steepest]
            );
        };
        for (part, slopes) in gradient.parts().into_iter().enumerate() {
            check(slopes, &|index, change| {
                let mut moved = layers.clone();
                moved.parts()[part][index] += change;
                run(&moved, embeddings.clone()).0
            });
        }
        for (item, slopes) in embedding_slopes.iter().enumerate() {
            check(slopes, &|lane, change| {
                let mut moved = embeddings.clone();
                moved[item][lane] += change;
                run(&layers, moved).0
            });
        }
    }
}
