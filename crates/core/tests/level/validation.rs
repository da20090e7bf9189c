//! Each fault and warning, on both sides of its boundary.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{LevelFile, LevelLoader, MAX_FILE_BYTES, Pin, Place, Socket, link, warnings};
use pinbloom_core::rules::Color::{Marigold, Mint, Poppy};
use pinbloom_testkit::boards::{empty, points, rectangle, stack};
use pinbloom_testkit::{assert_says, boards, sample, seeded, valid};
use proptest::prelude::*;

/// Brace 1 fills the field and holds pins 1 to 3 along y = 100. Brace 2 lies over it lower down,
/// and holds pins 4 to 6 along y = 250.
fn board(edit: impl FnOnce(&mut LevelFile)) -> LevelFile {
    let row = |y, color| [60, 160, 260].map(|x| (Point::new(x, y), color));
    let mut file = empty([&[Poppy], &[Marigold], &[]]);
    stack(&mut file, rectangle(0, 0, 312, 336), row(100, Poppy));
    stack(&mut file, rectangle(30, 200, 290, 300), row(250, Marigold));
    edit(&mut file);
    file
}

fn moved(pin: usize, x: i32, y: i32) -> LevelFile {
    board(|file| file.braces[(pin - 1) / 3].sockets[(pin - 1) % 3] = Socket { id: pin as u16, x, y })
}

fn outlined(brace: usize, outline: &[[i32; 2]]) -> LevelFile {
    board(|file| file.braces[brace - 1].outline = points(outline))
}

/// Asserts that the file has this fault and no other.
#[track_caller]
fn refused(file: LevelFile, place: Place, words: &str) {
    let error = LevelLoader::validate(file).unwrap_err();
    assert_eq!(error.0.iter().map(|fault| fault.place).collect::<Vec<_>>(), [place], "{error}");
    assert_says(error, words);
}

fn faults(file: LevelFile) -> String {
    LevelLoader::validate(file).unwrap_err().to_string()
}

#[test]
fn a_pin_stays_24_units_inside_the_field() {
    for ((x, y), (dx, dy)) in [((24, 50), (-1, 0)), ((288, 50), (1, 0)), ((60, 24), (0, -1))] {
        valid(moved(1, x, y));
        refused(moved(1, x + dx, y + dy), Place::Pin(1), "at least 24 units inside the field");
    }
    let low = |y| LevelFile { braces: vec![moved(1, 60, y).braces.remove(0)], ..board(|file| file.pins.truncate(3)) };
    valid(low(312));
    refused(low(313), Place::Pin(1), "at least 24 units inside the field");
}

#[test]
fn pins_differ_by_48_in_x_or_in_y() {
    valid(moved(2, 108, 100));
    valid(moved(2, 60, 148));
    refused(moved(2, 107, 147), Place::Pin(2), "pin 2 is too close to pin 1");
}

#[test]
fn a_pin_is_14_units_inside_its_own_brace() {
    valid(moved(4, 44, 214));
    refused(moved(4, 43, 214), Place::Pin(4), "pin 4 is less than 14 units inside its own brace 2");
    refused(moved(4, 44, 213), Place::Pin(4), "less than 14 units inside");
    refused(moved(4, 60, 160), Place::Pin(4), "pin 4 is outside its own brace 2");
}

#[test]
fn a_pin_is_14_units_from_a_higher_edge_inside_or_out() {
    assert!(valid(moved(1, 110, 186)).puzzle().pins()[0].under.is_empty());
    assert!(valid(moved(1, 110, 214)).puzzle().pins()[0].under.contains(1));
    for y in [187, 200, 213] {
        refused(moved(1, 110, y), Place::Pin(1), "pin 1 is half under brace 2");
    }
}

#[test]
fn clearance_is_euclidean() {
    let cornered = |x, y| outlined(2, &[[x, y], [290, 200], [290, 300], [30, 300], [30, 280], [x, 200]]);
    let with_pin_4_clear = |mut file: LevelFile| {
        file.braces[1].sockets[0].x = 110;
        file
    };
    // From pin 1 at (60, 100), these corners are √200 and √181 away.
    valid(with_pin_4_clear(cornered(70, 110)));
    refused(with_pin_4_clear(cornered(70, 109)), Place::Pin(1), "half under brace 2");
}

