use rand::RngExt;
use rand_pcg::Pcg32;

/// Random choices from 32-bit draws alone, so that native and wasm builds agree.
pub(super) struct Dice(Pcg32);

impl Dice {
    /// Each turn has dice of its own, so a save needs only the turn's number to carry on exactly.
    pub fn new(seed: u32, turn: u32) -> Self {
        Self(Pcg32::new(u64::from(seed) << 32 | u64::from(turn), turn.into()))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count.max(1) as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}
