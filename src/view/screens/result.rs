use maud::{Markup, html};

use crate::game::{GameController, Origin, Session, Verb};
use crate::view::parts::{button, facts, heading, kit_slot, note, notices, plural, showcase};
use crate::view::play::restored_stages;

pub fn screen(game: &GameController, session: &Session) -> Markup {
    let Some(reward) = &session.reward else { return html! {} };
    let file = session.level.file();
    let family = game.library.family(&file.automaton);
    let restored = restored_stages(game, session);
    let title = match family.stages.len() {
        0 => "Solved".into(),
        stages if restored < stages => format!("The {} stirs", family.title.to_ascii_lowercase()),
        _ => family.wakes.clone(),
    };
    let (solved, boards) = game.campaign().restoration(&file.automaton);
    let subtitle = match (&session.origin, family.stages.get(restored.wrapping_sub(1))) {
        (Origin::Campaign(_), Some(stage)) if reward.first => format!("{stage} · {solved} of {boards}"),
        _ => file.title.clone(),
    };
    let (moves, undos, seeds) = (session.tally.moves, session.tally.undos, reward.solve.seeds);
    html! {
        main #result .poster {
            header.bar {
                div {}
                (heading(&title, &subtitle))
                div.corner { (button("round", Verb::Share, "share", if matches!(session.origin, Origin::Daily(_)) { "Share result" } else { "Share replay" })) }
            }
            (showcase(family, "idling", restored))
            @if let Origin::Daily(_) = session.origin { (super::daily::medal(&reward.solve)) }
            (facts(&[
                (&moves.to_string(), &format!("move{}", plural(moves as usize))),
                (&undos.to_string(), &format!("undo{}", plural(undos as usize))),
                (&format!("{}{seeds}", if reward.first { "+" } else { "" }), &format!("seed{}", plural(seeds as usize))),
            ]))
            @if !reward.counted && !session.is_in_study() { (note("", "", "Played by link, so your shelf is unchanged.")) }
            (notices(game))
            div.actions { (kit_slot(game)) div.row { (button("", Verb::Shelf, "shelf", "Shelf")) (button("primary wide", Verb::Next, "", "Next")) } }
        }
    }
}
