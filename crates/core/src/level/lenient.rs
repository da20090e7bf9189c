//! Reads level files as people save them, and names every structural fault by its path.
//!
//! For the command and the Workbench. The game must not call it: it would add to the download.

mod json;

use json::Json;
use rustc_hash::FxHashSet;

use super::validate::unknown_format;
use super::{Brace, Certificate, FORMAT, Fault, Level, LevelError, LevelFile, LevelLoader, Pin, Place, Socket, Tier};
use crate::geometry::Point;
use crate::rules::Color;
use crate::text;

/// More faults than this come from a file that is no level at all.
const MAX_REPORTED: usize = 200;

/// A well-formed file, not yet validated, with a warning for each key that was ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub file: LevelFile,
    pub warnings: Vec<Fault>,
}

/// Reads a file whose board may still break the rules, as a draft does.
pub fn read(bytes: &[u8]) -> Result<Reading, LevelError> {
    LevelLoader::check_size(bytes.len())?;
    let json = text::decode(bytes).and_then(|text| json::parse(&text)).map_err(LevelError::whole)?;
    let mut reader = Reader::default();
    match reader.level(&Node { json: &json, path: String::new() }) {
        Some(file) if reader.faults.is_empty() => Ok(Reading { file, warnings: reader.warnings }),
        _ => Err(LevelError(reader.faults)),
    }
}

/// Reads and validates a file, giving the level and the reader's warnings.
pub fn load(bytes: &[u8]) -> Result<(Level, Vec<Fault>), LevelError> {
    let Reading { file, warnings } = read(bytes)?;
    Ok((LevelLoader::validate(file)?, warnings))
}

/// The known word that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = plain(word);
    let distances = known.into_iter().map(|candidate| (strsim::osa_distance(&word, candidate), candidate));
    distances.filter(|(distance, candidate)| *distance <= candidate.len().div_ceil(3)).min().map(|(_, word)| word)
}

/// A name without its letter case, or the spaces that pasting leaves round it.
fn plain(name: &str) -> String {
    name.trim_matches(|end: char| end.is_whitespace() || matches!(end, '\u{200b}' | '\u{feff}')).to_lowercase()
}

/// A value and the path to it, such as `braces[2].sockets[0].x`.
struct Node<'a> {
    json: &'a Json,
    path: String,
}

impl<'a> Node<'a> {
    fn get(&self, key: &str) -> Option<Node<'a>> {
        let path = if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
        self.json.entries().iter().find(|(name, _)| name == key).map(|(_, json)| Node { json, path })
    }

    fn name(&self) -> &str {
        if self.path.is_empty() { "the level" } else { &self.path }
    }
}

/// Each method gives `None` only after noting a fault, and reads on so that all of them are found.
#[derive(Default)]
struct Reader {
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

fn note(list: &mut Vec<Fault>, message: String) {
    match list.len() {
        ..MAX_REPORTED => list.push(Fault { place: Place::Level, message }),
        MAX_REPORTED => list.push(Fault { place: Place::Level, message: "and more of the kind".to_owned() }),
        _ => {}
    }
}

impl Reader {
    fn level(&mut self, node: &Node) -> Option<LevelFile> {
        // A newer format may have any shape, so nothing else about it is worth saying.
        let claimed = node.get("format").and_then(|format| u32::try_from(format.json.integer()?).ok());
        if let Some(format) = claimed.filter(|&format| format != FORMAT) {
            note(&mut self.faults, unknown_format(format));
            return None;
        }
        let required = ["format", "id", "title", "automaton", "tier", "trays", "braces", "pins"];
        let [format, id, title, automaton, tier, trays, braces, pins] =
            self.object(node, required, &["certificate", "$schema"])?;
        let format = format.and_then(|node| self.integer(&node, "the number 1"));
        let [id, title, automaton] = [id, title, automaton].map(|node| self.string(&node?));
        let tier = tier.and_then(|node| self.choice(&node, &Tier::ALL, Tier::name));
        let trays = trays.and_then(|node| self.list(&node, |reader, tray| reader.list(tray, Self::color)));
        let braces = braces.and_then(|node| self.list(&node, Self::brace));
        let pins = pins.and_then(|node| self.list(&node, Self::pin));
        let certificate = match node.get("certificate") {
            None | Some(Node { json: Json::Null, .. }) => None,
            Some(node) => Some(self.certificate(&node)?),
        };
        Some(LevelFile {
            format: format?,
            id: id?,
            title: title?,
            automaton: plain(&automaton?),
            tier: tier?,
            trays: trays?,
            braces: braces?,
            pins: pins?,
            certificate,
        })
    }

    fn brace(&mut self, node: &Node) -> Option<Brace> {
        let [id, z, outline, release, sockets] =
            self.object(node, ["id", "z", "outline", "release", "sockets"], &[])?;
        let id = id.and_then(|node| self.id(&node));
        let z = z.and_then(|node| self.integer(&node, "a whole number that fits 64 bits"));
        let outline = outline.and_then(|node| self.outline(&node));
        let release = release.and_then(|node| self.point(&node));
        let sockets = sockets.and_then(|node| self.list(&node, Self::socket));
        Some(Brace { id: id?, z: z?, outline: outline?, release: release?, sockets: sockets? })
    }

