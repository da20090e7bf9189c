use maud::{Markup, html};

use crate::game::{GameController, Verb};
use crate::view::parts::{button, facts, menu, showcase, tier_mark};

pub fn screen(game: &GameController, index: usize) -> Markup {
    let board = &game.catalogue.boards[index];
    let family = game.library.family(&board.automaton);
    let best = game.progress.best(&board.id).map_or("–".into(), |solve| solve.moves.to_string());
    let content = html! {
        (showcase(family, "silhouette", 0))
        p.tier { (tier_mark(board.tier)) (board.tier.title()) }
        (facts(&[(&board.pins.to_string(), "par"), (&best, "best moves"), (&(board.pins / 3).to_string(), "seeds")]))
        div.actions { (button("primary", Verb::Play, "play", "Play")) }
    };
    menu("preview", &board.title, &format!("Board {} · {}", index + 1, family.title), html! {}, content)
}
