use pinbloom_core::level::{Level, LevelLoader, Lineup, NO_AUTOMATON};

use crate::Automaton;

/// The site's files that have been asked for. Asking for one that has not arrived requests it.
#[derive(Default)]
pub struct Library {
    files: Vec<(String, Result<Vec<u8>, Missing>)>,
    automata: Vec<Automaton>,
    artless: Automaton,
    requests: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Coming,
    Failed,
}

impl Library {
    /// An automaton that has been loaded, or else one with no stages or plates.
    pub fn automaton(&self, name: &str) -> &Automaton {
        let named = |name| self.automata.iter().find(|known| known.name == name);
        named(name).or(named(NO_AUTOMATON)).unwrap_or(&self.artless)
    }

    pub fn bytes(&mut self, path: &str) -> Result<&[u8], Missing> {
        let place = self.files.iter().position(|file| file.0 == path).unwrap_or_else(|| {
            self.requests.push(path.into());
            self.files.push((path.into(), Err(Missing::Coming)));
            self.files.len() - 1
        });
        self.files[place].1.as_deref().map_err(|&missing| missing)
    }

    /// Reads a file. One that `read` rejects counts as failed, so a retry fetches it again.
    pub fn read<T>(&mut self, path: &str, read: impl FnOnce(&[u8]) -> Option<T>) -> Result<T, Missing> {
        read(self.bytes(path)?).ok_or_else(|| {
            self.receive(path, None);
            Missing::Failed
        })
    }

    pub fn text<T>(&mut self, path: &str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Missing> {
        self.read(path, |bytes| read(std::str::from_utf8(bytes).ok()?))
    }

    pub fn level(&mut self, id: &str) -> Result<Level, Missing> {
        self.text(&format!("levels/{id}.json"), |json| LevelLoader::load(json).ok())
    }

    pub fn need_automaton(&mut self, name: &str) -> Result<(), Missing> {
        if !self.automata.iter().any(|known| known.name == name) {
            let path = format!("automata/{name}.json");
            let automaton = self.read_automaton(&path)?;
            self.automata.push(Automaton { name: name.into(), ..automaton });
            // Its file is never read again.
            self.receive(&path, Some(Vec::new()));
        }
        Ok(())
    }

    /// For a board that may be no campaign's, and so may have retired plates. For a name that the site lacks, it is
    /// the styles of a [garland](crate::board::garland).
    pub fn need_art(&mut self, name: &str, lineup: &Lineup) -> Result<(), Missing> {
        if !lineup.automata.iter().any(|known| known == name) {
            return self.need_automaton(NO_AUTOMATON);
        }
        let all = self.read_automaton(&format!("plates/{name}.json"));
        self.need_automaton(name)?;
        if let Some(known) = self.automata.iter_mut().find(|known| known.name == name) {
            known.plates = all?.plates;
        }
        Ok(())
    }

    fn read_automaton(&mut self, path: &str) -> Result<Automaton, Missing> {
        self.text(path, |json| Automaton::from_json(json).ok())
    }

    pub fn receive(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        if let Some((_, file)) = self.files.iter_mut().find(|file| file.0 == path) {
            *file = bytes.ok_or(Missing::Failed);
        }
    }

    /// Lets failed files be asked for again.
    pub fn forget_failures(&mut self) {
        self.files.retain(|file| !matches!(file.1, Err(Missing::Failed)));
    }

    /// The paths to fetch.
    pub fn take_requests(&mut self) -> Vec<String> {
        std::mem::take(&mut self.requests)
    }
}
