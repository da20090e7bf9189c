use crate::game::{Cell, Direction};

/// The side of a cell, in the units of [`Offset`].
pub const CELL: i32 = 100;
/// A press that never gets this far is a tap. A charm brought back nearer home slides back, so a player can
/// think again.
const COMMIT_DISTANCE: i32 = 28;
/// Toward the edge there is nothing to swap with, so a tap may slip further.
const EDGE_SLIP: i32 = CELL / 2;
/// How far a charm gives when pulled at the edge of the board.
const EDGE_GIVE: i32 = 14;

/// A distance, or a place measured from the board's top left, in hundredths of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub fn between(from: Cell, to: Cell) -> Self {
        Self { x: (to.column() - from.column()) * CELL, y: (to.row() - from.row()) * CELL }
    }

    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }

    fn length(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Mouse,
    Finger,
    Pen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// `primary` is false for one that joins others of the same tool.
    Down {
        id: i32,
        tool: Tool,
        at: Offset,
        primary: bool,
    },
    Move {
        id: i32,
        at: Offset,
    },
    Up {
        id: i32,
        at: Offset,
    },
    Cancel {
        id: i32,
    },
}

/// A swap in the making: the source charm is `pull` from home, and its neighbour as far the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub source: Cell,
    pub neighbour: Option<Cell>,
    pub pull: Offset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap(Cell),
    Swap {
        from: Cell,
        to: Cell,
        pull: Offset,
    },
    /// The drag came to nothing, and the charms go home.
    Abandon(Preview),
}

#[derive(Clone, Copy, Debug)]
struct Drag {
    pointer: i32,
    tool: Tool,
    source: Cell,
    start: Offset,
    travel: Offset,
    strayed: bool,
}

impl Drag {
    fn follow(&mut self, at: Offset) {
        self.travel = at.plus(self.start.reversed());
        let slip = if self.preview().neighbour.is_some() { COMMIT_DISTANCE } else { EDGE_SLIP };
        self.strayed |= self.travel.length() >= slip;
    }

    fn yields_to(&self, tool: Tool, primary: bool) -> bool {
        // A tool has one primary pointer, so another means a release that the browser never reported.
        let was_released = primary && tool == self.tool;
        let is_resting_hand = (self.tool, tool) == (Tool::Finger, Tool::Pen) && !self.strayed;
        was_released || is_resting_hand
    }

    fn preview(&self) -> Preview {
        let Offset { x, y } = self.travel;
        let direction = match (x.abs() >= y.abs(), x < 0, y < 0) {
            (true, true, _) => Direction::Left,
            (true, false, _) => Direction::Right,
            (false, _, true) => Direction::Up,
            (false, _, false) => Direction::Down,
        };
        let neighbour = self.source.neighbour(direction);
        let length = self.travel.length();
        let distance = if neighbour.is_some() { length.min(CELL) } else { (length / 4).min(EDGE_GIVE) };
        let (rows, columns) = direction.step();
        Preview { source: self.source, neighbour, pull: Offset { x: columns * distance, y: rows * distance } }
    }
}

/// Follows the one pointer that holds a charm, and ignores every other.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardGesture {
    drag: Option<Drag>,
}

impl BoardGesture {
    pub fn preview(&self) -> Option<Preview> {
        self.drag.as_ref().map(Drag::preview)
    }

    pub fn handle(&mut self, pointer: Pointer) -> Option<Intent> {
        match pointer {
            Pointer::Down { id, tool, at, primary } if self.drag.is_none_or(|drag| drag.yields_to(tool, primary)) => {
                let source = Cell::new(at.y.div_euclid(CELL), at.x.div_euclid(CELL));
                let grab =
                    |source| Drag { pointer: id, tool, source, start: at, travel: Offset::default(), strayed: false };
                self.drag = source.map(grab);
                None
            }
            Pointer::Down { .. } => None,
            Pointer::Move { id, at } => {
                self.drag.as_mut().filter(|drag| drag.pointer == id)?.follow(at);
                None
            }
            Pointer::Up { id, at } => {
                let mut drag = self.drag.take_if(|drag| drag.pointer == id)?;
                drag.follow(at);
                let preview @ Preview { source: from, pull, .. } = drag.preview();
                Some(match preview.neighbour {
                    _ if !drag.strayed => Intent::Tap(from),
                    Some(to) if pull.length() >= COMMIT_DISTANCE => Intent::Swap { from, to, pull },
                    _ => Intent::Abandon(preview),
                })
            }
            Pointer::Cancel { id } => Some(Intent::Abandon(self.drag.take_if(|drag| drag.pointer == id)?.preview())),
        }
    }
}
