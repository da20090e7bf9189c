//! The shapes that an SVG shows, in paint order, and the circles of its `pins` layer.

use std::collections::HashSet;

use kurbo::Rect;
use pinbloom_core::level::Fill;
use usvg::{Color, Group, ImageHrefResolver, Node, Paint, Transform, Tree};

use crate::notes::{Change, Notes};
use crate::region::{self, Region, Ring};
use crate::source::{DEEPEST, SHAPES, Source, TEXTS};

/// Only the largest paths are looked at closely, so that a traced photograph is done with quickly.
const MOST_PATHS: usize = 150;
const MOST_CLIP_PATHS: usize = 24;
/// An ellipse fills 79% of its box, and a square all of it.
const ROUND: std::ops::Range<f64> = 0.62..0.92;
/// What stands in for a pattern.
const PLAIN: Color = Color { red: 0xc9, green: 0xb9, blue: 0x94 };
/// What stands in these is drawn only where it is used.
const UNDRAWN: [&str; 7] = ["defs", "symbol", "clipPath", "mask", "pattern", "marker", "metadata"];

/// One piece of a filled shape.
pub struct Piece {
    pub id: String,
    pub ring: Ring,
    pub fill: Fill,
    /// To be told only if the piece is kept.
    pub changes: Vec<Change>,
}

pub struct Circle {
    pub id: String,
    pub centre: [f64; 2],
    pub fill: Option<Fill>,
}

pub struct Drawing {
    pub page: Rect,
    /// Lowest first.
    pub pieces: Vec<Piece>,
    pub circles: Vec<Circle>,
}

/// A path, with what the groups around it do to it.
#[derive(Clone, Default)]
struct Setting<'a> {
    id: &'a str,
    placing: Transform,
    clips: Vec<(&'a Group, Transform)>,
    changes: Vec<Change>,
    is_pins: bool,
    is_hidden: bool,
}

pub fn read(source: &Source, notes: &mut Notes) -> Result<Drawing, String> {
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let options = usvg::Options { max_depth: 2 * DEEPEST as u32, ..usvg::Options::default() };
    let tree = Tree::from_xmltree(&source.document, &options, &usvg::Resolvers { image_href })
        .map_err(|error| format!("this is not SVG that can be read: {error}"))?;
    let mut paths = Vec::new();
    gather(tree.root(), &Setting::default(), source, &mut paths);
    note_the_undrawn(source, &paths.iter().map(|(_, setting)| setting.id).collect(), notes);

    let size = |(path, setting): &(&usvg::Path, Setting)| {
        let bounds = path.data().bounds().transform(setting.placing).filter(|_| path.fill().is_some());
        bounds.map_or(0.0, |bounds| bounds.width() * bounds.height())
    };
    let mut by_size: Vec<usize> = (0..paths.len()).collect();
    by_size.sort_by_cached_key(|&index| (!paths[index].1.is_pins, std::cmp::Reverse(size(&paths[index]).to_bits())));
    by_size.truncate(MOST_PATHS);

    let page = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into());
    let mut drawing = Drawing { page, pieces: Vec::new(), circles: Vec::new() };
    for (index, (path, setting)) in paths.iter().enumerate() {
        let left_out = match path.fill() {
            _ if setting.is_pins && by_size.contains(&index) => drawing.add_circle(path, setting),
            None => Some(Change::Unfilled),
            Some(fill) if setting.is_hidden || !path.is_visible() || fill.opacity().get() == 0.0 => {
                Some(Change::Hidden)
            }
            Some(_) if !by_size.contains(&index) => Some(Change::TooMany),
            Some(fill) => drawing.add_pieces(path, fill, setting),
        };
        left_out.into_iter().for_each(|change| notes.add(change, setting.id));
    }
    Ok(drawing)
}

