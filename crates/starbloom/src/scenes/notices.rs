//! What the page tells the player unasked. News belongs to one scene; trouble with saving shows while it lasts.

use maud::{Markup, html};
use pinbloom_shell::storage::Trouble;
use pinbloom_words::say;

use super::app::{Scene, Starbloom};
use super::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum News {
    SetAside,
    LostLink,
    OtherTab,
    Locked(u32),
}

impl News {
    fn words(self) -> String {
        match self {
            Self::SetAside => say!("starbloom.notice.setAside"),
            Self::LostLink => say!("starbloom.map.lostLink"),
            Self::OtherTab => say!("starbloom.notice.otherTab"),
            Self::Locked(number) => say!("starbloom.map.locked", number = number, before = number.saturating_sub(1)),
        }
    }
}

impl Services {
    pub fn saving_notice(&self) -> Markup {
        let words = self.trouble().map(|trouble| match trouble {
            Trouble::Unavailable => say!("starbloom.notice.unavailable"),
            Trouble::NewerSave => say!("starbloom.notice.newerSave"),
        });
        html! { @if let Some(words) = words { p.notice.trouble role="status" { (words) } } }
    }

    pub fn notices(&self) -> Markup {
        html! { (self.saving_notice()) @if let Some(news) = self.news { p.notice { (news.words()) } } }
    }
}

impl Starbloom {
    /// Gives what the present event has found to the scene on screen. In play it takes the tip's place.
    pub(super) fn break_news(&mut self) {
        let services = &mut self.services;
        let damage = services.vault.take_set_aside().then_some(News::SetAside);
        let Some(news) = damage.or(services.breaking.take()) else { return };
        services.redraw();
        services.announce(news.words());
        if let Scene::Play(play) = &mut self.scene {
            play.message = Some(news.words());
        } else {
            services.news = Some(news);
        }
    }
}
