//! From an artist's SVG to a certified board. Reads no other file or address.

mod fitting;
mod notes;
mod outline;
mod region;
mod source;
mod svg;

use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::level::{self, Level, LevelFile, LevelLoader, MAX_TITLE_CHARS, Tier};
use pinbloom_forge::Progress;
use pinbloom_forge::drawn::{self, Fastened, Mark, Surplus};
use pinbloom_forge::rating::{self, Band, Dice};

use crate::fitting::{Pile, Spot};
use crate::notes::{Change, Notes};
use crate::source::Source;

pub const MAX_BYTES: usize = 5_000_000;
/// Rounding to the field's grid moves a pin this far, which is not worth a note.
const UNNOTICED: u32 = 1;

pub struct Order<'a> {
    /// The file's name, which titles a drawing that has no title of its own.
    pub name: &'a str,
    pub automaton: Option<&'a str>,
    pub tier: Tier,
    pub seed: u64,
}

pub struct Imported {
    pub level: Level,
    /// What was changed or left out, and last how near the tier it came. Each is a sentence without its full stop.
    pub notes: Vec<String>,
}

/// Whether a file is meant as a drawing, and so is no level.
pub fn is_drawing(name: &str, bytes: &[u8]) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".svg")
        || name.ends_with(".svgz")
        || bytes.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'<')
}

/// Refuses a file that is too large, without reading it.
pub fn check_size(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > MAX_BYTES {
        Err("the drawing is over the limit of 5 MB; take out any images, and save it again".into())
    } else {
        Ok(())
    }
}

/// The error names its cause, and may go on in further lines with what was left out on the way.
pub fn import(bytes: &[u8], order: &Order, mut progress: impl FnMut(Progress)) -> Result<Imported, String> {
    check_size(bytes)?;
    let text = source::with_ids(bytes)?;
    let (source, mut notes) = (Source::parse(&text)?, Notes::default());
    let mut pile = fitting::fit(svg::read(&source, &mut notes)?, &mut notes);
    let Some(Fastened { level, marked }) = fasten(&mut pile, order, &mut notes, &mut progress) else {
        return Err([
            vec!["the drawing has no filled shape with room for three pins".into()],
            notes.sentences(&source),
        ]
        .concat()
        .join("\n"));
    };
    for (spot, _) in pile.spots.iter().zip(&marked).filter(|(spot, at)| spot.at.square_distance(**at) > UNNOTICED) {
        notes.add(Change::PinMoved, &spot.id);
    }
    pile.plates.iter().for_each(|plate| plate.changes.iter().for_each(|&change| notes.add(change, &plate.id)));
    let mut notes = notes.sentences(&source);
    if let added @ 1.. = level.file().pins.len() - marked.len()
        && !marked.is_empty()
    {
        notes.push(format!("pins added, so that each brace has one and the count is a multiple of three: {added}"));
    }
    let level = dressed(&level, &pile, source.title().unwrap_or(stem(order.name)), order)?;
    notes.extend(level::warnings(&level).iter().map(ToString::to_string));
    notes.push(verdict(&level));
    Ok(Imported { level, notes })
}

/// Leaves out one thing at a time until the rest has room. `None` once no shape is left.
fn fasten(pile: &mut Pile, order: &Order, notes: &mut Notes, progress: &mut dyn FnMut(Progress)) -> Option<Fastened> {
    let mut dice = Dice::new(order.seed, order.tier as u64);
    while !pile.plates.is_empty() {
        let mark = |spot: &Spot| {
            let is_its_own =
                |plate: &fitting::Plate| Some(plate.fill) == spot.fill && polygon::contains(&plate.outline, spot.at);
            Mark { at: spot.at, brace: pile.plates.iter().rposition(is_its_own) }
        };
        let marks: Vec<Mark> = pile.spots.iter().map(mark).collect();
        let outlines: Vec<Vec<Point>> = pile.plates.iter().map(|plate| plate.outline.clone()).collect();
        match drawn::fasten(&outlines, &marks, order.tier, &mut dice, progress) {
            Ok(fastened) => return Some(fastened),
            Err(Surplus::Brace(brace)) => notes.add(Change::NoRoom, &pile.plates.remove(brace).id),
            Err(Surplus::Mark(mark)) => notes.add(Change::PinLeftOut, &pile.spots.remove(mark).id),
        }
    }
    None
}

fn stem(name: &str) -> &str {
    Some(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
        .filter(|stem| stem.contains(char::is_alphanumeric))
        .unwrap_or("Drawing")
}

/// With its names and fills, none of which its certificate depends on.
fn dressed(level: &Level, pile: &Pile, title: &str, order: &Order) -> Result<Level, String> {
    let title: String = title.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_TITLE_CHARS).collect();
    let mut file = LevelFile { id: level::slug(&title), title, ..level.file().clone() };
    file.automaton = order.automaton.unwrap_or(level::NO_AUTOMATON).into();
    file.braces.iter_mut().zip(&pile.plates).for_each(|(brace, plate)| brace.fill = Some(plate.fill));
    LevelLoader::validate(file).map_err(|error| error.to_string())
}

fn verdict(level: &Level) -> String {
    let (file, tier) = (level.file(), level.file().tier);
    let size = format!("the board has {} braces and {} pins", file.braces.len(), file.pins.len());
    let (band, rating) = (Band::of(tier), rating::rate(level.puzzle()));
    let misses: Vec<String> = band.misses(&rating).iter().map(ToString::to_string).collect();
    if misses.is_empty() {
        return format!("{size}, and is in the {} band", tier.title());
    }
    let all = band.readings(&rating).len();
    format!(
        "{size}, and is outside the {} band on {} of {all} figures. {}",
        tier.title(),
        misses.len(),
        misses.join("; ")
    )
}
