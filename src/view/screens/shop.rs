use maud::{Markup, html};

use crate::game::shop::{ITEMS, Item, Kind};
use crate::game::{GameController, Verb};
use crate::view::parts::{menu, note, seed_count};

pub fn screen(game: &GameController) -> Markup {
    let content = html! {
        @for (kind, title) in [(Kind::Palette, "Palettes"), (Kind::Decoration, "Shelf decorations")] {
            h2 { (title) }
            div.wares { @for (index, item) in ITEMS.iter().enumerate() { @if item.kind == kind { (ware(game, index, item)) } } }
        }
    };
    menu("shop", "Seed Shop", "Every match makes a seed", html! { p.purse { (seed_count(game)) } }, content)
}

fn ware(game: &GameController, index: usize, item: &Item) -> Markup {
    let (owned, in_use) = (item.is_owned(&game.progress), item.is_in_use(&game.progress));
    let too_dear = !owned && item.seeds.is_some_and(|price| price > game.progress.seeds());
    html! {
        button.ware data-act=(Verb::Choose.at(index)) aria-pressed=(if in_use { "true" } else { "false" }) aria-disabled=[too_dear.then_some("true")] {
            @match item.kind {
                Kind::Palette => span class={ "swatch palette-" (item.name) } { @for tint in 0..4 { i class={ "tint-" (tint) } {} } },
                Kind::Decoration => img src={ "decor-" (item.name) ".svg" } alt="";
            }
            b { (item.title) }
            @match item.seeds {
                _ if in_use => (note("", "done", "In use")),
                _ if owned => (note("", "", "Use")),
                Some(price) => (note("", if too_dear { "lock" } else { "seed" }, &format!("{price} seeds"))),
                None => (note("", "lock", "Palette pack")),
            }
        }
    }
}
