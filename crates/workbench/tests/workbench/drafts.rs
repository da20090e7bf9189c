//! Drafts save themselves.

use pinbloom_shell::storage::{KeyValue, MemoryStorage, Vault};
use pinbloom_testkit::fixture;
use pinbloom_workbench::Event;
use pinbloom_workbench::drafts::{Draft, IDLE_MS};
use pinbloom_workbench::editor::{Edit, Opening, Shelving, Source};

use crate::bench::Bench;

fn titled(bench: &mut Bench, title: &str) {
    bench.now += 1000;
    bench.fill("Title", title);
}

fn titles(bench: &mut Bench) -> Vec<String> {
    bench.drafts.list().into_iter().map(|(_, draft)| draft.level.title).collect()
}

#[test]
fn several_drafts_survive_a_reload_which_opens_the_last_in_hand() {
    let storage = MemoryStorage::default();
    let mut bench = Bench::over(&storage, 0);
    bench.send(Event::Visible(false));
    assert_eq!(storage.keys(), [""; 0], "an untouched blank is not a draft");
    titled(&mut bench, "First");
    let first = bench.drafts.list()[0].0;
    bench.act(Opening::Blank);
    titled(&mut bench, "Second");
    bench.act(Opening::Draft(first));

    let mut reloaded = Bench::over(&storage, 9000);
    assert_eq!(
        (reloaded.design().title, titles(&mut reloaded)),
        ("First".into(), vec!["First".into(), "Second".into()])
    );
    assert!(storage.keys().iter().all(|key| key.starts_with("pinbloom:workbench:")));
    bench.press("ctrl+z");
    assert_eq!(bench.design().title, "Untitled board", "a draft keeps its history while it is put away");
}

#[test]
fn every_deleted_draft_can_be_restored_even_after_a_reload() {
    let storage = MemoryStorage::default();
    let mut bench = Bench::over(&storage, 0);
    titled(&mut bench, "Fern");
    bench.act(Opening::Duplicate(1000));
    let before = bench.drafts.list();
    assert_eq!(titles(&mut bench), ["Fern copy", "Fern"]);
    before.iter().for_each(|(id, _)| bench.act(Shelving::Delete(*id)));
    assert_eq!(titles(&mut bench), [""; 0]);

    let mut reloaded = Bench::over(&storage, 9000);
    reloaded.act(Opening::Show(Source::Deleted));
    ["Restore Fern\"", "Restore Fern copy"].iter().for_each(|label| reloaded.shows(label));
    before.iter().for_each(|(id, _)| reloaded.act(Shelving::Restore(*id)));
    assert_eq!(reloaded.drafts.list(), before);
}

#[test]
fn deleted_drafts_are_erased_only_after_a_question() {
    let mut bench = Bench::with("sprout");
    let id = bench.drafts.list()[0].0;
    bench.act(Shelving::Delete(id));
    bench.act(Opening::Show(Source::Deleted));
    bench.act(Shelving::Erase);
    assert_eq!(bench.drafts.deleted().len(), 1);
    bench.act(Shelving::AskToErase(true));
    bench.shows("Erase 1 draft for good?");
    bench.act(Shelving::Erase);
    assert_eq!(bench.drafts.deleted().len(), 0);
}

#[test]
fn full_storage_loses_no_draft_on_its_way_to_the_bin_and_back() {
    let storage = MemoryStorage::default();
    let mut bench = Bench::over(&storage, 0);
    titled(&mut bench, "Fern");
    let used = storage.keys().iter().map(|key| key.len() + storage.get(key).unwrap().len()).sum();
    storage.set_quota(Some(used));
    bench.act(Shelving::Delete(1000));
    let mut reloaded = Bench::over(&storage, 9000);
    reloaded.act(Shelving::Restore(1000));
    assert_eq!(Bench::over(&storage, 9000).design().title, "Fern");
}

#[test]
fn drafts_with_one_title_are_told_apart() {
    let mut bench = Bench::new();
    for title in ["Fern", "Fern (2)", " Fern"] {
        bench.act(Opening::Blank);
        titled(&mut bench, title);
    }
    bench.act(Opening::Show(Source::Drafts));
    for label in ["Delete Fern\"", "Delete Fern (2)\"", "Delete Fern (3)\""] {
        assert_eq!(bench.page().matches(&format!("aria-label=\"{label}")).count(), 1, "{label}");
    }
}

