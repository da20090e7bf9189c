use pinbloom_core::rules::IndexSet;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Random choices made from 32-bit draws alone, so that 32- and 64-bit platforms agree.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// Dice with the same seed and different streams are independent.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number in `0..count`; 0 when `count` is.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number within `reach` of zero, more often near it.
    pub fn wobble(&mut self, reach: f32) -> f32 {
        (self.fraction() - self.fraction()) * reach
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    pub fn member(&mut self, set: IndexSet) -> Option<usize> {
        set.iter().nth(self.below(set.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A seed for other dice; never a small number, such as people and reports use.
    pub fn seed(&mut self) -> u64 {
        1 << 32 | u64::from(self.0.next_u32())
    }
}
