//! Level files as people save them, and as they mistype them.

use pinbloom_core::level::{MAX_FILE_BYTES, lenient};
use pinbloom_testkit::{assert_says, fixture, sample};
use serde_json::Value;

fn clean() -> String {
    fixture("boards/seedling.json")
}

#[track_caller]
fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(clean(), |text, (from, to)| {
        assert!(text.contains(from), "{from}");
        text.replacen(from, to, 1)
    })
}

#[track_caller]
fn assert_same(bytes: impl AsRef<[u8]>) {
    assert_eq!(lenient::load(bytes.as_ref()), Ok((sample("seedling"), Vec::new())));
}

fn faults(bytes: impl AsRef<[u8]>) -> String {
    lenient::load(bytes.as_ref()).unwrap_err().to_string()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_and_line_endings_read_the_same() {
    for mark in ["", "\u{feff}"] {
        for ending in ["\n", "\r\n", "\r"] {
            let text = format!("{mark}{}", clean().replace('\n', ending));
            assert_same(&text);
            assert_same(utf16(&text, u16::to_le_bytes));
            assert_same(utf16(&text, u16::to_be_bytes));
        }
    }
    let titled = utf16(&edited(&[("Seedling sample", "Blüte 🌸")]), u16::to_le_bytes);
    assert_eq!(lenient::read(&titled).unwrap().file.title, "Blüte 🌸");
}

#[test]
fn key_order_case_spaces_floats_and_a_closed_outline_read_the_same() {
    assert_same(serde_json::from_str::<Value>(&clean()).unwrap().to_string());
    assert_same(edited(&[
        ("\"flower\"", "\" Flower\u{a0}\""),
        ("\"seedling\"", "\"SEEDLING \""),
        ("[\"poppy\"]", "[\"\\tPoppy\"]"),
        ("\"color\": \"marigold\"", "\"color\": \" MariGold \""),
        ("\"format\": 1", "\"$schema\": \"level.schema.json\", \"certificate\": null, \"format\": 1.0"),
        ("\"x\": 56", "\"x\": 5.6e1"),
        ("\"z\": 0", "\"z\": -0.0"),
        ("[31, 208]]", "[31, 208], [25.0, 216.0]]"),
    ]));
}

#[test]
fn an_unknown_key_is_a_warning_with_the_nearest_known_one() {
    let text = edited(&[
        ("\"format\"", "\"certficate\": 0, \"notes\": [], \"format\""),
        ("\"z\": 1", "\"z\": 1, \"Sokets\": 2"),
    ]);
    let (level, warnings) = lenient::load(text.as_bytes()).unwrap();
    assert_eq!(level, sample("seedling"));
    assert_eq!(
        warnings.iter().map(|warning| warning.message.as_str()).collect::<Vec<_>>(),
        [
            "the level: unknown key \"certficate\"; did you mean \"certificate\"?",
            "the level: unknown key \"notes\"",
            "braces[1]: unknown key \"Sokets\"; did you mean \"sockets\"?",
        ]
    );
}

#[test]
fn every_structural_fault_is_named_with_its_path() {
    let text = edited(&[
        ("\"Seedling sample\"", "7"),
        ("[\"marigold\"]", "[\"marygold\"]"),
        ("[-3, 9]", "[-3, 9, 1]"),
        ("\"z\": 1", "\"z\": 1, \"z\": 5"),
        ("\"x\": 206", "\"x\": 206.5"),
        ("\"color\"", "\"colour\""),
        ("\"id\": 2, \"socket\": 2", "\"id\": 65536, \"socket\": \"2\""),
    ]);
    assert_eq!(
        faults(text).lines().collect::<Vec<_>>(),
        [
            "title: expected text in double quotes, found 7",
            "trays[1][0]: expected one of poppy, marigold, cornflower, mint, plum, found the text \"marygold\"; did you mean \"marigold\"?",
            "braces[0].release: expected a pair [x, y], found a list of 3",
            "braces[1]: the key \"z\" appears more than once",
            "braces[2].sockets[0].x: expected a whole number of field units, found 206.5",
            "pins[0]: the key \"color\" is missing; is \"colour\" a slip for it?",
            "pins[1].id: expected a whole number from 0 to 65535, found 65536",
            "pins[1].socket: expected a whole number from 0 to 65535, found the text \"2\"",
        ]
    );
}

#[test]
fn numbers_out_of_range_are_never_wrapped_or_rounded() {
    for number in ["2147483648", "-2147483649", "18446744073709551615", "1e30"] {
        assert_says(faults(edited(&[("\"x\": 56", &format!("\"x\": {number}"))])), "braces[0].sockets[0].x: expected");
    }
    assert_says(faults(edited(&[("\"z\": 0", "\"z\": 9007199254740993.0")])), "braces[0].z: expected");
}

#[test]
fn a_syntax_error_has_its_line_and_column() {
    assert_says(faults(edited(&[("\"Seedling sample\",", "\"Blüte\" 5,")])), "line 4, column 20: not valid JSON");
    assert_says(
        faults(edited(&[("\"flower\"", "“flower”")])),
        "line 5, column 16: not valid JSON: expected value (JSON needs",
    );
    assert_says(faults(edited(&[("\"tier\"", "// easy\n\"tier\"")])), "(JSON has no comments)");
    assert_says(faults(format!("```json\n{}```", clean())), "Markdown");
    assert_says(faults(&clean()[..300]), "cut short");
    assert_says(faults(" \n"), "the file is empty");
}

#[test]
fn text_in_another_encoding_is_refused_not_guessed() {
    assert_says(faults(b"{\n \"title\": \"Bl\xfcte\"}"), "line 2, column 14: the text is not UTF-8");
    assert_says(faults(b"\xff\xfe{\0\x00\xd8"), "the UTF-16 text is broken");
    assert_says(faults(b"\xff\xfe{\0}"), "the UTF-16 text is broken");
    assert_says(faults(b"\xff\xfe\0\0{\0\0\0"), "UTF-32");
}

#[test]
fn a_newer_format_is_the_only_thing_said() {
    let expected = "format 2 is from a newer version of Pin & Bloom; this version reads format 1";
    assert_eq!(faults(r#"{"layers": [], "format": 2}"#), expected);
}

#[test]
fn huge_and_deep_files_get_a_short_answer() {
    assert_eq!(faults(vec![b'['; MAX_FILE_BYTES + 1]), "the file is too large; the limit is 256 KiB");
    assert_says(faults(vec![b'['; MAX_FILE_BYTES]), "recursion limit");
    let junk = format!("\"pins\": [{}", "0,".repeat(100_000));
    assert_eq!(faults(edited(&[("\"pins\": [", &junk)])).lines().count(), 201);
}
