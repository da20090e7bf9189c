//! Numbers in as few bits as their size allows.

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

/// A run's divisor is a power of two, below this one.
const RUN_SHIFTS: u32 = 8;

fn zigzag(value: i64) -> u64 {
    (value << 1 ^ value >> 63) as u64
}

fn unzigzag(value: u64) -> i64 {
    (value >> 1) as i64 ^ -((value & 1) as i64)
}

/// The shift that makes a run shortest, and its bits.
pub fn cheapest_run(values: &[i64]) -> (u32, u64) {
    let bits = |shift| values.iter().map(|&value| (zigzag(value) >> shift) + 1 + u64::from(shift)).sum();
    (0..RUN_SHIFTS).map(|shift| (shift, bits(shift))).min_by_key(|&(_, bits)| bits).unwrap_or_default()
}

pub struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Default for Writer {
    fn default() -> Self {
        Self(BitWriter::new(Vec::new()))
    }
}

// Writing to memory fails only for a value wider than its bits, and each here is cut to them.
impl Writer {
    pub fn finish(mut self) -> Vec<u8> {
        let _ = self.0.byte_align();
        self.0.into_writer()
    }

    fn low_bits(&mut self, bits: u32, value: u128) {
        let _ = self.0.write_var(bits, value & ((1 << bits) - 1));
    }

    pub fn fixed(&mut self, bits: u32, value: u32) {
        self.low_bits(bits, value.into());
    }

    pub fn flag(&mut self, is_set: bool) {
        self.fixed(1, is_set.into());
    }

    /// Exponential Golomb code of this order.
    fn number(&mut self, order: u32, value: u64) {
        let raised = u128::from(value) + (1 << order);
        let _ = self.0.write_unary::<1>(raised.ilog2() - order);
        self.low_bits(raised.ilog2(), raised);
    }

    pub fn count(&mut self, count: usize) {
        self.number(2, count as u64);
    }

    pub fn signed(&mut self, order: u32, value: i64) {
        self.number(order, zigzag(value));
    }

    /// Rice code, for small numbers whose count the reader knows.
    pub fn run(&mut self, values: &[i64]) {
        let (shift, _) = cheapest_run(values);
        self.fixed(RUN_SHIFTS.ilog2(), shift);
        for value in values.iter().map(|&value| zigzag(value)) {
            let _ = self.0.write_unary::<1>((value >> shift) as u32);
            self.low_bits(shift, value.into());
        }
    }

    pub fn text(&mut self, text: &str) {
        self.flag(text.is_ascii());
        self.count(text.len());
        let bits = if text.is_ascii() { 7 } else { 8 };
        text.bytes().for_each(|byte| self.fixed(bits, byte.into()));
    }
}

pub struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(BitReader::new(bytes))
    }

    pub fn fixed(&mut self, bits: u32) -> Option<u32> {
        self.0.read_var(bits).ok()
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.0.read_bit().ok()
    }

    fn number(&mut self, order: u32) -> Option<u64> {
        let bits = Some(self.0.read_unary::<1>().ok()? + order).filter(|&bits| bits <= u64::BITS)?;
        let raised = 1 << bits | self.0.read_var::<u128>(bits).ok()?;
        (raised - (1 << order)).try_into().ok()
    }

    pub fn count(&mut self, most: usize) -> Option<usize> {
        self.number(2)?.try_into().ok().filter(|&count| count <= most)
    }

    pub fn signed(&mut self, order: u32) -> Option<i64> {
        self.number(order).map(unzigzag)
    }

    pub fn run(&mut self, count: usize) -> Option<Vec<i64>> {
        let shift = self.fixed(RUN_SHIFTS.ilog2())?;
        let mut value = || Some(u64::from(self.0.read_unary::<1>().ok()?) << shift | u64::from(self.fixed(shift)?));
        (0..count).map(|_| value().map(unzigzag)).collect()
    }

    pub fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.count(most)?).map(|_| item(self)).collect()
    }

    /// Every letter takes bits, so a false length runs out of input, not memory.
    pub fn text(&mut self) -> Option<String> {
        let bits = if self.flag()? { 7 } else { 8 };
        String::from_utf8(self.list(usize::MAX, |from| Some(from.fixed(bits)? as u8))?).ok()
    }
}
