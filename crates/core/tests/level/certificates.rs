use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Certificate, CertificateError, LevelFile, LevelLoader, digest};
use pinbloom_core::rules::{Color, Refusal};
use pinbloom_testkit::{assert_says, sample, valid};

/// The canopy sample's certificate, checked against an edited copy of the board.
fn verdict(edit: impl FnOnce(&mut LevelFile, &mut Certificate)) -> Result<(), CertificateError> {
    let level = sample("canopy");
    let (mut file, mut certificate) = (level.file().clone(), level.certify().unwrap());
    edit(&mut file, &mut certificate);
    LevelLoader::load(&serde_json::to_string_pretty(&file).unwrap()).unwrap().verify(&certificate)
}

#[test]
fn the_hash_is_sha_256_of_the_documented_form() {
    let form = "\
pinbloom 1
tray poppy
tray marigold
tray
pin 1 marigold brace 1 under 2
pin 2 poppy brace 1 under 2
pin 3 poppy brace 1 under 3
pin 4 marigold brace 2 under
pin 5 poppy brace 2 under
pin 6 poppy brace 2 under
pin 7 poppy brace 3 under
pin 8 poppy brace 3 under
pin 9 marigold brace 3 under
";
    // From `sha256sum`, over the form and the line `solution 4 5 6 1 2 7 8 9 3`.
    let hash = "46544f92518c57953af9910af466f127deb0ff3b58155a90a2ff49b0a85536d4";
    let level = sample("seedling");
    assert_eq!(level.canonical_form(), form);
    assert_eq!(level.verify(&Certificate { solution: vec![4, 5, 6, 1, 2, 7, 8, 9, 3], hash: hash.to_owned() }), Ok(()));
    assert_eq!(digest(b"abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

#[test]
fn a_certificate_survives_what_the_rules_ignore() {
    let outcome = verdict(|file, _| {
        (file.id, file.title, file.automaton) = ("new".to_owned(), "New title".to_owned(), "moth".to_owned());
        file.pins.reverse();
        file.braces.reverse();
        file.trays.iter_mut().for_each(|family| family.reverse());
        for brace in &mut file.braces {
            brace.sockets.reverse();
            brace.outline.reverse();
            (brace.z, brace.release) = (brace.z * 10 - 7, Point::new(1, 1));
        }
    });
    assert_eq!(outcome, Ok(()));
}

#[test]
fn a_certificate_does_not_survive_a_change_to_the_puzzle() {
    assert_eq!(verdict(|file, _| file.trays.rotate_left(1)), Err(CertificateError::WrongHash));
    assert_eq!(verdict(|file, _| file.braces[0].id = 999), Err(CertificateError::WrongHash));
    let recoloured = verdict(|file, _| {
        let other = file.pins.iter().position(|pin| pin.color != file.pins[0].color).unwrap();
        (file.pins[0].color, file.pins[other].color) = (file.pins[other].color, file.pins[0].color);
    });
    assert!(recoloured.is_err());
}

#[test]
fn a_wrong_solution_or_hash_is_named() {
    assert_eq!(verdict(|_, proof| proof.hash = digest(b"")), Err(CertificateError::WrongHash));
    assert_eq!(verdict(|_, proof| proof.solution.truncate(20)), Err(CertificateError::Unfinished));
    assert_eq!(verdict(|_, proof| proof.solution.push(1)), Err(CertificateError::Refused(1, Refusal::NoSuchPin)));
    assert_eq!(verdict(|_, proof| proof.solution[0] = 7), Err(CertificateError::Refused(7, Refusal::Covered)));
}

#[test]
fn an_unsolvable_board_loads_but_gets_no_certificate() {
    let level = sample("unsolvable");
    assert_says(level.certify().unwrap_err(), "unsolvable: no order of releases clears it (one try ends with");
    let mut one_colour = level.file().clone();
    one_colour.pins.iter_mut().for_each(|pin| pin.color = Color::Poppy);
    assert!(valid(one_colour).certify().is_ok());
}
