//! Still pictures of boards, for the command, the Workbench and reports.

use maud::{Markup, PreEscaped, html};
use pinbloom_core::level::LevelFile;
use pinbloom_core::rules::{BraceSet, PinSet};

use crate::board::Scenery;
use crate::{Automaton, still};

/// The shapes that pins and icons refer to. A page that draws boards includes it once.
pub const SPRITE: &str = include_str!("../sprite.svg");
/// The rules that colour a board, for a picture or page that stands alone.
pub const STYLES: &str = include_str!("../styles/board.css");

const CARD: (usize, usize) = (344, 484);
const SHEET_COLUMNS: usize = 5;

fn scenery(file: &LevelFile, automaton: &Automaton) -> Scenery {
    let mut file = file.clone();
    file.braces.sort_by_key(|brace| brace.z);
    Scenery::new(&file, automaton)
}

fn at_start(scenery: &Scenery) -> Markup {
    still::pile(scenery, BraceSet::EMPTY, PinSet::EMPTY, &|pin| !scenery.pins[pin].is_buried)
}

/// A board at its start, in field units. The file need not be valid, but must lie near the field and
/// keep to the limit on braces.
pub fn field(file: &LevelFile, automaton: &Automaton) -> Markup {
    at_start(&scenery(file, automaton))
}

/// XML has no way to write most control characters, nor U+FFFE and U+FFFF.
fn writable(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')).collect()
}

fn card(file: &LevelFile, automaton: &Automaton) -> Markup {
    let scenery = scenery(file, automaton);
    html! {
        rect x="3" y="3" width=(CARD.0 - 6) height=(CARD.1 - 6) rx="14" fill="#f7efdc" {}
        g text-anchor="middle" font-family="Georgia, serif" fill="#2f3a34" {
            text x=(CARD.0 / 2) y="27" font-size="19" font-weight="700" { (writable(&file.title)) }
            text x=(CARD.0 / 2) y="42" font-size="12" { (writable(&file.id)) " · " (file.tier.title()) " · " (file.pins.len()) " pins" }
        }
        g transform="translate(16 56)" { (at_start(&scenery)) (still::trays(&scenery, &[])) }
    }
}

/// One board as an SVG document.
pub fn board(file: &LevelFile, automaton: &Automaton) -> String {
    contact_sheet(&[(file, automaton)])
}

/// Boards side by side as an SVG document.
pub fn contact_sheet(boards: &[(&LevelFile, &Automaton)]) -> String {
    let columns = boards.len().clamp(1, SHEET_COLUMNS);
    let (width, height) = (columns * CARD.0, boards.len().div_ceil(columns).max(1) * CARD.1);
    let document = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } {
            style { (STYLES) }
            (PreEscaped(SPRITE))
            rect width="100%" height="100%" fill="#3b4640" {}
            @for (index, (file, automaton)) in boards.iter().enumerate() {
                g transform={ "translate(" (index % columns * CARD.0) " " (index / columns * CARD.1) ")" } { (card(file, automaton)) }
            }
        }
    };
    document.into_string()
}
