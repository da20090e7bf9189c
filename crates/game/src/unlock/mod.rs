//! The offer of the full game, its checkout, and how that went.

mod store;

use maud::{Markup, html};
use pinbloom_art::Missing;
use pinbloom_art::figure::figure;
use pinbloom_shell::parts::{heading, icon, note};
use pinbloom_words::{all_of, say};
use serde::{Deserialize, Serialize};
pub use store::{Answer, Product};
pub(crate) use store::{PlaytestStore, Receipt, Store};

use crate::parts::{button, menu, notices, sheet};
use crate::shelf::chapter_title;
use crate::{Dialog, GameController, Happening, Screen, navigation};

pub(crate) const CONFIG: &str = "./config.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Buy(Product),
    Answer(Answer),
    Restore,
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Buy(product) => {
            (game.screen, game.dialog) = (Screen::Unlock, Some(Dialog::Checkout(product)));
            game.tell(Happening::CheckoutStarted(product));
        }
        Action::Answer(answer) => game.end_checkout(answer),
        Action::Restore => game.restore_purchases(),
    }
}

impl GameController {
    /// The site's `config.json`, from which the store takes its prices.
    pub(crate) fn config(&mut self) -> Result<String, Missing> {
        self.library.text(CONFIG, |config| Some(config.to_owned())).inspect(|config| self.store.configure(config))
    }

    pub(crate) fn end_checkout(&mut self, answer: Answer) {
        let Some(Dialog::Checkout(product)) = self.dialog else { return };
        let receipt = self.store.checkout(&mut self.saves.vault, product, answer);
        if receipt == Receipt::Bought {
            self.grant(&[product]);
            self.tell(Happening::CheckoutCompleted(product));
        }
        self.show(Screen::PurchaseResult(product, receipt));
    }

    /// Purchases can arrive by import, and the store must know of them to give them back.
    pub(crate) fn declare_purchases(&mut self) {
        for product in Product::ALL.into_iter().filter(|product| self.progress.owns(product.name())) {
            self.store.acknowledge(&mut self.saves.vault, product);
        }
    }

    fn restore_purchases(&mut self) {
        self.declare_purchases();
        let products = self.store.purchases(&mut self.saves.vault);
        self.grant(&products);
        let receipt = if products.is_empty() { Receipt::NothingToRestore } else { Receipt::Restored };
        self.show(Screen::PurchaseResult(Product::FullGame, receipt));
    }

    fn grant(&mut self, products: &[Product]) {
        self.progress =
            self.saves.change_progress(|progress| products.iter().for_each(|product| progress.grant(product.name())));
        // Show the shelf that has just opened.
        if products.contains(&Product::FullGame) && self.lineup.chapters.len() > 1 && self.campaign().lock(1).is_none()
        {
            self.chapter = self.chapter.max(1);
        }
    }
}

fn title(product: Product) -> String {
    match product {
        Product::FullGame => say!("store.fullGame"),
        Product::Palettes => say!("store.palettePack"),
    }
}

fn price(game: &GameController, product: Product) -> String {
    game.store.price(product).map_or_else(|| say!("store.noPrice"), str::to_owned)
}

pub(crate) fn offer(game: &GameController) -> Markup {
    let lineup = &game.lineup;
    let chapters = 1..lineup.chapters.len();
    let automata: usize = chapters.clone().map(|chapter| lineup.automata_in(chapter).len()).sum();
    let (_, boards) = game.campaign().tally(|board| board.chapter > 0);
    let buy = |product: Product, class: &str, label: String| match game.progress.owns(product.name()) {
        true => note("", "done", &say!("store.owned")),
        false => button(class, Action::Buy(product), "", &label),
    };
    let content = html! {
        @if let Some(fault) = game.store.fault() { (note("alert", "warning", fault)) }
        section.card.offer {
            div.row {
                @for automaton in lineup.automata_in(1).iter().take(3).map(|name| game.library.automaton(name)) {
                    (figure(automaton, "idling", automaton.stages.len()))
                }
            }
            h2 { (all_of(chapters.map(|chapter| chapter_title(lineup, chapter)))) }
            p { (say!("store.includes", boards = boards, automata = automata)) }
            (buy(Product::FullGame, "primary", say!("store.unlock", price = price(game, Product::FullGame))))
        }
        section.card.offer {
            h2 { (title(Product::Palettes)) }
            p { (say!("store.palettes")) }
            (buy(Product::Palettes, "", say!("store.buyPalettes", price = price(game, Product::Palettes))))
        }
        div.row {
            (button("", Action::Restore, "", &say!("store.restore")))
            (button("", navigation::Action::Shelf, "", &say!("store.notNow")))
        }
    };
    menu(game, "unlock", &say!("store.title"), &say!("store.noMoney"), html! {}, content)
}

pub(crate) fn checkout(game: &GameController, product: Product) -> Markup {
    let answer = |class, answer, label: String| button(class, Action::Answer(answer), "", &label);
    let content = html! {
        p { b { (say!("store.item", product = title(product), price = price(game, product))) } br; (say!("store.noMoney")) }
        (answer("primary", Answer::Pay, say!("store.pay")))
        div.choices { (answer("", Answer::Cancel, say!("common.cancel"))) (answer("", Answer::Fail, say!("store.fail"))) }
    };
    sheet("checkout", &say!("store.checkout"), content)
}

pub(crate) fn outcome(game: &GameController, product: Product, receipt: Receipt) -> Markup {
    let (mark, title, text) = match (receipt, product) {
        (Receipt::Bought, Product::FullGame) => ("done", say!("receipt.bought"), say!("receipt.boughtGame")),
        (Receipt::Bought, Product::Palettes) => ("done", say!("receipt.bought"), say!("receipt.boughtPalettes")),
        (Receipt::Restored, _) => ("done", say!("receipt.restored"), say!("receipt.restoredText")),
        (Receipt::NothingToRestore, _) => ("close", say!("receipt.nothing"), say!("receipt.nothingText")),
        (Receipt::Cancelled, _) => ("close", say!("receipt.cancelled"), say!("receipt.cancelledText")),
        (Receipt::Failed, _) => ("warning", say!("receipt.failed"), say!("receipt.failedText")),
    };
    html! {
        main #purchase .poster.message {
            div.emblem { (icon(mark)) }
            (heading(&title, &text))
            (notices(game))
            div.actions {
                (button("primary", navigation::Action::Shelf, "shelf", &say!("common.shelf")))
                @if mark != "done" { (button("", navigation::Action::Unlock, "", &say!("common.tryAgain"))) }
            }
        }
    }
}
