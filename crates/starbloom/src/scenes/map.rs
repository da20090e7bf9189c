use maud::{Markup, html};

use super::services::Services;
use crate::game::{Level, Progress};
use crate::presentation::{art, grove};

#[derive(Default)]
pub(super) struct LevelMapScene {
    /// The level just left, which the map opens on.
    pub here: Option<u32>,
    /// Levels whose landmarks wake as the map opens.
    pub waking: Vec<u32>,
    pub lost_link: bool,
}

impl LevelMapScene {
    pub fn render(&self, services: &Services) -> Markup {
        let (progress, levels) = (&services.progress, Level::all());
        let frontier = progress.frontier();
        let here = self.here.or(frontier.or(levels.last()).map(|level| level.number));
        let awake = levels.iter().filter(|level| progress.is_won(level.number)).count();
        html! {
            header.bar {
                a.round href="../" aria-label="Pin & Bloom" title="Pin & Bloom" { (art::icon("back")) }
                .title {
                    h1 tabindex="-1" { "Starbloom" }
                    p { (art::icon("star")) (progress.stars()) span.unseen { " stars" } " · " (awake) " of " (levels.len()) " awake" }
                }
                (art::icon_button("settings", "Settings", "gear"))
            }
            #scroller {
                .grove style={ "--height:" (grove::height()) } {
                    (grove::ground(progress))
                    @for level in levels.iter().rev() { (self.plot(level, progress)) }
                    nav aria-label="Levels" {
                        @for level in levels {
                            (stop(level, progress, here == Some(level.number), frontier == Some(level)))
                        }
                    }
                }
            }
            footer {
                (services.notice())
                @if self.lost_link { p.notice role="status" { "That link names no level here." } }
                (art::icon_button("guide", "Guide", "book"))
                @if let Some(level) = frontier {
                    button.primary data-action={ "level-" (level.number) } { (level.number) " · " (level.title) }
                } @else {
                    p.plaque.finale { "The whole grove is awake" }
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
    let open = progress.is_open(level.number);
    html! {
        button.stop.won[stars > 0].next[next] data-here[here] disabled[!open] data-action={ "level-" (level.number) }
            style={ "--x:" (x) ";--y:" (y) }
            aria-label={
                "Level " (level.number) ", " (level.title)
                @if stars > 0 { ", " (stars) " of 3 stars" } @else if !open { ", locked" }
            } {
            b { (level.number) }
            @if stars > 0 { (art::stars(stars)) }
        }
    }
}
