use maud::{Markup, html};

use super::services::{Game, Services};
use crate::presentation::{art, hud};

pub(super) struct ResultScene {
    pub game: Game,
    /// How many of the level's reward this win earned.
    pub rewards: u32,
}

impl ResultScene {
    pub fn render(&self, services: &Services) -> Markup {
        let (level, won) = (self.game.level(), self.game.stars() > 0);
        html! {
            .stage.waking[won] { (art::landmark(level, if won { 100 } else { 0 })) }
            .card {
                @if won { (self.victory()) } @else { (self.defeat()) }
                (services.notice())
                .buttons {
                    @match (won, level.next()) {
                        (false, _) => {
                            button.secondary data-action="map" { "Map" }
                            button.primary data-action="restart" { "Try again" }
                        },
                        (true, Some(next)) => {
                            button.secondary data-action="map" { "Map" }
                            button.secondary data-action="restart" { "Restart" }
                            button.primary data-action={ "level-" (next.number) } { "Next" }
                        },
                        (true, None) => {
                            button.secondary data-action="restart" { "Restart" }
                            button.primary data-action="map" { "Map" }
                        },
                    }
                }
            }
        }
    }

    fn victory(&self) -> Markup {
        let (level, score) = (self.game.level(), self.game.tally().score);
        html! {
            (art::stars(self.game.stars()))
            h1 tabindex="-1" { span.eyebrow { "Level " (level.number) " is awake" } " " (level.title) }
            p.total { b { (art::number(score)) } " points" }
            @if let Some(&needed) = level.stars.iter().find(|&&needed| needed > score) {
                p.quiet { "Another star at " (art::number(needed)) }
            }
            @if self.rewards > 0 {
                p.reward {
                    (hud::ability_picture(level.reward))
                    span { b { (level.reward.title()) " +" (self.rewards) } " " (level.reward.purpose()) }
                }
            }
        }
    }

    fn defeat(&self) -> Markup {
        let level = self.game.level();
        html! {
            h1 tabindex="-1" { span.eyebrow { (level.title) " sleeps on" } " Out of moves" }
            (hud::objectives(level, &self.game.tally()))
            p.quiet { "That is all it still wanted. Try as often as you like." }
        }
    }
}
