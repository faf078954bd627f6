//! Appending to a byte buffer without the formatting machinery.

pub(crate) trait Push {
    fn text(&mut self, text: &str) -> &mut Self;

    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// Always four decimals: a spreadsheet set to decimal commas may read three as thousands.
    fn decimal(&mut self, value: impl Into<f64>) -> &mut Self;
}

impl Push for Vec<u8> {
    fn text(&mut self, text: &str) -> &mut Self {
        self.extend_from_slice(text.as_bytes());
        self
    }

    fn decimal(&mut self, value: impl Into<f64>) -> &mut Self {
        let value: f64 = value.into();
        let scaled = (value.abs() * 10_000.0 + 0.5) as u64;
        if value < 0.0 && scaled > 0 {
            self.push(b'-');
        }
        let digit = |unit: u64| b'0' + (scaled / unit % 10) as u8;
        self.number(scaled / 10_000).extend_from_slice(&[
            b'.',
            digit(1000),
            digit(100),
            digit(10),
            digit(1),
        ]);
        self
    }
}
