use maud::{Markup, html};

use super::services::{Game, Services};
use crate::presentation::{art, grove, hud};

pub(super) struct LevelIntroScene {
    /// What Play opens: the unfinished attempt if there is one.
    pub game: Game,
}

impl LevelIntroScene {
    pub fn render(&self, services: &Services) -> Markup {
        let (level, tally) = (self.game.level(), self.game.tally());
        let best = services.progress.best(level.number);
        let begun = self.game.board().turns() > 0;
        html! {
            .stage { (art::landmark(level, if best.stars > 0 { 100 } else { 0 })) }
            .card {
                @if best.stars > 0 { (art::stars(best.stars)) }
                h1 tabindex="-1" { span.eyebrow { "Level " (level.number) " · " (grove::region(level)) } " " (level.title) }
                (hud::objectives(level, &tally))
                p.terms {
                    @if begun { "Carry on with " } @else { "Within " }
                    b { (tally.moves_left) @if tally.moves_left == 1 { " move" } @else { " moves" } }
                    @if best.stars > 0 { " · Best " (art::number(best.score)) }
                }
                p.quiet { (level.tip) }
                (services.notice())
                .buttons {
                    button.secondary data-action="map" { "Map" }
                    @if begun { button.secondary data-action="restart" { "Restart" } }
                    button.primary data-action="play" { "Play" }
                }
            }
        }
    }
}
