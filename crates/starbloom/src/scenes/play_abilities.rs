//! Arming an ability, and using it on a charm.

use pinbloom_words::say;

use super::play::PlayScene;
use super::services::Services;
use crate::audio::Cue;
use crate::game::{Ability, Cell, Status};
use crate::input::Offset;
use crate::presentation::names;

impl PlayScene {
    /// Whether its button answers. During play, one that is not held says how to earn it.
    pub fn offers(&self, ability: Ability, services: &Services) -> bool {
        self.game.status() == Status::Playing || services.can_use(ability, &self.game)
    }

    /// The first press arms an ability and the second puts it away; a charm is then chosen to use it on.
    pub fn arm(&mut self, ability: Ability, services: &mut Services) {
        if !self.offers(ability, services) {
            return;
        }
        let was_armed = self.armed == Some(ability);
        // A drag begun by another hand would otherwise spend it on release.
        self.let_go();
        if !services.can_use(ability, &self.game) {
            self.message = Some(say!("starbloom.ability.unearned", ability = names::ability(ability)));
        } else if !was_armed {
            self.armed = Some(ability);
            self.message = Some(say!("starbloom.ability.prompt", context = ability.name()));
        }
        services.redraw();
        services.sound(Cue::Touch);
        self.message.iter().for_each(|words| services.announce(words.clone()));
    }

    pub fn use_ability(&mut self, ability: Ability, target: Cell, services: &mut Services) {
        let before = self.game.tally();
        self.put_down();
        services.redraw();
        if self.game.allows(ability)
            && services.spend(ability)
            && let Some(turn) = self.game.use_ability(ability, target)
        {
            self.commit(&turn, before, Offset::default(), services);
        }
    }
}
