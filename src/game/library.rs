use super::{LATER, Later};
use crate::family::Family;
use crate::level::{Level, LevelLoader};

/// The site's files that have been asked for. Asking for one that has not arrived requests it.
#[derive(Default)]
pub struct Library {
    files: Vec<(String, File)>,
    families: Vec<(String, Family)>,
    no_family: Family,
    later: Option<Later>,
    requests: Vec<String>,
}

enum File {
    Coming,
    Failed,
    Here(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Coming,
    Failed,
}

impl Library {
    /// An automaton that has been loaded, or else one with no art.
    pub fn family(&self, name: &str) -> &Family {
        self.families.iter().find(|known| known.0 == name).map_or(&self.no_family, |known| &known.1)
    }

    pub fn later(&self) -> Option<Later> {
        self.later
    }

    pub(super) fn need_later(&mut self) -> Result<Later, Missing> {
        if self.later.is_none() {
            self.bytes(LATER)?;
        }
        Ok(*self.later.insert(Later(())))
    }

    pub(super) fn bytes(&mut self, path: &str) -> Result<&[u8], Missing> {
        if !self.files.iter().any(|file| file.0 == path) {
            self.files.push((path.into(), File::Coming));
            self.requests.push(path.into());
        }
        match self.files.iter().find(|file| file.0 == path) {
            Some((_, File::Here(bytes))) => Ok(bytes),
            Some((_, File::Coming)) => Err(Missing::Coming),
            _ => Err(Missing::Failed),
        }
    }

    /// Reads a file. One that `read` rejects counts as failed, so a retry fetches it again.
    pub(super) fn read<T>(&mut self, path: &str, read: impl FnOnce(&[u8]) -> Option<T>) -> Result<T, Missing> {
        read(self.bytes(path)?).ok_or_else(|| {
            self.receive(path, None);
            Missing::Failed
        })
    }

    pub(super) fn text<T>(&mut self, path: &str, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Missing> {
        self.read(path, |bytes| read(std::str::from_utf8(bytes).ok()?))
    }

    pub(super) fn level(&mut self, id: &str) -> Result<Level, Missing> {
        self.text(&format!("levels/{id}.json"), |json| LevelLoader::load(json).ok())
    }

    pub(super) fn need_family(&mut self, name: &str) -> Result<(), Missing> {
        if !self.families.iter().any(|known| known.0 == name) {
            let family = self.text(&format!("families/{name}.json"), |json| Family::from_json(json).ok())?;
            self.families.push((name.into(), family));
        }
        Ok(())
    }

    pub(super) fn receive(&mut self, path: &str, bytes: Option<Vec<u8>>) {
        if let Some(file) = self.files.iter_mut().find(|file| file.0 == path) {
            file.1 = bytes.map_or(File::Failed, File::Here);
        }
    }

    /// Lets failed files be asked for again.
    pub(super) fn forget_failures(&mut self) {
        self.files.retain(|file| !matches!(file.1, File::Failed));
    }

    pub(super) fn take_requests(&mut self) -> Vec<String> {
        std::mem::take(&mut self.requests)
    }
}
