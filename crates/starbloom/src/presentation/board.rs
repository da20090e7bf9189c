//! The board's layers: cells to touch, blight, charms, and room for effects.

use maud::{Markup, html};
use pinbloom_words::say;

use super::{Beat, Motion, Sprite, art, names};
use crate::game::{BoardModel, Cell, CellSet};

pub struct BoardView<'a> {
    pub beat: &'a Beat,
    /// The settled board, which is what the cells' labels describe.
    pub board: &'a BoardModel,
    /// The one cell that Tab reaches.
    pub cursor: Cell,
    pub selected: Option<Cell>,
    /// Charms that stir if the player waits.
    pub hinted: CellSet,
}

pub(super) fn place(cell: Cell) -> String {
    format!("--row:{};--column:{}", cell.row(), cell.column())
}

impl BoardView<'_> {
    pub fn render(&self) -> Markup {
        html! {
            .frame {
                (art::picture("frame"))
                #board role="group" aria-label=(say!("starbloom.board.label")) data-phase=(self.beat.phase.name()) {
                    #cells { (self.cells()) }
                    #blight aria-hidden="true" { (self.blight()) }
                    #charms aria-hidden="true" { (self.charms()) }
                    #effects aria-hidden="true" data-keep="always" {}
                }
            }
        }
    }

    fn cells(&self) -> Markup {
        html! {
            @for cell in Cell::all() {
                button data-cell=(cell) tabindex=(if cell == self.cursor { "0" } else { "-1" })
                    aria-pressed=(self.selected == Some(cell)) aria-label=(self.describe(cell)) {}
            }
        }
    }

    fn describe(&self, cell: Cell) -> String {
        let (charm, row, column) = (names::charm(self.board.grid()[cell]), cell.row() + 1, cell.column() + 1);
        match self.board.blight()[cell] {
            0 => say!("starbloom.board.cell", charm = charm, row = row, column = column),
            1 => say!("starbloom.board.cellOnBlight", charm = charm, row = row, column = column),
            _ => say!("starbloom.board.cellOnThorns", charm = charm, row = row, column = column),
        }
    }

    pub fn blight(&self) -> Markup {
        let blight = &self.beat.tally.blight;
        html! { @for cell in blight.cells() { i.{ "blight-" (blight[cell]) } style=(place(cell)) {} } }
    }

    /// In order of id, so that a redraw finds each charm's element where it left it.
    pub fn charms(&self) -> Markup {
        let mut sprites: Vec<&Sprite> = self.beat.sprites.iter().collect();
        sprites.sort_unstable_by_key(|sprite| sprite.charm.id);
        html! { @for sprite in sprites { (self.sprite(sprite)) } }
    }

    fn sprite(&self, &Sprite { charm, cell, motion }: &Sprite) -> Markup {
        let (class, movement, lifted) = match motion {
            Motion::Still if self.selected == Some(cell) => ("selected", String::new(), false),
            Motion::Still if self.hinted.contains(cell) => ("hinted", String::new(), false),
            Motion::Still => ("still", String::new(), false),
            Motion::Recognised => ("recognised", String::new(), false),
            Motion::Fall { rows, wait, millis, born } => (
                if born { "falling born" } else { "falling" },
                format!(";--y:{}%;--wait:{wait}ms;--time:{millis}ms", -100 * rows),
                false,
            ),
            Motion::Held { at, lifted } => ("held", format!(";--x:{}%;--y:{}%", at.x, at.y), lifted),
            Motion::Arrive { from, millis, lifted } => {
                (self.beat.phase.name(), format!(";--x:{}%;--y:{}%;--time:{millis}ms", from.x, from.y), lifted)
            }
        };
        html! {
            .charm.(class).lifted[lifted] id={ "charm-" (charm.id) } style={ (place(cell)) (movement) } {
                i class=(art::face(charm)) {}
            }
        }
    }
}
