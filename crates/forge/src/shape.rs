//! An outline prepared for the millions of questions that annealing asks of it. These answers only
//! steer the search; the level's validator has the last word.

use pinbloom_core::geometry::{FIELD_HEIGHT, Point, polygon};

/// The most points that a plate, and so a forged outline, may have.
pub const MAX_PLATE_POINTS: usize = 48;
/// Past this distance outside an outline, [`Shape::depth`] is only a bound.
const NEAR: i32 = 24;
const LANES: usize = 8;

const CELL: i32 = 8;
/// A disc just too small to seat two pins.
const SMALL_PLATE_CELLS: u32 = 86;
const ROWS: usize = (FIELD_HEIGHT / CELL) as usize;

/// The cells of the field whose centres a region holds, a row to a word.
#[derive(Clone, Copy)]
pub struct Area([u64; ROWS]);

impl Area {
    pub const EMPTY: Self = Self([0; ROWS]);

    pub fn of(outline: &[Point]) -> Self {
        let first_cell_from = |at: i32| (at + CELL / 2 - 1).div_euclid(CELL);
        let mut rows = [0; ROWS];
        for (a, b) in polygon::edges(outline) {
            for row in first_cell_from(a.y.min(b.y)).max(0)..first_cell_from(a.y.max(b.y)).min(ROWS as i32) {
                let crossing = a.x + (b.x - a.x) * (row * CELL + CELL / 2 - a.y) / (b.y - a.y);
                rows[row as usize] ^= u64::MAX << first_cell_from(crossing).clamp(0, 63);
            }
        }
        Self(rows)
    }

    pub fn cells(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// A plate with no room for two pins may hang by one. Any other needs a rod to show which pins are its own.
    pub fn least_pins(&self) -> usize {
        if self.cells() <= SMALL_PLATE_CELLS { 1 } else { 2 }
    }

    pub fn with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

/// What a stack of braces looks like from above.
pub struct Pile {
    /// The ground under at least one, two, three and four braces.
    under: [Area; 4],
}

impl Pile {
    pub const EMPTY: Self = Self { under: [Area::EMPTY; 4] };

    /// Slides a brace beneath the pile, and returns the share of it that shows.
    pub fn add_beneath(&mut self, area: &Area) -> f32 {
        let showing = area.without(&self.under[0]).cells() as f32 / area.cells().max(1) as f32;
        for depth in (1..self.under.len()).rev() {
            self.under[depth] = self.under[depth].with(&self.under[depth - 1].within(area));
        }
        self.under[0] = self.under[0].with(area);
        showing
    }

    pub fn silhouette(&self) -> &Area {
        &self.under[0]
    }

    /// The cells under more than three braces, where portholes run out of rims.
    pub fn muddy_cells(&self) -> u32 {
        self.under[3].cells()
    }
}

/// Edges side by side, so that the compiler measures several at once.
#[derive(Clone, Copy, Default)]
struct Edges {
    x: [f32; LANES],
    y: [f32; LANES],
    dx: [f32; LANES],
    dy: [f32; LANES],
    inverse_length_squared: [f32; LANES],
}

pub struct Shape {
    pub outline: Vec<Point>,
    pub area: Area,
    /// The corners of the bounding box.
    pub low: Point,
    pub high: Point,
    pub eyes: Vec<Point>,
    /// The pins that it takes to look held down.
    pub least_pins: usize,
    edges: Vec<Edges>,
}

impl Shape {
    /// Expects at least three points.
    pub fn new(outline: Vec<Point>) -> Self {
        let mut edges = vec![Edges::default(); outline.len().div_ceil(LANES)];
        // Spare lanes hold an edge of no length, which no ray crosses.
        let padded = polygon::edges(&outline).chain(std::iter::repeat((outline[0], outline[0])));
        let (mut low, mut high) = (outline[0], outline[0]);
        for (index, (a, b)) in padded.take(edges.len() * LANES).enumerate() {
            let (group, lane) = (&mut edges[index / LANES], index % LANES);
            (group.x[lane], group.y[lane]) = (a.x as f32, a.y as f32);
            (group.dx[lane], group.dy[lane]) = ((b.x - a.x) as f32, (b.y - a.y) as f32);
            group.inverse_length_squared[lane] = 1.0 / (b - a).length_squared().max(1) as f32;
            low = Point::new(low.x.min(a.x), low.y.min(a.y));
            high = Point::new(high.x.max(a.x), high.y.max(a.y));
        }
        let area = Area::of(&outline);
        Self { least_pins: area.least_pins(), area, outline, low, high, eyes: Vec::new(), edges }
    }

    pub fn with_eyes(self, eyes: Vec<Point>) -> Self {
        Self { eyes, ..self }
    }

    /// The distance from a point to the edge: positive inside, negative outside.
    pub fn depth(&self, point: Point) -> f32 {
        let beyond = (self.low.x - point.x).max(point.x - self.high.x);
        let beyond = beyond.max(self.low.y - point.y).max(point.y - self.high.y);
        if beyond > NEAR {
            return -(beyond as f32);
        }
        let (mut nearest, mut crossings) = ([f32::MAX; LANES], [0_u32; LANES]);
        for edges in &self.edges {
            for lane in 0..LANES {
                let (x, y) = (point.x as f32 - edges.x[lane], point.y as f32 - edges.y[lane]);
                let (dx, dy) = (edges.dx[lane], edges.dy[lane]);
                let along = ((x * dx + y * dy) * edges.inverse_length_squared[lane]).clamp(0.0, 1.0);
                let (off_x, off_y) = (x - along * dx, y - along * dy);
                let squared = off_x * off_x + off_y * off_y;
                nearest[lane] = if squared < nearest[lane] { squared } else { nearest[lane] };
                crossings[lane] += u32::from(((y < 0.0) != (y < dy)) & ((dx * y > dy * x) == (dy > 0.0)));
            }
        }
        let distance = nearest.into_iter().fold(f32::MAX, f32::min).sqrt();
        if crossings.iter().sum::<u32>() % 2 == 1 { distance } else { -distance }
    }
}
