//! The Set tab: from boards to one link.

use pinbloom_core::level::link;
use pinbloom_core::level::set::BoardSet;
use pinbloom_shell::Parcel;
use pinbloom_shell::storage::KeyValue;
use pinbloom_testkit::{fixture, sample};
use pinbloom_workbench::playtest::board_list::{Entry, Listing};
use pinbloom_workbench::playtest::sending::Sending;
use pinbloom_workbench::playtest::set::Action;
use pinbloom_workbench::{Effect, TabName};

use crate::bench::{Bench, storage_with};

/// `None` if the form gives no link.
fn saved(bench: &mut Bench) -> Option<BoardSet> {
    bench.work();
    bench.act(Action::Send(Sending::Save));
    let Effect::Hand(Parcel::Download { text, .. }) = bench.sent.pop()? else { panic!("no download") };
    Some(BoardSet::read(&text).unwrap())
}

fn ids(set: &BoardSet) -> Vec<&str> {
    set.levels.iter().map(|level| level.file().id.as_str()).collect()
}

#[test]
fn drafts_bundled_boards_and_files_make_one_link_that_survives_a_reload() {
    let storage = storage_with(&[("canopy", 0)]);
    let mut bench = Bench::over(&storage, 0);
    bench.show(TabName::Set);
    bench.shows("needs at least one board");
    bench.fill("Title", "<b>Ferns</b>");
    for entry in ["sprout", "#1"] {
        bench.fill("Add a board", entry);
        bench.act(Action::List(Listing::AddPicked));
    }
    bench.drop_files([("a.json", fixture("boards/seedling.json")), ("b.json", "{".into())]);
    bench.shows("b.json");
    bench.act(Action::List(Listing::Raise(Entry::Draft(1))));
    let set = saved(&mut bench).unwrap();
    assert_eq!(
        (set.title.as_str(), ids(&set)),
        ("<b>Ferns</b>", vec!["sample-canopy", "sample-sprout", "sample-seedling"])
    );
    bench.lacks("<b>Ferns");

    let mut reloaded = Bench::over(&storage, 0);
    reloaded.show(TabName::Set);
    assert_eq!(saved(&mut reloaded).as_ref(), Some(&set));
    reloaded.act(Action::StartAfresh);
    reloaded.paste(&set.link("https://example.org/").unwrap());
    assert_eq!(saved(&mut reloaded), Some(set));
}

#[test]
fn the_first_stored_form_opens() {
    let storage = storage_with(&[("canopy", 0)]);
    storage.set("pinbloom:workbench:set", fixture("formats/workbench-set-form-1.json").trim()).unwrap();
    let mut bench = Bench::over(&storage, 0);
    bench.show(TabName::Set);
    assert_eq!(ids(&saved(&mut bench).unwrap()), ["sample-sprout", "sample-canopy"]);
}

#[test]
fn an_unsolvable_board_gives_no_link_and_a_long_link_names_who_would_cut_it() {
    let mut bench = Bench::at(TabName::Set, &storage_with(&[]));
    bench.paste(&link::write("", &sample("unsolvable"), &[]));
    assert_eq!(saved(&mut bench), None);
    bench.shows("Board 1 cannot be solved");
    bench.act(Action::PutBack);
    bench.act(Action::StartAfresh);
    let levels = pinbloom_testkit::site::SITE.levels[12..20].into();
    bench.paste(&BoardSet { title: String::new(), levels }.link("").unwrap());
    bench.work();
    bench.shows("so Discord (at 2000) would cut it");
}
