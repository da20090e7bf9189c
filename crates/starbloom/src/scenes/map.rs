use maud::{Markup, html};
use pinbloom_words::say;

use super::links::PIN_AND_BLOOM;
use super::services::Services;
use crate::game::{Level, Progress};
use crate::input::Action;
use crate::presentation::{art, grove, names};

#[derive(Default)]
pub(super) struct LevelMapScene {
    /// The level just left, which the map opens on.
    pub here: Option<u32>,
    /// Levels whose landmarks wake as the map opens.
    pub waking: Vec<u32>,
}

impl LevelMapScene {
    pub fn render(&self, services: &Services) -> Markup {
        let (progress, levels) = (&services.progress, Level::all());
        let frontier = progress.frontier();
        let here = self.here.or(frontier.or(levels.last()).map(|level| level.number));
        let awake = levels.iter().filter(|level| progress.is_won(level.number)).count();
        html! {
            header.bar {
                a.round href=(PIN_AND_BLOOM) aria-label=(say!("game.name")) title=(say!("game.name")) { (art::icon("back")) }
                .title {
                    h1 tabindex="-1" { (say!("starbloom.name")) }
                    p {
                        (art::icon("star")) (progress.stars())
                        span.unseen { " " (say!("starbloom.map.starsUnit", count = progress.stars())) }
                        " · " (say!("starbloom.map.awake", count = awake, total = levels.len()))
                    }
                }
                (art::icon_button(Action::Settings, &say!("common.settings"), "gear"))
            }
            #scroller {
                .grove style={ "--height:" (grove::height()) } {
                    (grove::ground(progress))
                    @for level in levels.iter().rev() { (self.plot(level, progress)) }
                    nav aria-label=(say!("starbloom.map.levels")) {
                        @for level in levels {
                            (stop(level, progress, here == Some(level.number), frontier == Some(level)))
                        }
                    }
                }
            }
            footer {
                (services.notices())
                (art::icon_button(Action::Guide, &say!("starbloom.guide.title"), "book"))
                @if let Some(level) = frontier {
                    button.primary data-act=(Action::Select(level.number)) {
                        (say!("starbloom.map.frontier", number = level.number, title = names::title(level)))
                    }
                } @else {
                    p.plaque.finale { (say!("starbloom.map.finale")) }
                }
            }
        }
    }

    fn plot(&self, level: &Level, progress: &Progress) -> Markup {
        let (x, y, size) = grove::plot(level);
        html! {
            .plot.waking[self.waking.contains(&level.number)]
                style={ "--x:" (x) ";--y:" (y) ";--size:" (size) } {
                (art::landmark(level, if progress.is_won(level.number) { 100 } else { 0 }))
            }
        }
    }
}

fn stop(level: &Level, progress: &Progress, here: bool, next: bool) -> Markup {
    let ((x, y), stars) = (grove::stop(level), progress.best(level.number).stars);
    let (open, number, title) = (progress.is_open(level.number), level.number, names::title(level));
    let label = match (stars, open) {
        (0, true) => say!("starbloom.map.stop", number = number, title = title),
        (0, false) => say!("starbloom.map.stopLocked", number = number, title = title),
        _ => say!("starbloom.map.stopWon", number = number, title = title, count = stars),
    };
    let action = if open { Action::Select(number) } else { Action::Knock(number) };
    html! {
        button.stop.won[stars > 0].next[next] data-here[here] data-act=(action)
            aria-disabled=[(!open).then_some("true")] tabindex=[(!open).then_some("-1")]
            style={ "--x:" (x) ";--y:" (y) } aria-label=(label) {
            b { (number) }
            @if stars > 0 { (art::stars(stars)) }
        }
    }
}
