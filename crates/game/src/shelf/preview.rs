use maud::{Markup, html};
use pinbloom_art::figure::showcase;
use pinbloom_art::names;
use pinbloom_words::say;

use super::{Action, board_title};
use crate::GameController;
use crate::parts::{button, facts, menu, tier_mark};

pub fn screen(game: &GameController, index: usize) -> Markup {
    let board = &game.lineup.boards[index];
    let (automaton, par) = (game.library.automaton(&board.automaton), board.par());
    let best = game.progress.best(&board.id).map_or("–".into(), |solve| solve.moves.to_string());
    let content = html! {
        (showcase(automaton, "silhouette", 0))
        p.tier { (tier_mark(board.tier)) (names::tier(board.tier)) }
        (facts(&[
            (par.moves.to_string(), say!("preview.par")),
            (best, say!("preview.best")),
            (par.seeds.to_string(), say!("result.seeds", count = par.seeds)),
        ]))
        div.actions { (button("primary", Action::Play(index), "play", &say!("common.play"))) }
    };
    let subtitle = say!("preview.subtitle", number = index + 1, automaton = automaton.shown_title());
    menu(game, "preview", &board_title(board), &subtitle, html! {}, content)
}
