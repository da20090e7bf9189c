//! The board: markup for the cells to touch, and a [`Stage`] of the blight, charms and effects over them.

use maud::{Markup, html};
use pinbloom_words::say;

use super::{Beat, Layer, Sprite, Stage, Tier, art, names};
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

impl BoardView<'_> {
    pub fn render(&self) -> Markup {
        html! {
            .frame {
                (art::picture("frame"))
                #board role="group" aria-label=(say!("starbloom.board.label")) data-phase=(self.beat.phase.name()) {
                    #cells data-repeats { (self.cells()) }
                    @for tier in Tier::ALL { div id=(tier.id()) aria-hidden="true" data-keep="always" {} }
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

    pub fn stage(&self, take: u32, reduces_motion: bool) -> Stage {
        let Beat { sprites, effects, .. } = self.beat;
        let mut charms: Vec<Layer> =
            sprites.iter().map(|sprite| sprite.layer(self.mood(sprite.cell), reduces_motion)).collect();
        if reduces_motion {
            charms.extend(sprites.iter().filter_map(Sprite::afterimage));
        }
        let mut tiers = [self.blight(), charms, Vec::new()];
        for particle in &effects.particles {
            tiers[particle.tier() as usize].push(particle.layer(reduces_motion));
        }
        Stage { take, tiers }
    }

    fn mood(&self, cell: Cell) -> &'static str {
        match cell {
            _ if self.selected == Some(cell) => "charm selected",
            _ if self.hinted.contains(cell) => "charm hinted",
            _ => "charm",
        }
    }

    fn blight(&self) -> Vec<Layer> {
        let blight = &self.beat.blight;
        let patch = |cell: Cell| Layer {
            id: format!("blight-at-{}-{}", cell.row(), cell.column()),
            class: format!("blight-{}", blight[cell]),
            style: format!("--row:{};--column:{}", cell.row(), cell.column()),
            ..Layer::default()
        };
        blight.cells().map(patch).collect()
    }
}
