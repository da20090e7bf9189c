use maud::{Markup, html};
use pinbloom_words::{number, say, say_marked};

use super::services::{Game, Services};
use crate::input::Action;
use crate::presentation::{art, grove, hud, names};

pub(super) struct LevelIntroScene {
    /// What Play opens: the unfinished attempt if there is one.
    pub game: Game,
}

impl LevelIntroScene {
    pub fn render(&self, services: &Services) -> Markup {
        let (level, tally) = (self.game.level(), self.game.tally());
        let best = services.progress.best(level.number);
        let begun = self.game.is_under_way();
        let place = say!("starbloom.intro.place", number = level.number, region = grove::region(level));
        let caption = if begun { say!("starbloom.wanted.label") } else { say!("starbloom.wanted.goal") };
        let moves = html! { b { (say!("starbloom.intro.moves", count = tally.moves_left)) } };
        html! {
            .stage { (art::landmark(level, if best.stars > 0 { 100 } else { 0 })) }
            .card {
                @if best.stars > 0 { (art::stars(best.stars)) }
                h1 tabindex="-1" { span.eyebrow { (place) } " " (names::title(level)) }
                .goal { (hud::objectives(level, &tally, &caption)) }
                p.terms {
                    @if begun {
                        (say_marked!("starbloom.intro.carryOn", moves = moves))
                    } @else {
                        (say_marked!("starbloom.intro.within", moves = moves))
                    }
                    @if best.stars > 0 { " · " (say!("starbloom.intro.best", score = number(best.score))) }
                }
                p.quiet { (names::tip(level)) }
                (services.notices())
                .buttons {
                    button.secondary data-act=(Action::Map) { (say!("starbloom.map.open")) }
                    @if begun { button.secondary data-act=(Action::Restart) { (say!("common.restart")) } }
                    button.primary data-act=(Action::Play) { (say!("common.play")) }
                }
            }
        }
    }
}