#[test]
fn a_lower_edge_may_pass_under_a_pin() {
    let level = valid(outlined(1, &[[0, 0], [312, 0], [312, 250], [0, 250]]));
    assert!(level.puzzle().pins().iter().all(|pin| pin.under.is_empty()));
}

#[test]
fn an_outline_strays_at_most_16_units() {
    let widest = [[-16, -16], [328, -16], [328, 352], [-16, 352]];
    valid(outlined(1, &widest));
    for (corner, at) in [[-17, -16], [328, -17], [329, 352], [-16, 353]].into_iter().enumerate() {
        let mut outline = widest;
        outline[corner] = at;
        refused(outlined(1, &outline), Place::Corner(1, at.into()), "brace 1 strays more than 16 units");
    }
}

#[test]
fn an_outline_is_simple_in_either_winding() {
    valid(board(|file| file.braces[1].outline.reverse()));
    assert_says(faults(board(|file| file.braces[1].outline.swap(0, 1))), "the outline of brace 2 crosses");
    refused(outlined(2, &[[30, 200], [290, 200]]), Place::Brace(2), "at least 3 points");
    refused(outlined(2, &[]), Place::Brace(2), "at least 3 points");
}

#[test]
fn braces_have_a_socket_a_release_and_their_own_z() {
    refused(board(|file| file.braces[0].release = Point::new(0, 0)), Place::Brace(1), "release vector of zero");
    refused(board(|file| file.braces[1].z = 1), Place::Brace(2), "brace 2 has the same z as brace 1");
    refused(board(|file| stack(file, rectangle(0, 0, 9, 9), [])), Place::Brace(3), "brace 3 has no sockets");
    refused(empty([&[], &[], &[]]), Place::Level, "no braces");
}

#[test]
fn there_are_three_trays_with_disjoint_families() {
    refused(board(|file| file.trays.truncate(2)), Place::Trays, "there are 2 trays");
    refused(board(|file| file.trays.push(vec![])), Place::Trays, "there are 4 trays");
    refused(board(|file| file.trays[2].push(Poppy)), Place::Trays, "poppy is listed 2 times");
    assert_says(faults(board(|file| file.trays[0] = vec![Mint])), "pin 3 is poppy, which no tray takes");
    assert_says(faults(board(|file| file.pins[0].color = Marigold)), "marigold pins is 4, not a multiple of three");
}

#[test]
fn ids_are_unique_and_each_socket_has_one_pin() {
    refused(board(|file| file.pins[1].id = 1), Place::Pin(1), "pin id 1 is used more than once");
    refused(board(|file| file.braces[1].id = 1), Place::Brace(1), "brace id 1 is used more than once");
    assert_says(faults(board(|file| file.braces[1].sockets[0].id = 1)), "socket id 1 is used more than once");
    assert_says(faults(board(|file| file.pins[0].socket = 9)), "pin 1 names socket 9, which no brace has");
    assert_says(faults(board(|file| file.pins[0].socket = 9)), "socket 1 has no pin");
    assert_says(faults(board(|file| file.pins[0].socket = 2)), "socket 2 has 2 pins");
}

#[test]
fn names_and_the_format_are_checked() {
    valid(board(|file| file.id = "a-z-09".to_owned()));
    for name in ["", "Flower", "a b", "../x", "é"] {
        refused(board(|file| file.id = name.to_owned()), Place::Level, "the id");
        refused(board(|file| file.automaton = name.to_owned()), Place::Level, "the automaton");
    }
    refused(board(|file| file.format = 2), Place::Level, "format 2 is from a newer version");
    refused(board(|file| file.format = 0), Place::Level, "format 0 does not exist");
}

#[test]
fn titles_outlines_and_files_have_limits() {
    valid(board(|file| file.title = "🌸".repeat(80)));
    refused(board(|file| file.title = "a".repeat(81)), Place::Level, "81 characters in its title; the limit is 80");

    let pointed =
        |count: i32| board(|file| file.braces[0].outline.extend((5..=count).map(|step| Point::new(0, 300 - step))));
    valid(pointed(64));
    refused(pointed(65), Place::Brace(1), "65 outline points; the limit is 64");

    let json = board(|_| {}).to_json();
    let padded = |bytes: usize| LevelLoader::load(&(" ".repeat(bytes - json.len()) + &json));
    assert!(padded(MAX_FILE_BYTES).is_ok());
    assert_says(padded(MAX_FILE_BYTES + 1).unwrap_err(), "the limit is 256 KiB");
}

