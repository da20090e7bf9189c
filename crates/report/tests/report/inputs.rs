use pinbloom_report::Report;
use pinbloom_testkit::collector::{after_two_boards, drain};
use pinbloom_testkit::{assert_says, fixture, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{causes, log_of, page, read};

fn lines(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

/// As PostHog's own export has it: the properties as JSON in one column, and the newest first.
fn posthog_csv(events: &[Value], delimiter: u8) -> String {
    let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    table.write_record(["*.uuid", "*.event", "*.properties", "*.timestamp", "*.distinct_id"]).unwrap();
    for event in events.iter().rev() {
        let text = |key: &str| event[key].as_str().unwrap();
        let properties = event["properties"].to_string();
        table.write_record([text("uuid"), text("event"), &properties, "1/1/27 0:00", text("distinct_id")]).unwrap();
    }
    String::from_utf8(table.into_inner().unwrap()).unwrap()
}

#[test]
fn every_form_of_the_same_events_gives_the_same_report_and_together_they_count_once() {
    let mut phone = after_two_boards();
    let (events, text) = (drain(&mut phone), phone.results().to_text());
    let mut all = log_of(&[phone.results()]);
    let (expected, count) = (Report::new(&all, &[]).csv(), all.events());
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms = [
        format!("[09:14] Here you go :}} {{wave}}\r\n{}\r\nthanks!", text.replace('\n', "\r\n")),
        text.replace('"', "”"),
        text.replace("_re", "_re\n").replacen("_re\n", "_re", 1),
        format!("```json\n{}```", lines(&events)),
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text).unwrap()).unwrap(),
        lines(&events) + r#"{"event": "$pageview"}"#,
        serde_json::to_string_pretty(&json!({ "batch": events })).unwrap(),
        posthog_csv(&events, b','),
        format!("Export of 1 January\n\n{}", posthog_csv(&events, b';')),
        all.events_csv(),
        json!(events).to_string(),
        serde_json::to_string_pretty(&events).unwrap(),
        json!([{ "batch": events[..3] }, { "batch": events[3..] }]).to_string(),
    ];
    for (place, form) in forms.map(String::into_bytes).into_iter().chain([utf16]).enumerate() {
        let log = read(&form);
        assert_eq!((Report::new(&log, &[]).csv(), &log.skipped[..]), (expected.clone(), &[][..]), "form {place}");
        all.add("again", &form);
    }
    assert_eq!((all.events(), all.repeats), (count, 14 * count));
}

#[test]
fn ids_that_the_game_did_not_make_count_once_too() {
    let event = |id: &str| json!({"uuid": id, "event": "undo", "distinct_id": "t", "timestamp": "2027-01-01 10:00:00"});
    assert_eq!(read(lines(&["a", "b", "a"].map(event))).events(), 2);
}

#[test]
fn a_damaged_event_in_an_array_is_named_by_its_line_and_a_cut_array_is_refused() {
    let export = fixture("formats/events-1.jsonl");
    let array = format!("[\n{}\n]", export.lines().collect::<Vec<_>>().join(",\n"));
    let log = read(array.replacen(r#""ms":800"#, r#""ms":-1"#, 1));
    assert_eq!((log.events(), causes(&log)), (21, vec![r#"line 8 left out: ms cannot be "-1""#]));
    let cut = array.replace('\n', "");
    assert_eq!(causes(&read(&cut[..cut.len() - 50])), ["skipped: line 1: it is cut short"]);
    assert_says(causes(&read("[".repeat(500) + &"]".repeat(500)))[0], "nested too deeply");
}

#[test]
fn every_line_that_is_left_out_is_named_or_counted() {
    let log = read(fixture("formats/events-1.jsonl") + &"{\"event\": \n".repeat(25));
    assert_eq!(
        causes(&log)[19..],
        ["line 42 left out: it is cut short", "and 5 more that were left out or not counted"]
    );
}

#[test]
fn a_damaged_file_or_line_is_named_with_its_cause() {
    let text = fixture("formats/results-1.txt");
    for (bytes, cause) in [
        (&text[..text.len() / 2], "cut short"),
        (&text.replace("\"pages\"", "\"sages\""), "damaged"),
        (&text.replace("\"pinbloom_results\":1", "\"pinbloom_results\":2"), "newer version"),
        ("", "empty"),
        ("Thanks, that was fun", "not a result file"),
        ("uuid,event,distinct_id,pin\na,pin_release,t,many", "line 2 left out: pin cannot be \"many\""),
    ] {
        let log = read(bytes);
        assert_eq!((log.events(), log.skipped.len()), (0, 1));
        assert_says(&log.skipped[0].cause, cause);
    }
    let export = fixture("formats/events-1.jsonl");
    let log = read(format!("{{\"event\": \n{export}"));
    assert_eq!(log.events(), export.lines().count());
    assert_says(&log.skipped[0].cause, "line 1");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_number_in_a_file_can_break_the_report(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(vec!["0", "7", "65535", "4294967295"])), 1..12),
    ) {
        let mut text = fixture("formats/results-1.txt");
        for (place, number) in edits {
            let starts: Vec<usize> = text.match_indices("\":").map(|(at, _)| at + 2).filter(|&at| text.as_bytes()[at].is_ascii_digit()).skip(1).collect();
            let start = *place.get(&starts);
            let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
            text.replace_range(start..start + digits, number);
        }
        let log = read(&text);
        prop_assert!(page(&log).ends_with("</html>"));
    }
}
