//! Appending to a byte buffer without the formatting machinery.

pub(crate) trait Push {
    fn text(&mut self, text: &str) -> &mut Self;

    fn number(&mut self, number: usize) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// Always four decimals: a spreadsheet set to decimal commas may read three as thousands.
    fn probability(&mut self, probability: f32) -> &mut Self;
}

impl Push for Vec<u8> {
    fn text(&mut self, text: &str) -> &mut Self {
        self.extend_from_slice(text.as_bytes());
        self
    }

    fn probability(&mut self, probability: f32) -> &mut Self {
        let scaled = (probability.clamp(0.0, 1.0) * 10_000.0 + 0.5) as u32;
        let digit = |unit: u32| b'0' + (scaled / unit % 10) as u8;
        self.extend_from_slice(&[
            digit(10_000),
            b'.',
            digit(1000),
            digit(100),
            digit(10),
            digit(1),
        ]);
        self
    }
}
