//! Drawings in, certified boards out.

mod changes;
mod pins;
mod tools;

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Brace, Tier};
use pinbloom_import::{Imported, Order, import};

fn attempt(svg: impl AsRef<[u8]>, tier: Tier) -> Result<Imported, String> {
    let imported = import(svg.as_ref(), &Order { name: "My sketch.svg", automaton: None, tier, seed: 1 }, |_| ())?;
    imported.level.verify(imported.level.file().certificate.as_ref().unwrap()).unwrap();
    Ok(imported)
}

/// On a page of the field's size.
fn page(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 312 336">{content}</svg>"#)
}

fn sketch(content: &str) -> Imported {
    attempt(page(content), Tier::Seedling).unwrap()
}

fn fills(imported: &Imported) -> Vec<String> {
    imported.level.file().braces.iter().map(|brace| brace.fill.unwrap().to_string()).collect()
}

fn places(brace: &Brace) -> Vec<Point> {
    brace.sockets.iter().map(|socket| socket.at()).collect()
}

/// Some one note holds all these words.
#[track_caller]
fn assert_notes(imported: &Imported, words: &[&str]) {
    assert!(
        imported.notes.iter().any(|note| words.iter().all(|word| note.contains(word))),
        "{words:?} in {:#?}",
        imported.notes
    );
}
