use std::path::PathBuf;

use pinbloom_core::level::{FORMAT, LevelFile, MAX_BRACES, MAX_OUTLINE_POINTS, MAX_TITLE_CHARS};
use pinbloom_core::rules::{MAX_PINS, SLOTS, TRAYS};
use serde_json::json;

use super::Outcome;
use super::destination::{Destination, Format};

const EXAMPLES: &str = "\
Examples:
  pinbloom schema --out level.schema.json

Then add \"$schema\": \"./level.schema.json\" to a level, and editors complete and check its keys.";

/// Print the JSON Schema of a level file, for editors
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write the schema to this file; - is standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let mut schema = schemars::schema_for!(LevelFile).to_value();
    // The types give the shape, and the validator's constants give the limits.
    for (place, keyword, value) in [
        ("", "title", json!("Pin & Bloom level")),
        ("", "description", json!("One board. `pinbloom check` also tests its geometry and solves it.")),
        ("/properties", "$schema", json!({ "type": "string" })),
        ("/properties/format", "const", json!(FORMAT)),
        ("/properties/id", "pattern", json!("^[a-z0-9-]+$")),
        ("/properties/automaton", "pattern", json!("^[a-z0-9-]+$")),
        ("/properties/title", "maxLength", json!(MAX_TITLE_CHARS)),
        ("/properties/trays", "minItems", json!(TRAYS)),
        ("/properties/trays", "maxItems", json!(TRAYS)),
        ("/properties/braces", "minItems", json!(1)),
        ("/properties/braces", "maxItems", json!(MAX_BRACES)),
        ("/properties/pins", "minItems", json!(SLOTS)),
        ("/properties/pins", "maxItems", json!(MAX_PINS)),
        ("/$defs/Brace/properties/outline", "minItems", json!(3)),
        ("/$defs/Brace/properties/outline", "maxItems", json!(MAX_OUTLINE_POINTS)),
        ("/$defs/Brace/properties/sockets", "minItems", json!(1)),
    ] {
        schema.pointer_mut(place).expect("the level's types have this place")[keyword] = value;
    }
    Destination::new(args.out.as_deref(), Format::Json, None::<PathBuf>)?.write(&format!("{schema:#}\n"))
}
