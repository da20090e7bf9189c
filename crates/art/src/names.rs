//! What players read and hear things called. A file's spelling and a stylesheet's class are not these.

use pinbloom_core::level::link::LinkError;
use pinbloom_core::level::{CertificateError, Tier};
use pinbloom_core::rules::Color;
use pinbloom_words::{content, say};

/// "poppy triangle", or "poppy triangles".
pub fn pins(color: Color, count: usize) -> String {
    say!("pin.name", context = color.name(), count = count)
}

/// "triangle", or "triangles".
pub fn symbols(color: Color, count: usize) -> String {
    say!("pin.symbol", context = color.name(), count = count)
}

/// "two". Past ten, figures read better.
pub fn number(value: usize) -> String {
    if (1..=10).contains(&value) { say!("number", context = value) } else { pinbloom_words::number(value) }
}

/// A bundled board's title, as the catalogue has it.
pub fn board(id: &str, original: &str) -> String {
    content(&format!("content.boards.{id}"), original)
}

pub fn tier(tier: Tier) -> String {
    say!("tier", context = tier.name())
}

/// Why a link will not open. The details of a faulty board are for its designer, and stay in English.
pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Truncated => say!("link.truncated"),
        LinkError::Damaged => say!("link.damaged"),
        LinkError::Oversized(limit) => say!("link.oversized", limit = pinbloom_words::number(limit)),
        LinkError::Newer => say!("link.newer"),
        LinkError::Invalid(cause) => say!("link.invalid", cause = cause),
        LinkError::Unproven(CertificateError::Undecided) => say!("link.undecided"),
        LinkError::Unproven(_) => say!("link.unsolvable"),
        LinkError::ImpossibleMove(pin) => say!("link.impossible", pin = pin),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_agrees_with_the_names_that_the_tools_print() {
        for color in Color::ALL {
            assert_eq!([symbols(color, 1), symbols(color, 3)], [color.symbol(), color.symbols()]);
            assert_eq!(pins(color, 1), format!("{} {}", color.name(), color.symbol()));
            assert_eq!(pins(color, 2), format!("{} {}", color.name(), color.symbols()));
        }
        assert_eq!(Tier::ALL.map(tier), Tier::ALL.map(Tier::title));
        for error in [LinkError::Truncated, LinkError::Damaged, LinkError::Oversized(9), LinkError::Newer] {
            assert_eq!(link_error(&error), error.to_string());
        }
    }
}
