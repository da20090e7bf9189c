//! The rules once more, straight from docs/playing.md on the file's own lists, sharing no code with
//! the real ones. It handles only rectangular braces.

use pinbloom_core::level::{Brace, LevelFile, Pin, Snapshot};
use pinbloom_core::rules::{Refusal, Status};

pub struct Model {
    /// Released pins and freed braces are removed from it.
    file: LevelFile,
    trays: [Vec<Pin>; 3],
    seeds: u32,
}

impl Model {
    pub fn new(file: &LevelFile) -> Self {
        Self { file: file.clone(), trays: Default::default(), seeds: 0 }
    }

    fn check(&self, id: u16) -> Result<(Pin, usize), Refusal> {
        let pin = *self.file.pins.iter().find(|pin| pin.id == id).ok_or(Refusal::NoSuchPin)?;
        let (own, at) = self.file.socket(pin.socket).unwrap();
        let covers = |Brace { z, outline, .. }: &Brace| {
            let (first, last) = (outline[0], outline[2]);
            *z > self.file.braces[own].z && first.x < at.x && at.x < last.x && first.y < at.y && at.y < last.y
        };
        if self.file.braces.iter().any(covers) {
            return Err(Refusal::Covered);
        }
        let tray = self.file.trays.iter().position(|family| family.contains(&pin.color)).unwrap();
        if self.trays[tray].len() == 3 { Err(Refusal::TrayFull) } else { Ok((pin, tray)) }
    }

    pub fn apply(&mut self, id: u16) -> Result<Snapshot, Refusal> {
        let (pin, tray) = self.check(id)?;
        self.trays[tray].push(pin);
        if self.trays[tray].iter().filter(|waiting| waiting.color == pin.color).count() == 3 {
            self.trays[tray].clear();
            self.seeds += 1;
        }
        let LevelFile { pins, braces, .. } = &mut self.file;
        pins.retain(|other| other.id != id);
        braces.retain(|brace| brace.sockets.iter().any(|socket| pins.iter().any(|pin| pin.socket == socket.id)));
        Ok(self.snapshot())
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut pins: Vec<u16> = self.file.pins.iter().map(|pin| pin.id).collect();
        let mut braces: Vec<u16> = self.file.braces.iter().map(|brace| brace.id).collect();
        pins.sort();
        braces.sort();
        let legal: Vec<u16> = pins.iter().copied().filter(|&id| self.check(id).is_ok()).collect();
        let status = match (pins.is_empty() && self.trays.iter().all(Vec::is_empty), legal.is_empty()) {
            (true, _) => Status::Solved,
            (false, true) => Status::Jammed,
            (false, false) => Status::Playing,
        };
        let trays = self.trays.iter().map(|tray| tray.iter().map(|pin| pin.id).collect()).collect();
        Snapshot { status, pins, braces, trays, seeds: self.seeds, legal }
    }
}
