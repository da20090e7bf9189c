use maud::{Markup, html};
use pinbloom_words::{number, say, say_marked};

use super::services::{Game, Services};
use crate::game::Ability;
use crate::input::Action;
use crate::presentation::{art, hud, names};

pub(super) struct ResultScene {
    pub game: Game,
}

impl ResultScene {
    pub fn render(&self, services: &Services) -> Markup {
        let (level, won) = (self.game.level(), self.game.stars() > 0);
        html! {
            .stage.waking[won] { (art::landmark(level, if won { 100 } else { 0 })) }
            .card {
                @if won { (self.victory()) } @else { (self.defeat(services)) }
                (services.notices())
                .buttons {
                    @match (won, level.next()) {
                        (false, _) => {
                            button.secondary data-act=(Action::Map) { (say!("starbloom.map.open")) }
                            button.primary data-act=(Action::Restart) { (say!("common.tryAgain")) }
                        },
                        (true, Some(next)) => {
                            button.secondary data-act=(Action::Map) { (say!("starbloom.map.open")) }
                            button.secondary data-act=(Action::Restart) { (say!("common.restart")) }
                            button.primary data-act=(Action::Select(next.number)) { (say!("starbloom.result.next")) }
                        },
                        (true, None) => {
                            button.secondary data-act=(Action::Restart) { (say!("common.restart")) }
                            button.primary data-act=(Action::Map) { (say!("starbloom.map.open")) }
                        },
                    }
                }
            }
        }
    }

    fn victory(&self) -> Markup {
        let (level, score) = (self.game.level(), self.game.tally().score);
        let earned = self.game.prize().abilities;
        let figure = html! { b { (number(score)) } };
        html! {
            (art::stars(self.game.stars()))
            h1 tabindex="-1" {
                span.eyebrow { (say!("starbloom.result.awake", number = level.number)) } " " (names::title(level))
            }
            p.total { (say_marked!("starbloom.result.total", score = figure, count = html! { (score) })) }
            @if let Some(&needed) = level.stars.iter().find(|&&needed| needed > score) {
                p.quiet { (say!("starbloom.result.nextStar", score = number(needed))) }
            }
            @if earned > 0 {
                @let ability = names::ability(level.reward);
                p.reward {
                    (hud::ability_picture(level.reward))
                    span {
                        b { (say!("starbloom.result.reward", ability = ability, earned = earned)) }
                        " " (names::purpose(level.reward))
                    }
                }
            }
        }
    }

    fn defeat(&self, services: &Services) -> Markup {
        let (level, inventory) = (self.game.level(), services.progress.inventory());
        let rescuers: Vec<_> =
            Ability::ALL.into_iter().filter(|&ability| services.can_use(ability, &self.game)).collect();
        html! {
            h1 tabindex="-1" {
                span.eyebrow { (say!("starbloom.result.asleep", title = names::title(level))) }
                " " (say!("starbloom.result.outOfMoves"))
            }
            (hud::shortfall(level, &self.game.tally()))
            @if rescuers.is_empty() {
                p.quiet { (say!("starbloom.result.comfort")) }
            } @else {
                p.rescue {
                    span { (say!("starbloom.result.rescue")) }
                    @for ability in rescuers { (hud::ability_button(ability, inventory.count(ability), false, true)) }
                }
            }
        }
    }
}
