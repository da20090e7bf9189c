use std::fmt;

use super::{Brace, Fault, LevelFile, MAX_FILE_BYTES, Place, validate};
use crate::geometry::{Point, polygon};
use crate::rules::{IndexSet, PinRule, Playthrough, Puzzle, Refusal};

/// A level known to be valid. Its braces are in order of `z` and its pins in order of id, so a
/// position in either list is that part's index in the [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) file: LevelFile,
    puzzle: Puzzle,
    places: Vec<Point>,
}

/// Everything wrong with a level; never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError(pub Vec<Fault>);

impl LevelError {
    /// A fault of the file as a whole.
    pub fn whole(message: String) -> Self {
        Self(vec![Fault { place: Place::Level, message }])
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, fault) in self.0.iter().enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl std::error::Error for LevelError {}

/// Turns files into valid levels.
pub struct LevelLoader;

impl LevelLoader {
    /// Reads strict JSON. An unsolvable level loads, and a certificate is not checked.
    pub fn load(json: &str) -> Result<Level, LevelError> {
        Self::check_size(json.len())?;
        let file =
            pinbloom_json::read(json).map_err(|error| LevelError::whole(format!("not a level file: {error}")))?;
        Self::validate(file)
    }

    pub fn check_size(bytes: usize) -> Result<(), LevelError> {
        if bytes > MAX_FILE_BYTES {
            return Err(LevelError::whole(format!(
                "the file is too large; the limit is {} KiB",
                MAX_FILE_BYTES / 1024
            )));
        }
        Ok(())
    }

    pub fn validate(mut file: LevelFile) -> Result<Level, LevelError> {
        let faults = validate::faults(&file);
        if !faults.is_empty() {
            return Err(LevelError(faults));
        }
        file.lesson.take_if(|lesson| lesson.is_empty());
        file.braces.sort_by_cached_key(|brace| brace.z);
        file.pins.sort_by_cached_key(|pin| i64::from(pin.id));
        for brace in &mut file.braces {
            brace.sockets.sort_by_cached_key(|socket| i64::from(socket.id));
        }
        let (mut rules, mut places) = (Vec::new(), Vec::new());
        for pin in &file.pins {
            let (brace, socket) = file.socket(pin.socket).expect("validation found every pin's socket");
            let covers = |&above: &usize| polygon::contains(&file.braces[above].outline, socket.at());
            rules.push(PinRule {
                color: pin.color,
                brace,
                under: (brace + 1..file.braces.len()).filter(covers).collect(),
            });
            places.push(socket.at());
        }
        let puzzle = Puzzle::new(rules, std::array::from_fn(|tray| file.trays[tray].clone()));
        Ok(Level { file, puzzle, places })
    }
}

impl Level {
    pub fn file(&self) -> &LevelFile {
        &self.file
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn brace(&self, brace: usize) -> &Brace {
        &self.file.braces[brace]
    }

    /// Each pin's centre, by index.
    pub fn places(&self) -> &[Point] {
        &self.places
    }

    pub fn pin_id(&self, pin: usize) -> u16 {
        self.file.pins[pin].id
    }

    pub fn pin_ids(&self, pins: IndexSet) -> Vec<u16> {
        pins.iter().map(|pin| self.pin_id(pin)).collect()
    }

    pub fn pin_index(&self, id: u16) -> Result<usize, Refusal> {
        self.file.pins.iter().position(|pin| pin.id == id).ok_or(Refusal::NoSuchPin)
    }

    /// Plays pin ids from the start, or names the first that is refused.
    pub fn replay(&self, ids: &[u16]) -> Result<Playthrough, (u16, Refusal)> {
        let mut game = Playthrough::new(&self.puzzle);
        for &id in ids {
            self.pin_index(id).and_then(|pin| game.release(&self.puzzle, pin)).map_err(|refusal| (id, refusal))?;
        }
        Ok(game)
    }

    /// The pin ids that [`Level::replay`] turns back into this game.
    pub fn moves(&self, game: &Playthrough) -> Vec<u16> {
        game.history().iter().map(|step| self.pin_id(step.pin)).collect()
    }
}
