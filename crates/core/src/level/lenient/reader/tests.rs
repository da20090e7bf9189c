//! The reader on types that it has never been told about.

use schemars::JsonSchema;
use serde::Deserialize;

use super::super::json;

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Garden {
    beds: Vec<Bed>,
    motto: Option<String>,
}

#[derive(Debug, Default, PartialEq, Deserialize, JsonSchema)]
struct Bed {
    rows: u8,
    soil: Option<Soil>,
    tint: Option<Tint>,
    #[serde(default)]
    watered: bool,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Soil {
    Clay,
    /// Documented, which changes the shape of the schema.
    Loam,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
struct Tint(String);

impl TryFrom<String> for Tint {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.starts_with('#') { Ok(Self(text)) } else { Err("expected #rrggbb") }
    }
}

fn read(text: &str) -> Result<(Garden, Vec<String>), String> {
    let (garden, warnings) =
        super::read(&json::parse(text)?, &super::schema_of::<Garden>()).map_err(|error| error.to_string())?;
    Ok((garden, warnings.into_iter().map(|warning| warning.message).collect()))
}

#[test]
fn new_fields_are_read_and_may_be_left_out() {
    let text = r##"{"motto": "Grow", "beds": [
        {"rows": 2.0, "soil": " Loam", "tint": "#aabbcc", "watered": true},
        {"rows": 0, "soil": null, "tint": null},
        {"rows": 0}]}"##;
    let full = Bed { rows: 2, soil: Some(Soil::Loam), tint: Some(Tint("#aabbcc".to_owned())), watered: true };
    let garden = Garden { beds: vec![full, Bed::default(), Bed::default()], motto: Some("Grow".to_owned()) };
    assert_eq!(read(text), Ok((garden, Vec::new())));
}

#[test]
fn new_fields_are_suggested() {
    assert_eq!(
        read(r#"{"moto": "Grow", "beds": [{"rows": 1, "Soil": "clay"}]}"#).unwrap().1,
        [
            r#"the level: unknown key "moto"; did you mean "motto"?"#,
            r#"beds[0]: unknown key "Soil"; did you mean "soil"?"#
        ]
    );
}

#[test]
fn faults_in_new_fields_are_named_by_path() {
    let faults = read(r#"{"motto": 7, "beds": [{"rows": 256, "soil": "laom"}, {"tint": []}]}"#).unwrap_err();
    assert_eq!(
        faults.lines().collect::<Vec<_>>(),
        [
            "beds[0].rows: expected a whole number from 0 to 255, found 256",
            r#"beds[0].soil: expected one of clay, loam, found the text "laom"; did you mean "loam"?"#,
            r#"beds[1]: the key "rows" is missing"#,
            "beds[1].tint: expected text in double quotes, found a list of 0",
            "motto: expected text in double quotes, found 7",
        ]
    );
}

#[test]
fn what_only_the_type_refuses_is_named_by_path() {
    assert_eq!(read(r#"{"beds": [{"rows": 1, "tint": "red"}]}"#).unwrap_err(), "beds[0].tint: expected #rrggbb");
}
