//! The playtest kit's wasm bundle, which `www/playtest/main.ts` runs beside the game when it is needed.

use pinbloom::game::Moment;
use pinbloom::game::kit::Kit;
use pinbloom::profile::Vault;
use pinbloom::view::playtest::KitPage;
use pinbloom::web::BrowserStorage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Playtest(KitPage);

#[wasm_bindgen]
impl Playtest {
    #[wasm_bindgen(constructor)]
    pub fn new(catalogue: &str, config: &str) -> Self {
        let catalogue = serde_json::from_str(catalogue).unwrap_or_default();
        Self(KitPage::new(Kit::new(catalogue, config, Vault::new(BrowserStorage))))
    }

    /// Takes an input and returns the outputs, both as JSON.
    pub fn update(&mut self, input: &str, unix: f64, ticks: f64) -> String {
        let now = Moment { unix: unix as u64, zone: 0, ticks: ticks as u64 };
        let outputs = serde_json::from_str(input).map(|input| self.0.update(input, now)).unwrap_or_default();
        serde_json::to_string(&outputs).unwrap_or_default()
    }

    pub fn deadline(&self) -> Option<f64> {
        self.0.kit.deadline().map(|ticks| ticks as f64)
    }
}

fn main() {}
