//! A board in the making, before it has colours. Mirror images move together.

use std::rc::Rc;

use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point};
use pinbloom_core::level::{FIELD_MARGIN, PIN_SPACING};
use pinbloom_core::rules::BraceSet;

use super::pose::{Placement, mirror};
use super::shape::{Area, Shape};
use crate::rating::Dice;

/// The most braces that the forge lays.
pub const MAX_PIECES: usize = 13;
pub const AXIS: i32 = FIELD_WIDTH / 2;
/// The places tried for a new pin, of which the roomiest is taken.
const SPOTS_TRIED: usize = 10;

/// What the pose asks of one brace.
pub struct Role {
    pub plate: Vec<Point>,
    pub home: Placement,
    /// Its mirror image: itself when it is symmetric about the middle of the field.
    pub twin: Option<usize>,
    /// The indices of the two points of its outline that are farthest apart.
    pub tips: [usize; 2],
    /// Where on the plate a face wants its eyes.
    pub eyes: Vec<Point>,
}

/// A brace where it now lies.
#[derive(Clone)]
pub struct Piece {
    pub placement: Placement,
    pub shape: Rc<Shape>,
    pub above: BraceSet,
}

#[derive(Clone, Copy)]
pub struct Peg {
    pub at: Point,
    pub owner: usize,
    /// [`Shape::depth`] in each piece.
    pub depths: [f32; MAX_PIECES],
}

#[derive(Clone)]
pub struct Layout {
    /// In the pose's order, as `pieces` is.
    pub roles: Rc<[Role]>,
    pub pieces: Vec<Piece>,
    /// Indices of pieces, from the bottom of the pile up.
    pub stack: Vec<usize>,
    pub pegs: Vec<Peg>,
    /// How much it costs to move a plate from its place in the pose.
    pub stiffness: f32,
    /// The pose's own.
    pub silhouette: Area,
}

impl Layout {
    pub fn new(roles: Vec<Role>, stiffness: f32) -> Self {
        let piece = |role: &Role| Piece {
            placement: role.home,
            shape: Rc::new(Shape::new(role.home.apply(&role.plate)).with_eyes(role.home.apply(&role.eyes))),
            above: BraceSet::EMPTY,
        };
        let (pieces, stack): (Vec<Piece>, _) = (roles.iter().map(piece).collect(), (0..roles.len()).collect());
        let silhouette = pieces.iter().fold(Area::EMPTY, |all, piece| all.with(&piece.shape.area));
        let mut layout = Self { roles: roles.into(), pieces, stack, pegs: Vec::new(), stiffness, silhouette };
        layout.note_stacking();
        layout
    }

    /// Becomes a copy of a layout of the same pose, without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.pieces.clone_from(&other.pieces);
        self.stack.clone_from(&other.stack);
        self.pegs.clone_from(&other.pegs);
    }

    pub fn is_centred(&self, piece: usize) -> bool {
        self.roles[piece].twin == Some(piece)
    }

    /// Moves a piece and its twin. Pins stay where they are.
    pub fn place(&mut self, piece: usize, placement: Placement) {
        let outline = placement.apply(&self.roles[piece].plate);
        if let Some(twin) = self.roles[piece].twin.filter(|&twin| twin != piece) {
            self.reshape(twin, placement.mirrored(), outline.iter().copied().map(mirror).collect());
        }
        self.reshape(piece, placement, outline);
    }

    fn reshape(&mut self, piece: usize, placement: Placement, outline: Vec<Point>) {
        let shape = Shape::new(outline).with_eyes(placement.apply(&self.roles[piece].eyes));
        for peg in &mut self.pegs {
            peg.depths[piece] = shape.depth(peg.at);
        }
        self.pieces[piece].placement = placement;
        self.pieces[piece].shape = Rc::new(shape);
    }

    /// Takes a piece and its twin out of the pile and puts them back just under `beneath`, or on top.
    pub fn restack(&mut self, piece: usize, beneath: Option<usize>) {
        let together = |first: usize, other: usize| other == first || self.roles[first].twin == Some(other);
        let (moved, mut rest): (Vec<usize>, Vec<usize>) = self.stack.iter().partition(|&&other| together(piece, other));
        let at = beneath.and_then(|upper| rest.iter().position(|&other| together(upper, other))).unwrap_or(rest.len());
        rest.splice(at..at, moved);
        self.stack = rest;
        self.note_stacking();
    }

    fn note_stacking(&mut self) {
        for (height, &piece) in self.stack.iter().enumerate() {
            self.pieces[piece].above = self.stack[height + 1..].iter().copied().collect();
        }
    }

    /// Adds a pin and, on a piece that has a twin, its mirror image.
    pub fn pin(&mut self, at: Point, owner: usize) {
        let at = Point::new(
            at.x.clamp(FIELD_MARGIN, FIELD_WIDTH - FIELD_MARGIN),
            at.y.clamp(FIELD_MARGIN, FIELD_HEIGHT - FIELD_MARGIN),
        );
        for (at, owner) in [(at, owner)].into_iter().chain(self.image(at, owner)) {
            let depths = std::array::from_fn(|piece| self.pieces.get(piece).map_or(0.0, |piece| piece.shape.depth(at)));
            self.pegs.push(Peg { at, owner, depths });
        }
    }

    /// Removes a pin and its mirror image.
    pub fn unpin(&mut self, index: usize) -> Peg {
        let peg = self.pegs.swap_remove(index);
        let image = self.image(peg.at, peg.owner);
        if let Some(index) = self.pegs.iter().position(|other| Some((other.at, other.owner)) == image) {
            self.pegs.swap_remove(index);
        }
        peg
    }

    fn image(&self, at: Point, owner: usize) -> Option<(Point, usize)> {
        self.roles[owner].twin.map(|twin| (mirror(at), twin)).filter(|&image| image != (at, owner))
    }

    /// Adds pins in roomy places until there are `count`; false if that did not come out even.
    pub fn pin_up_to(&mut self, count: usize, dice: &mut Dice) -> bool {
        for _ in 0..4 * count {
            let Some(wanted @ 1..) = count.checked_sub(self.pegs.len()) else { break };
            let spots = (0..SPOTS_TRIED).filter_map(|_| self.spot(wanted == 1, dice));
            if let Some((at, owner)) = spots.min_by_key(|&(at, _)| crush(at, &self.pegs)) {
                self.pin(at, owner);
            }
        }
        self.pegs.len() == count
    }

    fn spot(&self, single: bool, dice: &mut Dice) -> Option<(Point, usize)> {
        let owner = dice.below(self.pieces.len());
        let outline = &self.pieces[owner].shape.outline;
        // The middle of a chord falls near the spine more often than a point picked evenly would.
        let mut at = (outline[dice.below(outline.len())] + outline[dice.below(outline.len())]).scaled(1, 2);
        if self.is_centred(owner) && (single || (at.x - AXIS).abs() < PIN_SPACING as i32 / 2) {
            at.x = AXIS;
        }
        let allowed = !single || self.image(at, owner).is_none();
        (allowed && self.pieces[owner].shape.depth(at) > 8.0).then_some((at, owner))
    }
}

/// By how much a pin's target would overlap those of `others`.
pub fn crush(at: Point, others: &[Peg]) -> u32 {
    others.iter().map(|other| PIN_SPACING.saturating_sub(other.at.square_distance(at))).sum()
}
