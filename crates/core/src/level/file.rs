use serde::{Deserialize, Serialize};

use super::{Certificate, Fill};
use crate::geometry::Point;
use crate::rules::Color;

/// The newest level format, which is the one written.
pub const FORMAT: u32 = 1;

/// What a board names as its automaton to bloom into its own plates.
pub const NO_AUTOMATON: &str = "drawing";

/// A level as a file holds it, valid or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelFile {
    pub format: u32,
    pub id: String,
    pub title: String,
    /// The automaton whose art is drawn, such as `flower`.
    pub automaton: String,
    pub tier: Tier,
    /// One line, shown when the board opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    /// The family of colours that each tray takes. An empty one is a closed tray.
    pub trays: Vec<Vec<Color>>,
    pub braces: Vec<Brace>,
    pub pins: Vec<Pin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub certificate: Option<Certificate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Brace {
    pub id: u16,
    /// Height in the stack: a higher brace covers the pins beneath it.
    pub z: i64,
    /// A simple polygon on the 312 × 336 field, in either winding.
    pub outline: Vec<Point>,
    /// The direction in which the brace leaves once it is free.
    pub release: Point,
    /// The brace's own colour, as `#rrggbb`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub fill: Option<Fill>,
    pub sockets: Vec<Socket>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Socket {
    pub id: u16,
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pin {
    pub id: u16,
    pub socket: u16,
    pub color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Seedling,
    Sprout,
    Canopy,
    Conservatory,
}

impl Socket {
    pub fn at(&self) -> Point {
        Point::new(self.x, self.y)
    }
}

impl Tier {
    pub const ALL: [Tier; 4] = [Self::Seedling, Self::Sprout, Self::Canopy, Self::Conservatory];

    /// As a file spells it.
    pub fn name(self) -> &'static str {
        ["seedling", "sprout", "canopy", "conservatory"][self as usize]
    }

    /// In English, as the designers' tools print it.
    pub fn title(self) -> &'static str {
        ["Seedling", "Sprout", "Canopy", "Conservatory"][self as usize]
    }
}

impl LevelFile {
    /// A socket, with the index in `braces` of the brace that has it.
    pub fn socket(&self, id: u16) -> Option<(usize, &Socket)> {
        let mut braces = self.braces.iter().enumerate();
        braces.find_map(|(index, brace)| Some((index, brace.sockets.iter().find(|socket| socket.id == id)?)))
    }

    /// JSON with a line for each brace and pin, so that changes to a board diff well.
    pub fn to_json(&self) -> String {
        fn json(value: &impl Serialize) -> String {
            serde_json::to_string(value).expect("a level has only strings, integers and lists")
        }
        fn lines<T: Serialize>(items: &[T]) -> String {
            let lines: Vec<String> = items.iter().map(|item| format!("\n    {}", json(item))).collect();
            format!("[{}\n  ]", lines.join(","))
        }
        let mut fields = vec![
            ("format", json(&self.format)),
            ("id", json(&self.id)),
            ("title", json(&self.title)),
            ("automaton", json(&self.automaton)),
            ("tier", json(&self.tier)),
        ];
        fields.extend(self.lesson.iter().map(|lesson| ("lesson", json(lesson))));
        fields.extend([("trays", json(&self.trays)), ("braces", lines(&self.braces)), ("pins", lines(&self.pins))]);
        fields.extend(self.certificate.iter().map(|certificate| ("certificate", json(certificate))));
        let fields: Vec<String> = fields.iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", fields.join(",\n"))
    }
}