fn gather<'a>(group: &'a Group, around: &Setting<'a>, source: &Source, paths: &mut Vec<(&'a usvg::Path, Setting<'a>)>) {
    for node in group.children() {
        // What a <use> draws has no id, and goes by the <use>'s.
        let mut setting = Setting { id: if node.id().is_empty() { around.id } else { node.id() }, ..around.clone() };
        setting.is_pins |= source.is_pins_layer(node.id());
        match node {
            Node::Path(path) => paths.push((path, setting)),
            Node::Group(group) => {
                setting.placing = around.placing.pre_concat(group.transform());
                setting
                    .clips
                    .extend(group.clip_path().map(|clip| (clip.root(), setting.placing.pre_concat(clip.transform()))));
                setting.clips.extend(group.mask().map(|mask| (mask.root(), setting.placing)));
                setting.changes.extend(group.mask().map(|_| Change::Masked));
                setting.changes.extend(group.filters().first().map(|_| Change::Effect));
                setting.changes.extend((group.opacity().get() < 1.0).then_some(Change::Blended));
                setting.is_hidden |= group.opacity().get() == 0.0;
                gather(group, &setting, source, paths);
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

/// `usvg` passes over these without a word.
fn note_the_undrawn(source: &Source, drawn: &HashSet<&str>, notes: &mut Notes) {
    for node in source.document.descendants() {
        let (tag, Some(id)) = (node.tag_name().name(), node.attribute("id")) else { continue };
        let is_drawn_here = || {
            !node
                .ancestors()
                .any(|around| UNDRAWN.contains(&around.tag_name().name()) || TEXTS.contains(&around.tag_name().name()))
        };
        match tag {
            "image" => notes.add(Change::Image, id),
            _ if TEXTS.contains(&tag) => notes.add(Change::Text, id),
            _ if (SHAPES.contains(&tag) || tag == "use") && !drawn.contains(id) && is_drawn_here() => {
                notes.add(Change::Hidden, id)
            }
            _ => {}
        }
    }
}

/// Each of these returns why nothing was added, if so.
impl Drawing {
    fn add_circle(&mut self, path: &usvg::Path, setting: &Setting) -> Option<Change> {
        let (region, _) = region::of_path(path, setting.placing);
        let is_round = |ring: &&Ring| ROUND.contains(&(region::area(ring) / region::bounds(*ring).area()));
        let before = self.circles.len();
        self.circles.extend(region.iter().filter_map(|piece| piece.first()).filter(is_round).map(|ring| {
            let centre = region::bounds(ring).center();
            Circle {
                id: setting.id.into(),
                centre: [centre.x, centre.y],
                fill: path.fill().and_then(|fill| solid(fill.paint())),
            }
        }));
        (self.circles.len() == before).then_some(Change::NoCircle)
    }

    fn add_pieces(&mut self, path: &usvg::Path, paint: &usvg::Fill, setting: &Setting) -> Option<Change> {
        let (whole, is_cut_short) = region::of_path(path, setting.placing);
        if whole.is_empty() {
            return Some(Change::Sliver);
        }
        let clips =
            setting.clips.iter().map(|&(group, placing)| covered(group, placing)).chain([region::of_rect(self.page)]);
        let mut shown = clips.fold(whole, |shown, clip| region::within(&shown, &clip));
        // A piece that stands in another's hole must lie on top once that is filled.
        shown.sort_by_cached_key(|piece| std::cmp::Reverse(region::area(&piece[0]).to_bits()));
        let is_blended = !matches!(paint.paint(), Paint::Color(_)) || paint.opacity().get() < 1.0;
        for piece in &shown {
            let own =
                [(Change::Holed, piece.len() > 1), (Change::Split, shown.len() > 1), (Change::Blended, is_blended)];
            let changes = own
                .into_iter()
                .filter_map(|(change, applies)| applies.then_some(change))
                .chain(setting.changes.clone())
                .collect();
            self.pieces.push(Piece {
                id: setting.id.into(),
                ring: piece[0].clone(),
                fill: solid(paint.paint())?,
                changes,
            });
        }
        if shown.is_empty() { Some(Change::OffPage) } else { is_cut_short.then_some(Change::TooMany) }
    }
}

/// The ground that a clip's or a mask's shapes cover.
fn covered(group: &Group, placing: Transform) -> Region {
    group.children().iter().take(MOST_CLIP_PATHS).fold(Region::new(), |all, node| match node {
        Node::Path(path) => region::joined(&all, &region::of_path(path, placing).0),
        Node::Group(group) => region::joined(&all, &covered(group, placing.pre_concat(group.transform()))),
        Node::Image(_) | Node::Text(_) => all,
    })
}

/// A gradient's is the mean of its stops.
fn solid(paint: &Paint) -> Option<Fill> {
    let colors: Vec<Color> = match paint {
        Paint::Color(color) => vec![*color],
        Paint::LinearGradient(gradient) => gradient.stops().iter().map(usvg::Stop::color).collect(),
        Paint::RadialGradient(gradient) => gradient.stops().iter().map(usvg::Stop::color).collect(),
        Paint::Pattern(_) => vec![PLAIN],
    };
    let mean = |channel: fn(&Color) -> u8| {
        colors.iter().map(|color| u32::from(channel(color))).sum::<u32>() / colors.len().max(1) as u32
    };
    Fill::new(mean(|color| color.red) << 16 | mean(|color| color.green) << 8 | mean(|color| color.blue))
}
