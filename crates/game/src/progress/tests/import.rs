use pinbloom_shell::Parcel;

use super::{picked, under_way};
use crate::Effect;
use crate::journey::Player;

fn export(player: &mut Player) -> Vec<u8> {
    player.follow("");
    player.press(&["Settings", "Export"]);
    let Some(Effect::Hand(Parcel::Download { text, .. })) = player.effects.pop() else {
        panic!("nothing was exported")
    };
    text.into()
}

fn import(player: &mut Player, file: &[u8]) {
    player.follow("");
    player.press(&["Settings", "Import"]);
    player.send(picked(file));
    player.reads("Progress imported");
}

fn solve(player: &mut Player, boards: std::ops::Range<usize>) {
    for board in boards {
        player.follow(&format!("#/level/{}", player.game.lineup.boards[board].id));
        if player.offers("Resume") {
            player.press(&["Resume"]);
        }
        player.solve();
    }
}

fn shop(player: &mut Player, wares: &[&str]) {
    player.follow("");
    player.press(&["Chapters", &format!("{} seed", player.game.progress.seeds())]);
    player.press(wares);
}

#[test]
fn an_export_adds_to_another_device_however_an_editor_resaved_it() {
    let mut source = under_way();
    let position = source.snapshot();
    let file = export(&mut source);
    let utf16 = [0xff, 0xfe].into_iter().chain(file.iter().flat_map(|&byte| [byte, 0])).collect();
    for form in [[b"\xef\xbb\xbf", &file[..], b"\r\n"].concat(), utf16, file] {
        let mut player = Player::open("#/level/flower-3");
        player.solve();
        player.follow("");
        player.press(&["Settings", "Import"]);
        player.send(picked(&form));
        player.reads("Progress imported");
        player.follow("#/level/flower-6");
        assert_eq!((player.game.progress.solves.len(), player.snapshot()), (2, position.clone()));
    }
}

#[test]
fn a_bad_import_names_the_cause_and_changes_nothing() {
    let mut player = under_way();
    let (file, before) = (export(&mut player), player.stored());
    let accented = String::from_utf8_lossy(&file).replace("flower", "fl\u{f6}wer");
    for (bytes, cause) in [
        (&file[..file.len() / 2], "damaged"),
        (b"", "not Pin & Bloom progress"),
        (accented.as_bytes(), "damaged"),
        (br#"{"version":9}"#, "newer version"),
    ] {
        player.send(picked(bytes));
        player.reads(cause);
        assert_eq!(player.stored(), before);
    }
}

#[test]
fn an_earlier_export_changes_nothing() {
    let mut player = Player::open("");
    let mut files = vec![export(&mut player)];
    solve(&mut player, 0..5);
    shop(&mut player, &["Snail", "Meadow"]);
    player.follow("#/level/moth-1");
    player.advance();
    files.push(export(&mut player));
    solve(&mut player, 5..7);
    shop(&mut player, &["Snail", "Atelier"]);
    files.push(export(&mut player));
    player.press(&["Large text"]);
    shop(&mut player, &["Snail", "Meadow"]);
    files.push(export(&mut player));
    player.press(&["Large text"]);
    shop(&mut player, &["Snail", "Atelier"]);

    let (stored, continues) = (player.stored(), player.game.continues.clone());
    for file in files {
        import(&mut player, &file);
        assert_eq!((player.stored(), &player.game.continues), (stored.clone(), &continues));
    }
}

#[test]
fn seeds_that_two_devices_both_spent_are_not_owed() {
    let [mut here, mut there] = [["Meadow"], ["Field guides"]].map(|ware| {
        let mut player = Player::open("");
        solve(&mut player, 0..4);
        shop(&mut player, &ware);
        player
    });
    import(&mut here, &export(&mut there));
    assert!(here.game.progress.owns("meadow") && here.game.progress.owns("books"));
    assert_eq!(here.game.progress.seeds(), 0);
    solve(&mut here, 4..5);
    let earned = here.session().puzzle().par().seeds;
    here.reads(&format!("+{earned}"));
    assert_eq!(here.game.progress.seeds(), earned);

    for _ in 0..2 {
        import(&mut there, &export(&mut here));
        import(&mut here, &export(&mut there));
        assert_eq!([&here, &there].map(|player| player.game.progress.seeds()), [earned; 2]);
    }
}

#[test]
fn an_imported_purchase_can_be_restored_even_after_a_reset() {
    let mut buyer = Player::open("");
    buyer.press(&["Settings", "Full game", "Unlock", "Confirm"]);
    let file = export(&mut buyer);
    for first in [&[][..], &["Reset", "Reset", "Settings"]] {
        let mut player = Player::open("");
        import(&mut player, &file);
        player.press(first);
        player.press(&["Full game", "Restore"]);
        player.reads("Restored");
        assert!(player.game.progress.owns("full-game"));
    }
}
