use maud::{Markup, html};

use crate::game::{GameController, Product, Receipt, Store, Verb};
use crate::view::parts::{button, figure, heading, icon, menu, note};

pub const NO_MONEY: &str = "This is a playtest store: no money is taken.";

pub fn title(product: Product) -> &'static str {
    ["Full game", "Palette pack"][product as usize]
}

pub fn price(game: &GameController, product: Product) -> &str {
    game.store.price(product).unwrap_or("price not set")
}

pub fn offer(game: &GameController) -> Markup {
    let catalogue = &game.catalogue;
    let chapters = || catalogue.chapters.iter().enumerate().skip(1);
    let automata: usize = chapters().map(|(chapter, _)| catalogue.families_in(chapter).len()).sum();
    let buy = |product: Product, class: &str, label: &str| match game.progress.owns(product.name()) {
        true => note("", "done", "You own this."),
        false => button(class, Verb::Buy.at(product as usize), "", &format!("{label} · {}", price(game, product))),
    };
    let content = html! {
        @if let Some(fault) = game.store.fault() { (note("alert", "warning", fault)) }
        section.card.offer {
            div.row { @for name in catalogue.families_in(1).iter().take(3) { @let family = game.library.family(name); (figure(family, "idling", family.stages.len())) } }
            h2 { @for (index, chapter) in chapters() { @if index > 1 { " and " } (chapter.title) } }
            p { (game.campaign().tally(&|board| board.chapter > 0).1) " more boards and " (automata) " more automata, which open as you solve. Pay once; no adverts." }
            (buy(Product::FullGame, "primary", "Unlock"))
        }
        section.card.offer {
            h2 { (title(Product::Palettes)) }
            p { "Porcelain, Blossom and Sepia. They change only the look." }
            (buy(Product::Palettes, "", "Buy palettes"))
        }
        div.row { (button("", Verb::Restore, "", "Restore")) (button("", Verb::Shelf, "", "Not now")) }
    };
    menu("unlock", "The Full Game", NO_MONEY, html! {}, content)
}

pub fn outcome(product: Product, receipt: Receipt) -> Markup {
    let (mark, title, text) = match (receipt, product) {
        (Receipt::Bought, Product::FullGame) => ("done", "Unlocked", "The full game is yours. No money was taken."),
        (Receipt::Bought, Product::Palettes) => {
            ("done", "Unlocked", "Your palettes are in the seed shop. No money was taken.")
        }
        (Receipt::Restored, _) => ("done", "Restored", "Your earlier purchases are back."),
        (Receipt::NothingToRestore, _) => {
            ("close", "Nothing to restore", "The store has no earlier purchase from this browser.")
        }
        (Receipt::Cancelled, _) => ("close", "Purchase cancelled", "Nothing was bought. Your progress is safe."),
        (Receipt::Failed, _) => (
            "warning",
            "Purchase failed",
            "Nothing was charged and your progress is safe. Try again, or use Restore if you bought it before.",
        ),
    };
    html! {
        main #purchase .poster.message {
            div.emblem { (icon(mark)) }
            (heading(title, text))
            div.actions {
                (button("primary", Verb::Shelf, "shelf", "Shelf"))
                @if mark != "done" { (button("", Verb::Unlock, "", "Try again")) }
            }
        }
    }
}