#[test]
fn an_idle_window_takes_up_what_another_has_done() {
    let storage = MemoryStorage::default();
    let mut busy = Bench::over(&storage, 0);
    busy.act(Edit::AddBrace(0));
    let mut idle = Bench::over(&storage, 5000);
    for (news, braces) in [(Event::StorageChanged, 2), (Event::Visible(true), 3)] {
        busy.act(Edit::AddBrace(1));
        idle.send(news);
        assert_eq!(idle.design().pieces.len(), braces);
    }
    titled(&mut idle, "Built upon");
    assert_eq!(titles(&mut busy), ["Built upon"]);

    let id = busy.drafts.list()[0].0;
    busy.act(Shelving::Delete(id));
    idle.send(Event::StorageChanged);
    idle.shows("Another window deleted the draft");
}

#[test]
fn two_windows_on_one_draft_lose_nothing() {
    let storage = MemoryStorage::default();
    let mut left = Bench::over(&storage, 0);
    titled(&mut left, "Both");
    let mut right = Bench::over(&storage, 5000);
    titled(&mut left, "Left");
    right.send(Event::Visible(false));
    assert_eq!(titles(&mut left), ["Left"]);
    titled(&mut right, "Right");
    assert_eq!(titles(&mut left), ["Right", "Left"]);
    right.shows("Another window changed this draft");
}

#[test]
fn full_storage_is_admitted_and_editing_goes_on() {
    let storage = MemoryStorage::default();
    storage.set_quota(Some(10));
    let mut bench = Bench::over(&storage, 0);
    bench.act(Edit::AddBrace(0));
    bench.shows("Not saved");
    storage.set_quota(None);
    bench.act(Edit::AddBrace(1));
    bench.shows("Saved on this device");
    assert_eq!(Bench::over(&storage, 0).design().pieces.len(), 2);
}

#[test]
fn editing_time_leaves_out_breaks_and_time_out_of_sight() {
    let storage = MemoryStorage::default();
    let mut bench = Bench::over(&storage, 0);
    bench.act(Edit::AddBrace(0));
    titled(&mut bench, "b");
    bench.now += IDLE_MS;
    titled(&mut bench, "after a break");
    bench.send(Event::Visible(false));
    titled(&mut bench, "after hiding");
    titled(&mut bench, "c");
    let mut reloaded = Bench::over(&storage, 100_000);
    reloaded.act(Edit::AddBrace(1));
    titled(&mut reloaded, "e");
    assert_eq!(reloaded.drafts.list()[0].1.active_ms, 3000);
}

#[test]
fn a_board_that_is_only_looked_at_took_no_time_to_make() {
    let mut bench = Bench::with("sprout");
    bench.work();
    for key in ["n", "n", "r", "ctrl+z"] {
        bench.now += 20_000;
        bench.press(key);
    }
    titled(&mut bench, "Mine");
    bench.send(Event::Visible(false));
    assert_eq!(bench.drafts.list()[0].1.active_ms, 0);
}

#[test]
fn a_key_that_is_no_shortcut_still_counts_as_work() {
    let mut bench = Bench::new();
    bench.act(Edit::AddBrace(0));
    bench.now += IDLE_MS;
    bench.press("tab");
    titled(&mut bench, "b");
    assert_eq!(bench.drafts.list()[0].1.active_ms, IDLE_MS + 1000);
}

#[test]
fn the_frozen_draft_still_opens_and_is_written_the_same() {
    let (storage, frozen) = (MemoryStorage::default(), fixture("formats/workbench-draft-1.json"));
    storage.set("pinbloom:workbench:draft:7", &frozen).unwrap();
    storage.set("pinbloom:workbench:draft:8", "{damaged").unwrap();
    let bench = Bench::over(&storage, 0);
    bench.shows("The number of poppy pins is 2");
    let draft = Draft { level: bench.design().to_file(), active_ms: 95_000, saved_at: 1_798_000_000_000 };
    assert_eq!(Vault::seal(&draft), frozen.trim());
}
