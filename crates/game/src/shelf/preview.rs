use maud::{Markup, html};
use pinbloom_art::figure::showcase;
use pinbloom_art::names;
use pinbloom_shell::parts::icon;
use pinbloom_words::say;

use super::{Action, board_title};
use crate::GameController;
use crate::parts::{button, facts, menu};

pub fn screen(game: &GameController, index: usize) -> Markup {
    let board = &game.lineup.boards[index];
    let (automaton, par) = (game.library.automaton(&board.automaton), board.par());
    let best = game.progress.best(&board.id).map_or("–".into(), |solve| solve.moves.to_string());
    let (solved, boards) = game.campaign().restoration(&board.automaton);
    let content = html! {
        (showcase(automaton, if solved == 0 { "silhouette asleep" } else { "idling" }, automaton.restored(solved, boards)))
        p.tier { (icon(board.tier.name())) (names::tier(board.tier)) }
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
