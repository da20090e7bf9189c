use std::collections::BTreeMap;

use pinbloom_shell::storage::MemoryStorage;
use pinbloom_shell::{App, Effect, Event, Settings};
use pinbloom_starbloom::audio::{Cue, GroveAudio};
use pinbloom_starbloom::game::{Blast, CellSet, GameController, Level};
use pinbloom_starbloom::input::Offset;
use pinbloom_starbloom::presentation::board::BoardView;
use pinbloom_starbloom::presentation::{Beat, Change, Edit, Layer, Mounted, Phase, Stage, Tier};

use super::support::{Tab, at, level};

/// The page's elements, edited as `page/layers.rs` edits them.
#[derive(Default)]
struct Elements([Vec<Layer>; 3]);

impl Elements {
    fn apply(&mut self, changes: Vec<Change>) {
        for Change { tier, slot, edit } in changes {
            let children = &mut self.0[tier as usize];
            if slot == children.len() {
                children.push(Layer::default());
            }
            let element = &mut children[slot];
            match edit {
                Edit::Attribute("id", id) => element.id = id,
                Edit::Attribute("class", class) => element.class = class,
                Edit::Attribute("style", style) => element.style = style,
                Edit::Attribute(name, _) => panic!("no layer has {name}"),
                Edit::Markup(markup) => element.markup = markup,
                Edit::Play(track) => element.track = Some(track),
                Edit::Stop => element.track = None,
            }
        }
    }

    fn slots(&self) -> BTreeMap<String, usize> {
        let charms = self.0[Tier::Charms as usize].iter().enumerate();
        charms.filter(|(_, layer)| !layer.id.is_empty()).map(|(slot, layer)| (layer.id.clone(), slot)).collect()
    }
}

fn in_use(tiers: &[Vec<Layer>; 3]) -> [Vec<&Layer>; 3] {
    tiers.each_ref().map(|layers| {
        let mut layers: Vec<_> = layers.iter().filter(|&layer| *layer != Layer::default()).collect();
        layers.sort_by_cached_key(|layer| format!("{layer:?}"));
        layers
    })
}

/// Every beat of a level's recorded win that starts tracks: its stage, and how long that is shown.
fn takes(level: &'static Level, reduces_motion: bool) -> Vec<(Stage, u32)> {
    let (mut game, mut takes) = (GameController::new(level), Vec::<(Stage, u32)>::new());
    for (from, to) in level.recorded_win().unwrap() {
        let tally = game.tally();
        for beat in Beat::turn(&game.swap(from, to).unwrap(), tally, Offset::between(from, to)) {
            if beat.phase == Phase::Resolve {
                takes.last_mut().unwrap().1 += beat.millis;
                continue;
            }
            let (board, cursor) = (game.board(), at(0, 0));
            let view = BoardView { beat: &beat, board, cursor, selected: None, hinted: CellSet::EMPTY };
            takes.push((view.stage(takes.len() as u32, reduces_motion), beat.millis));
        }
    }
    takes
}

#[test]
fn differences_always_lead_to_the_wanted_stage_and_keep_each_charms_element() {
    for level in Level::all() {
        let (mut mounted, mut page) = (Mounted::default(), Elements::default());
        for (stage, _) in takes(level, level.number % 3 == 0) {
            let before = page.slots();
            page.apply(mounted.change_to(stage.clone()));
            assert_eq!(in_use(&page.0), in_use(&stage.tiers));
            assert!(page.slots().iter().all(|(id, slot)| before.get(id).is_none_or(|old| old == slot)));
            assert_eq!(mounted.change_to(stage), []);
        }
    }
}

#[test]
fn a_new_take_plays_the_same_tracks_again() {
    let (stage, _) = takes(level(1), true).remove(0);
    let mut mounted = Mounted::default();
    mounted.change_to(stage.clone());
    let changes = mounted.change_to(Stage { take: stage.take + 1, ..stage });
    assert!(matches!(changes[..], [Change { edit: Edit::Play(_), .. }, Change { edit: Edit::Play(_), .. }]));
}

#[test]
fn every_track_runs_forward_and_is_over_in_time_and_with_reduced_motion_only_fades() {
    for (level, reduces_motion) in Level::all().iter().flat_map(|level| [(level, false), (level, true)]) {
        for (stage, millis) in takes(level, reduces_motion) {
            for track in stage.tiers.iter().flatten().filter_map(|layer| layer.track.as_ref()) {
                assert!(track.poses().is_sorted_by_key(|pose| pose.0), "{track:?}");
                assert!(track.wait() < track.millis() && track.millis() <= millis, "{track:?} in {millis}");
                assert!(if reduces_motion { !track.moves() } else { track.moves() || track.fades() }, "{track:?}");
            }
        }
    }
}

#[test]
fn resolving_and_coming_to_rest_leave_the_page_alone() {
    let mut tab = Tab::playing(&MemoryStorage::default(), 22);
    let mut quiet = 0;
    for _ in 0..5 {
        tab.make_a_move();
        while tab.game.screen() == "animating" {
            tab.game.view();
            tab.send(Event::Tick);
            let view = tab.game.view().unwrap();
            if matches!(view.phase, Some(Phase::Resolve | Phase::Rest)) {
                assert!(view.changes.is_empty() && view.page.markup.is_none() && view.page.insets.is_empty());
                quiet += 1;
            }
        }
    }
    assert!(quiet >= 10);
}

#[test]
fn a_blast_is_heard_and_felt_as_recognition_ends() {
    let (cue, settings) = (Cue::Special(Blast::Ring { radius: 1 }), Settings::default());
    let felt = GroveAudio::vibration(cue, &settings).unwrap();
    let mut checked = 0;
    for level in Level::all() {
        let mut tab = Tab::playing(&MemoryStorage::default(), level.number);
        for swap in level.recorded_win().unwrap() {
            tab.swap(swap);
            while let Some(millis) = tab.game.deadline() {
                let queued: Vec<Effect<_>> = std::mem::take(&mut tab.effects);
                tab.send(Event::Tick);
                if tab.effects.contains(&felt) {
                    assert!(queued.contains(&GroveAudio::sound(cue, millis as u32, &settings)));
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 0);
}
