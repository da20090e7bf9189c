use pinbloom_shell::storage::{Saved, Vault};
use serde::{Deserialize, Serialize};

/// Every key that holds something recorded under a yes has this in it.
const RECORDS: &str = ":playtest:";

/// The player's answer on recording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "answer", rename_all = "lowercase")]
pub enum Consent {
    Yes {
        /// The one random id, a UUID.
        tester: String,
        /// The collector that the question named. A yes does not extend to another.
        collector: Option<String>,
        /// Whether the question named missed and refused taps, and the language. An earlier version's did not.
        #[serde(default)]
        details: bool,
    },
    No,
}

impl Saved for Consent {}

/// Whether the stored consent is a yes. The game needs to know this much, and never sees the id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Yes,
    No,
}

impl Answer {
    pub fn load(vault: &mut Vault) -> Option<Self> {
        #[derive(Serialize, Deserialize)]
        struct Stored {
            answer: Answer,
        }
        impl Saved for Stored {}
        vault.read(Consent::KEY).map(|Stored { answer }| answer)
    }
}

impl Consent {
    pub const KEY: &str = "pinbloom:consent";

    pub fn load(vault: &mut Vault) -> Option<Self> {
        vault.read(Self::KEY).filter(|consent: &Self| consent.tester().is_none_or(is_uuid))
    }

    /// Says yes, keeping the id of an earlier yes.
    pub fn give(vault: &mut Vault, random: [u8; 16], collector: Option<&str>) {
        let earlier = Self::load(vault).and_then(|consent| consent.tester().map(str::to_owned));
        if earlier.is_none() {
            erase_records(vault);
        }
        let tester = earlier.unwrap_or_else(|| random_uuid(random));
        vault.write(Self::KEY, &Self::Yes { tester, collector: collector.map(str::to_owned), details: true });
    }

    /// Says no, erasing the id and everything recorded.
    pub fn refuse(vault: &mut Vault) {
        erase_records(vault);
        // Removed first, so that a yes cannot outlive a no that storage will not take.
        vault.erase(Self::KEY);
        vault.write(Self::KEY, &Self::No);
    }

    pub fn tester(&self) -> Option<&str> {
        match self {
            Self::Yes { tester, .. } => Some(tester),
            Self::No => None,
        }
    }

    pub fn allows_details(&self) -> bool {
        matches!(self, Self::Yes { details: true, .. })
    }

    pub fn allows_sending_to(&self, address: &str) -> bool {
        matches!(self, Self::Yes { collector: Some(named), .. } if named == address)
    }
}

/// Damaged records that were set aside go too.
fn erase_records(vault: &mut Vault) {
    for key in vault.keys("pinbloom:").iter().filter(|key| key.contains(RECORDS) || key.ends_with(":consent")) {
        vault.erase(key);
    }
}

fn random_uuid(random: [u8; 16]) -> String {
    let hex = format!("{:032x}", u128::from_be_bytes(random));
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}

pub fn is_uuid(text: &str) -> bool {
    text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && text.bytes().all(|b| b == b'-' || b.is_ascii_hexdigit())
}
