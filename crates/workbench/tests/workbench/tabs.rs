//! The page round the tabs: its address, what it redraws, and which tab hears an answer.

use pinbloom_core::level::{Lineup, link};
use pinbloom_shell::storage::MemoryStorage;
use pinbloom_shell::{App, Handover, Moment};
use pinbloom_testkit::{fixture, sample};
use pinbloom_workbench::editor::{Edit, Opening, Sharing, Source};
use pinbloom_workbench::playtest::sending::Sending;
use pinbloom_workbench::playtest::study;
use pinbloom_workbench::{Action, Effect, Event, File, Input, TabName};

use crate::bench::{Bench, served};

#[test]
fn a_route_opens_once_and_holds_an_update_back() {
    let launched = |fragment: &str| {
        let mut bench = Bench::unlaunched(Lineup::default(), &MemoryStorage::default(), 0);
        bench.follow(fragment);
        bench
    };
    let plain = launched("#top");
    assert_eq!((plain.app.route(), plain.sent), (Some("".into()), vec![Effect::AllowUpdate]));

    let mut linked = launched(&link::write("", &sample("sprout"), &[]));
    assert_eq!((linked.design().title, linked.app.route()), (sample("sprout").file().title.clone(), Some("".into())));
    linked.follow("");
    assert_eq!((linked.drafts.list().len(), linked.sent), (1, vec![]));
}

#[test]
fn only_what_changed_is_drawn() {
    let mut bench = Bench::with("sprout");
    let mut redrawn = |action: Action| {
        bench.app.update(Event::Act(action), Moment::default());
        bench.app.view().map(|page| (page.markup.is_some(), page.insets.len()))
    };
    assert_eq!(redrawn(Edit::Title("Fern".into()).into()), Some((true, 0)));
    assert_eq!(redrawn(Action::Show(TabName::Editor)), None);
    assert_eq!(redrawn(Action::Show(TabName::Study)), Some((true, 0)));
    assert_eq!(redrawn(Action::Show(TabName::Editor)), Some((true, 3)));
}

#[test]
fn files_and_verdicts_reach_the_editor_from_behind_another_tab() {
    let mut bench = Bench::new();
    bench.act(Action::Show(TabName::Results));
    let file = File { name: "board.json".into(), bytes: Some(fixture("boards/sprout.json").into()) };
    bench.send(Event::Own(Input::Files(TabName::Editor, vec![file])));
    bench.work();
    bench.shows("Drop testers’ files here");

    bench.act(Action::Show(TabName::Editor));
    bench.shows("data-verdict=\"solvable\"");
}

#[test]
fn a_fetched_file_reaches_the_tab_that_asked() {
    let mut bench = Bench::new();
    bench.holds_fetches = true;
    bench.act(Opening::Show(Source::Chapter(0)));
    bench.act(Action::Show(TabName::Results));
    bench.send(Event::Loaded("levels/sprout.json".into(), Some(served("levels/sprout.json").into())));
    bench.act(Action::Show(TabName::Editor));
    bench.act(Opening::Bundled("sprout".into()));
    assert_eq!(bench.design().title, sample("sprout").file().title);
}

#[test]
fn a_share_sheet_left_open_does_not_take_a_later_copy_s_answer() {
    let mut bench = Bench::with("seedling");
    bench.work();
    bench.act(Sharing::Show);
    bench.act(Sharing::Sheet);
    bench.act(Action::Show(TabName::Study));
    bench.act(study::Action::Send(Sending::Copy));
    bench.send(Event::Handed(Handover::Copied));
    bench.send(Event::Handed(Handover::Shared));
    bench.shows("Copied.");
    bench.act(Action::Show(TabName::Editor));
    bench.shows("Sent");
}
