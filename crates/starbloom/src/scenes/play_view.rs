use maud::{Markup, html};
use pinbloom_words::say;

use super::play::PlayScene;
use super::services::Services;
use super::view::Panels;
use crate::game::Ability;
use crate::input::Action;
use crate::presentation::board::BoardView;
use crate::presentation::{Stage, art, hud, names};

impl PlayScene {
    fn board_view(&self) -> BoardView<'_> {
        let (beat, board) = (&self.beat, self.game.board());
        BoardView { beat, board, cursor: self.cursor, selected: self.selected, hinted: self.hinted }
    }

    /// How far the objectives have come, in percent.
    fn woken(&self) -> u32 {
        let level = self.game.level();
        let shares = level.objectives.iter().map(|&objective| {
            let wanted = level.wanted(objective).max(1);
            wanted.saturating_sub(self.beat.tally.remaining(objective)) * 100 / wanted
        });
        shares.sum::<u32>() / level.objectives.len().max(1) as u32
    }

    fn score(&self, services: &Services) -> Markup {
        hud::score(self.game.level(), self.beat.tally.score, self.glow, services.trouble().is_none())
    }

    fn wanted(&self) -> Markup {
        hud::objectives(self.game.level(), &self.beat.tally, &say!("starbloom.wanted.label"))
    }

    fn abilities(&self, services: &Services) -> Markup {
        let inventory = services.progress.inventory();
        html! {
            .abilities role="group" aria-label=(say!("starbloom.ability.group")) {
                @for ability in Ability::ALL {
                    @let is_offered = self.offers(ability, services);
                    (hud::ability_button(ability, inventory.count(ability), self.armed == Some(ability), is_offered))
                }
            }
        }
    }

    pub fn stage(&self, services: &Services) -> Stage {
        self.board_view().stage(self.take, services.settings.reduces_motion(services.device.reduces_motion))
    }

    pub fn panels(&self, services: &Services) -> Panels {
        [("#score", self.score(services)), ("#wanted", self.wanted())]
    }

    pub fn render(&self, services: &Services) -> Markup {
        let (level, tally) = (self.game.level(), &self.beat.tally);
        html! {
            .table.prompting[self.message.is_some()].aiming[self.armed.is_some()].first[level.number == 1] {
                header.bar {
                    (art::icon_button(Action::Pause, &say!("starbloom.pause.open"), "pause"))
                    #score.plaque { (self.score(services)) }
                    (hud::moves(tally.moves_left))
                }
                .vista {
                    (art::landmark(level, self.woken()))
                    h1 tabindex="-1" {
                        span.eyebrow { (say!("starbloom.play.level", number = level.number)) } " " (names::title(level))
                    }
                }
                #wanted.plaque { (self.wanted()) }
                (self.board_view().render())
                p.tip { (self.message.clone().unwrap_or_else(|| names::tip(level))) }
                (self.abilities(services))
            }
        }
    }
}