#[test]
fn braces_and_pins_have_limits() {
    let monster = boards::monster();
    let scattered = |braces: usize| {
        let mut file = empty([&[Poppy], &[], &[]]);
        for &at in &monster.places()[..braces] {
            stack(&mut file, rectangle(at.x - 14, at.y - 14, at.x + 14, at.y + 14), [(at, Poppy)]);
        }
        file
    };
    valid(scattered(24));
    refused(scattered(25), Place::Level, "25 braces; the limit is 24");

    let mut crowded = monster.file().clone();
    crowded.pins.push(Pin { id: 43, socket: 43, color: Poppy });
    refused(crowded, Place::Level, "43 pins; the limit is 42");
}

#[test]
fn every_fault_is_reported_at_once() {
    let mut file = moved(1, 110, 200);
    file.trays.pop();
    file.braces[1].release = Point::default();
    let places: Vec<Place> = LevelLoader::validate(file).unwrap_err().0.iter().map(|fault| fault.place).collect();
    assert_eq!(places, [Place::Trays, Place::Brace(2), Place::Pin(1)]);
}

#[test]
fn z_release_and_ids_may_be_any_integer() {
    let level = valid(board(|file| {
        (file.braces[0].z, file.braces[1].z) = (i64::MIN, i64::MAX);
        (file.braces[0].id, file.braces[1].id, file.pins[0].id) = (u16::MAX, 0, u16::MAX);
        (file.braces[1].sockets[2].id, file.pins[5].socket) = (u16::MAX, u16::MAX);
        file.braces[0].release = Point::new(i32::MIN, i32::MIN);
        file.braces[1].release = Point::new(i32::MAX, i32::MIN);
    }));
    assert_eq!(link::read_proven(&link::write("", &level, &[])).unwrap().level, level);
}

fn warned(file: LevelFile) -> Vec<String> {
    warnings(&valid(file)).into_iter().map(|warning| warning.message).collect()
}

#[test]
fn warns_of_a_brace_hidden_exactly_behind_another() {
    let behind = |inset| warned(board(|file| file.braces[1].outline = rectangle(0, inset, 312, 336)));
    assert_eq!(behind(0), ["brace 1 is hidden exactly behind brace 2"]);
    assert_eq!(behind(2).len(), 1);
    assert!(behind(3).is_empty());
    assert_eq!(warned(outlined(2, &[[312, 336], [312, 0], [100, 0], [0, 0], [0, 336]])).len(), 1);
}

#[test]
fn warns_of_a_neck_under_8_units_only_between_pins() {
    let notched = |x: i32, neck: i32| {
        let mut outline =
            vec![[30, 200], [x - 5, 200], [x, 300 - neck], [x + 5, 200], [290, 200], [290, 300], [30, 300]];
        let clockwise = warned(outlined(2, &outline));
        outline.reverse();
        assert_eq!(warned(outlined(2, &outline)), clockwise);
        clockwise
    };
    assert_eq!(notched(110, 7), ["brace 2 narrows to under 8 units between its pins, at (110, 293)"]);
    assert_eq!(notched(110, 1).len(), 1);
    assert!(notched(110, 8).is_empty());
    assert!(notched(40, 7).is_empty());
}

#[test]
fn a_narrow_slit_or_a_pointed_leaf_is_no_neck() {
    let slit = [[30, 200], [108, 200], [108, 270], [112, 270], [112, 200], [290, 200], [290, 300], [30, 300]];
    assert!(warned(outlined(2, &slit)).is_empty());
    assert!(warnings(&sample("conservatory")).is_empty());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn extreme_coordinates_are_faults_not_overflows(
        far in prop::array::uniform6(prop::sample::select(vec![i32::MIN, -4001, -4000, 4312, 4313, 46_341, i32::MAX])),
        parts in 1..8u8,
    ) {
        let file = board(|file| {
            if parts & 1 != 0 {
                file.braces[1].outline[0] = Point::new(far[0], far[1]);
            }
            if parts & 2 != 0 {
                file.braces[1].outline[2] = Point::new(far[2], far[3]);
            }
            if parts & 4 != 0 {
                file.braces[0].sockets[0] = Socket { id: 1, x: far[4], y: far[5] };
            }
        });
        assert_says(faults(file), "the field");
    }
}
