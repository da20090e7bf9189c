//! What seeds buy. Palettes are classes in `www/styles/palettes.css`; decorations are `www/static/decor-*.svg`.

use pinbloom_words::say;

use crate::progress::Progress;
use crate::unlock::Product;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Palette,
    Decoration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub name: &'static str,
    pub kind: Kind,
    /// `None` for what comes with the palette pack.
    pub seeds: Option<u32>,
}

const fn palette(name: &'static str, seeds: Option<u32>) -> Item {
    Item { name, kind: Kind::Palette, seeds }
}

const fn decoration(name: &'static str, seeds: u32) -> Item {
    Item { name, kind: Kind::Decoration, seeds: Some(seeds) }
}

/// Balances are derived from these prices, so a released price must not rise.
pub const ITEMS: [Item; 16] = [
    palette("", Some(0)),
    palette("meadow", Some(15)),
    palette("seaglass", Some(30)),
    palette("orchard", Some(45)),
    palette("heather", Some(60)),
    palette("porcelain", None),
    palette("blossom", None),
    palette("sepia", None),
    decoration("snail", 5),
    decoration("toadstools", 10),
    decoration("books", 15),
    decoration("cactus", 20),
    decoration("lantern", 25),
    decoration("bell-jar", 30),
    decoration("music-box", 35),
    decoration("cat", 40),
];

impl Item {
    pub fn named(name: &str) -> Option<&'static Self> {
        ITEMS.iter().find(|item| item.name == name)
    }

    pub fn title(&self) -> String {
        say!("shop.item", context = if self.name.is_empty() { "atelier" } else { self.name })
    }

    pub fn is_owned(&self, progress: &Progress) -> bool {
        match self.seeds {
            Some(seeds) => seeds == 0 || progress.owns(self.name),
            None => progress.owns(Product::Palettes.name()),
        }
    }

    pub fn is_in_use(&self, progress: &Progress) -> bool {
        self.is_owned(progress)
            && match self.kind {
                Kind::Palette => progress.palette == self.name,
                Kind::Decoration => !progress.put_away.iter().any(|name| name == self.name),
            }
    }

    /// Buys the item if there are seeds enough, and uses it; a decoration in use is put away.
    pub(super) fn choose(&self, progress: &mut Progress) {
        let in_use = self.is_in_use(progress);
        if !self.is_owned(progress) {
            if self.seeds.is_none_or(|price| price > progress.seeds()) {
                return;
            }
            progress.grant(self.name);
        }
        match self.kind {
            Kind::Palette => progress.palette = self.name.into(),
            Kind::Decoration if in_use => progress.put_away.push(self.name.into()),
            Kind::Decoration => progress.put_away.retain(|name| name != self.name),
        }
    }
}
