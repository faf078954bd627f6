//! The Adam optimiser of Kingma and Ba (2015).

/// The running means of a weight's gradient and of its square.
#[derive(Clone)]
pub(super) struct Moments<T>(pub T, pub T);

/// Moves the weights against their gradients, and clears those.
#[inline(always)]
pub(super) fn descend(
    weights: &mut [f32],
    gradients: &mut [f32],
    moments: Moments<&mut [f32]>,
    rate: f32,
    decay: f32,
) {
    for (((weight, gradient), mean), square) in weights
        .iter_mut()
        .zip(gradients)
        .zip(moments.0)
        .zip(moments.1)
    {
        // The constants keep a weight without a gradient away from slow subnormal numbers.
        *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
        *square = 0.995 * *square + 0.005 * *gradient * *gradient + 1e-20;
        *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
        *gradient = 0.0;
    }
}