    fn outline(&mut self, node: &Node) -> Option<Vec<Point>> {
        let mut points = self.list(node, Self::point)?;
        // Drawing programs close a path by repeating its first point.
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        Some(points)
    }

    fn socket(&mut self, node: &Node) -> Option<Socket> {
        let [id, x, y] = self.object(node, ["id", "x", "y"], &[])?;
        let id = id.and_then(|node| self.id(&node));
        let [x, y] = [x, y].map(|node| self.coordinate(&node?));
        Some(Socket { id: id?, x: x?, y: y? })
    }

    fn pin(&mut self, node: &Node) -> Option<Pin> {
        let [id, socket, color] = self.object(node, ["id", "socket", "color"], &[])?;
        let [id, socket] = [id, socket].map(|node| self.id(&node?));
        let color = color.and_then(|node| self.color(&node));
        Some(Pin { id: id?, socket: socket?, color: color? })
    }

    fn certificate(&mut self, node: &Node) -> Option<Certificate> {
        let [solution, hash] = self.object(node, ["solution", "hash"], &[])?;
        let solution = solution.and_then(|node| self.list(&node, Self::id));
        let hash = hash.and_then(|node| self.string(&node));
        Some(Certificate { solution: solution?, hash: hash? })
    }

    fn point(&mut self, node: &Node) -> Option<Point> {
        match node.json {
            Json::List(pair) if pair.len() == 2 => self.list(node, Self::coordinate).map(|xy| Point::new(xy[0], xy[1])),
            _ => self.expected(node, "a pair [x, y]"),
        }
    }

    fn color(&mut self, node: &Node) -> Option<Color> {
        self.choice(node, &Color::ALL, Color::name)
    }

    fn id(&mut self, node: &Node) -> Option<u16> {
        self.integer(node, "a whole number from 0 to 65535")
    }

    fn coordinate(&mut self, node: &Node) -> Option<i32> {
        self.integer(node, "a whole number of field units")
    }

    fn integer<T: TryFrom<i64>>(&mut self, node: &Node, kind: &str) -> Option<T> {
        node.json.integer().and_then(|value| value.try_into().ok()).or_else(|| self.expected(node, kind))
    }

    fn string(&mut self, node: &Node) -> Option<String> {
        match node.json {
            Json::Text(text) => Some(text.clone()),
            _ => self.expected(node, "text in double quotes"),
        }
    }

    fn choice<T: Copy>(&mut self, node: &Node, options: &[T], name: fn(T) -> &'static str) -> Option<T> {
        let word = if let Json::Text(text) = node.json { plain(text) } else { String::new() };
        options.iter().copied().find(|&option| name(option) == word).or_else(|| {
            let names: Vec<&str> = options.iter().copied().map(name).collect();
            let hint = suggestion(nearest(&word, names.iter().copied()));
            self.fault(node, format!("expected one of {}, found {}{hint}", names.join(", "), node.json))
        })
    }

    fn list<T>(&mut self, node: &Node, mut item: impl FnMut(&mut Self, &Node) -> Option<T>) -> Option<Vec<T>> {
        let Json::List(items) = node.json else { return self.expected(node, "a list in square brackets") };
        let nodes =
            items.iter().enumerate().map(|(index, json)| Node { json, path: format!("{}[{index}]", node.path) });
        let read: Vec<Option<T>> = nodes.map(|node| item(self, &node)).collect();
        read.into_iter().collect()
    }

    /// The values of the `required` keys, after noting those that are missing, repeated or unknown.
    fn object<'a, const N: usize>(
        &mut self,
        node: &Node<'a>,
        required: [&str; N],
        optional: &[&str],
    ) -> Option<[Option<Node<'a>>; N]> {
        let Json::Object(entries) = node.json else { return self.expected(node, "an object in curly brackets") };
        let known = || required.iter().chain(optional).copied();
        let (mut seen, mut slips) = (FxHashSet::default(), Vec::new());
        for (key, _) in entries {
            let shown = json::quoted(key);
            if !seen.insert(key) {
                self.fault::<()>(node, format!("the key {shown} appears more than once"));
            } else if !known().any(|known| known == key) {
                let meant = nearest(key, known());
                note(&mut self.warnings, format!("{}: unknown key {shown}{}", node.name(), suggestion(meant)));
                slips.extend(meant.map(|meant| (meant, shown)));
            }
        }
        Some(required.map(|key| {
            node.get(key).or_else(|| {
                let slip = slips.iter().find(|(meant, _)| *meant == key);
                let hint = slip.map(|(_, typed)| format!("; is {typed} a slip for it?")).unwrap_or_default();
                self.fault(node, format!("the key \"{key}\" is missing{hint}"))
            })
        }))
    }

    fn expected<T>(&mut self, node: &Node, kind: &str) -> Option<T> {
        self.fault(node, format!("expected {kind}, found {}", node.json))
    }

    fn fault<T>(&mut self, node: &Node, message: String) -> Option<T> {
        note(&mut self.faults, format!("{}: {message}", node.name()));
        None
    }
}

/// The end of a message about an unknown word.
pub fn suggestion(meant: Option<&str>) -> String {
    meant.map(|word| format!("; did you mean \"{word}\"?")).unwrap_or_default()
}
