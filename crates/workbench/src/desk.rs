use pinbloom_art::Library;
use pinbloom_core::level::{Level, Lineup};
use pinbloom_shell::storage::KeyValue;
use pinbloom_shell::{Device, Parcel};

use crate::Effect;
use crate::drafts::Drafts;
use crate::proofs::{Proof, Proofs};

/// Named in every link, since some hosts refuse a path that ends in a slash.
pub const GAME_PAGE: &str = "index.html";

/// What the tabs share.
pub struct Desk {
    pub site: Site,
    pub drafts: Drafts,
    pub proofs: Proofs,
    /// When the present event came, in milliseconds since 1970.
    pub now: u64,
    pub effects: Vec<Effect>,
}

pub struct Site {
    pub lineup: Lineup,
    /// The game's address: what stands before the `#` of a link.
    pub address: String,
    /// Whether the device has a share sheet.
    pub can_share: bool,
}

impl Desk {
    pub fn new(lineup: Lineup, storage: impl KeyValue + 'static, device: &Device) -> Self {
        // The page is `<game>/workbench/`, with or without a file name.
        let address = format!("{}/{GAME_PAGE}", device.address.rsplitn(3, '/').last().unwrap_or_default());
        let site = Site { lineup, address, can_share: device.shares };
        Self { site, drafts: Drafts::new(storage), proofs: Proofs::default(), now: 0, effects: Vec::new() }
    }

    /// Fetches whatever a library has been asked for and lacks.
    pub fn fetch_for(&mut self, library: &mut Library) {
        self.effects.extend(library.take_requests().into_iter().map(Effect::Fetch));
    }

    pub fn proof_of(&mut self, level: &Level) -> Proof {
        self.proofs.of(level, &mut self.effects)
    }

    pub fn hand(&mut self, parcel: Parcel) {
        self.effects.push(Effect::Hand(parcel));
    }

    /// Focuses an element, and selects its text if it is a text area.
    pub fn focus(&mut self, id: &str) {
        self.effects.push(Effect::Focus(format!("#{id}")));
    }
}
