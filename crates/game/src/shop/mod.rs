//! The shelf's other face, where seeds are spent.

mod items;

pub(crate) use items::{ITEMS, Item, Kind};
use maud::{Markup, html};
use pinbloom_shell::parts::{icon, note};
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use crate::navigation::Destination;
use crate::parts::{does, menu};
use crate::{GameController, Happening, Notice, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Open,
    /// Buys, uses or puts away the item at this place in the shop.
    Choose(usize),
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Open => game.show(Screen::Shop),
        Action::Choose(index) => ITEMS.get(index).map_or((), |item| choose(game, item)),
    }
}

fn choose(game: &mut GameController, item: &Item) {
    let owned = item.is_owned(&game.progress);
    if !owned && item.seeds.is_none() {
        return game.go(Destination::Unlock);
    }
    game.progress = game.saves.change_progress(|progress| item.choose(progress));
    if !item.is_owned(&game.progress) {
        game.notice = item.seeds.map(|price| Notice::SeedsShort(price.saturating_sub(game.progress.seeds())));
    } else if !owned {
        game.tell(Happening::Bought);
    }
}

/// The purse, as a button that opens the shop.
pub(crate) fn door(game: &GameController) -> Markup {
    let seeds = game.progress.seeds();
    html! {
        button.button.purse data-act=(does(Action::Open)) aria-label=(say!("shelf.openShop", count = seeds)) { (icon("seed")) b { (seeds) } }
    }
}

pub(crate) fn screen(game: &GameController) -> Markup {
    let content = html! {
        @for (kind, title) in [(Kind::Palette, say!("shop.palettes")), (Kind::Decoration, say!("shop.decorations"))] {
            h2 { (title) }
            div.wares { @for (index, item) in ITEMS.iter().enumerate() { @if item.kind == kind { (ware(game, index, item)) } } }
        }
    };
    let seeds = game.progress.seeds();
    let purse = html! { p.purse { (icon("seed")) b aria-hidden="true" { (seeds) } span.unseen { (say!("shop.price", count = seeds)) } } };
    menu(game, "shop", &say!("shop.title"), &say!("shop.subtitle"), purse, content)
}

fn ware(game: &GameController, index: usize, item: &Item) -> Markup {
    let (owned, in_use) = (item.is_owned(&game.progress), item.is_in_use(&game.progress));
    let too_dear = !owned && item.seeds.is_some_and(|price| price > game.progress.seeds());
    html! {
        button.ware data-act=(does(Action::Choose(index))) aria-pressed=(if in_use { "true" } else { "false" }) aria-disabled=[too_dear.then_some("true")] {
            @match item.kind {
                Kind::Palette => span class={ "swatch palette-" (item.name) } { @for hue in ["rose", "leaf", "teal", "violet"] { i class={ "hue-" (hue) } {} } },
                Kind::Decoration => img src={ "decor-" (item.name) ".svg" } alt="";
            }
            b { (item.title()) }
            @match item.seeds {
                _ if in_use => (note("", "done", &say!("shop.inUse"))),
                _ if owned => (note("", "", &say!("shop.use"))),
                Some(price) => (note("", if too_dear { "lock" } else { "seed" }, &say!("shop.price", count = price))),
                None => (note("", "lock", &say!("store.palettePack"))),
            }
        }
    }
}
