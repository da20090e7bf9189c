//! What the import changed or left out, gathered by kind.

use std::collections::BTreeMap;

use pinbloom_core::level::{EDGE_CLEARANCE, MAX_BRACES, PIN_SPACING};

use crate::source::Source;

/// The rest of a kind are counted.
const MOST_NAMED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Text,
    Image,
    Hidden,
    OffPage,
    Unfilled,
    Background,
    Sliver,
    TooMany,
    NoRoom,
    Holed,
    Split,
    Widened,
    Masked,
    Blended,
    Effect,
    NoCircle,
    PinLeftOut,
    PinMoved,
}

impl Change {
    fn words(self) -> String {
        match self {
            Self::Text => "text was left out; turn it into outlines to keep it".into(),
            Self::Image => "images were left out".into(),
            Self::Hidden => "left out as hidden or empty".into(),
            Self::OffPage => "left out as lying outside the page or its clip".into(),
            Self::Unfilled => "left out as having no fill; turn a stroke into an outline to keep it".into(),
            Self::Background => "left out as the page's background".into(),
            Self::Sliver => "left out as too thin or too small for a pin".into(),
            Self::TooMany => format!("too many shapes, so the largest {MAX_BRACES} were kept and these left out"),
            Self::NoRoom => "left out as having no room for a pin among the other shapes".into(),
            Self::Holed => "holes were filled, since a brace has none".into(),
            Self::Split => "split into a brace for each separate piece".into(),
            Self::Widened => "too thin for a pin, so widened where one sits".into(),
            Self::Masked => "cut to the shapes of its mask, without any fading".into(),
            Self::Blended => "gradients, patterns and transparency became one solid colour".into(),
            Self::Effect => "blurs, shadows and other effects were taken off".into(),
            Self::NoCircle => "left out of the pins layer as no circle".into(),
            Self::PinLeftOut => "pins left out as having no room on a shape".into(),
            Self::PinMoved => format!("pins moved to be {EDGE_CLEARANCE} units from an edge and {PIN_SPACING} apart"),
        }
    }
}

/// Elements are known by their ids.
#[derive(Default)]
pub struct Notes(BTreeMap<Change, Vec<String>>);

impl Notes {
    pub fn add(&mut self, change: Change, id: &str) {
        let ids = self.0.entry(change).or_default();
        if !ids.iter().rev().take(MOST_NAMED).any(|known| known == id) {
            ids.push(id.into());
        }
    }

    pub fn sentences(&self, source: &Source) -> Vec<String> {
        let sentence = |(change, ids): (&Change, &Vec<String>)| {
            let names: Vec<String> = ids.iter().take(MOST_NAMED).map(|id| source.name(id)).collect();
            let more =
                if ids.len() > MOST_NAMED { format!(" and {} more", ids.len() - MOST_NAMED) } else { String::new() };
            format!("{}: {}{more}", change.words(), names.join(", "))
        };
        self.0.iter().map(sentence).collect()
    }
}
