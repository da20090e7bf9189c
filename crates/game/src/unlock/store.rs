//! The two things sold for money, behind an interface that a platform's store can take over.

use pinbloom_shell::storage::{Saved, Vault};
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Product {
    FullGame,
    Palettes,
}

impl Product {
    pub const ALL: [Product; 2] = [Self::FullGame, Self::Palettes];

    /// Its key in `config.json` and in saves.
    pub fn name(self) -> &'static str {
        ["full-game", "palette-pack"][self as usize]
    }
}

/// What the player says to a checkout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Pay,
    Cancel,
    /// Only a store for playtests offers this.
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    Bought,
    Cancelled,
    Failed,
    Restored,
    NothingToRestore,
}

pub trait Store {
    /// Takes the site's `config.json`.
    fn configure(&mut self, config: &str);
    /// Why the store has no prices, if its settings could not be read.
    fn fault(&self) -> Option<&str>;
    /// As the store would print it; `None` if it has not said.
    fn price(&self, product: Product) -> Option<&str>;
    fn checkout(&mut self, vault: &mut Vault, product: Product, answer: Answer) -> Receipt;
    /// What the store remembers selling to this player.
    fn purchases(&mut self, vault: &mut Vault) -> Vec<Product>;
    /// Hears of a purchase that was made on another device.
    fn acknowledge(&mut self, vault: &mut Vault, product: Product);
}

/// Takes no money. Its ledger outlives a reset of progress, as a real store's would.
#[derive(Default, Deserialize)]
pub struct PlaytestStore {
    #[serde(default)]
    prices: Prices,
    #[serde(skip)]
    fault: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Prices {
    full_game: Option<String>,
    palette_pack: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Ledger(Vec<String>);

impl Saved for Ledger {}

const LEDGER: &str = "pinbloom:playtest-store";

impl Store for PlaytestStore {
    fn configure(&mut self, config: &str) {
        *self = pinbloom_json::read(config)
            .unwrap_or_else(|error| Self { fault: Some(say!("store.unreadable", cause = error)), ..Self::default() });
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn price(&self, product: Product) -> Option<&str> {
        match product {
            Product::FullGame => self.prices.full_game.as_deref(),
            Product::Palettes => self.prices.palette_pack.as_deref(),
        }
    }

    fn checkout(&mut self, vault: &mut Vault, product: Product, answer: Answer) -> Receipt {
        match answer {
            Answer::Pay => {
                self.acknowledge(vault, product);
                Receipt::Bought
            }
            Answer::Cancel => Receipt::Cancelled,
            Answer::Fail => Receipt::Failed,
        }
    }

    fn acknowledge(&mut self, vault: &mut Vault, product: Product) {
        if !self.purchases(vault).contains(&product) {
            vault.update(LEDGER, |ledger: &mut Ledger| ledger.0.push(product.name().into()));
        }
    }

    fn purchases(&mut self, vault: &mut Vault) -> Vec<Product> {
        let Ledger(sold) = vault.read(LEDGER).unwrap_or_default();
        Product::ALL.into_iter().filter(|product| sold.iter().any(|name| name == product.name())).collect()
    }
}
