//! The file as XML, for what `usvg` drops: layers' names, text, and where each element stands.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId, ParsingOptions};
use xmlparser::{ElementEnd, Token, Tokenizer};

pub const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "polygon", "polyline", "line"];
pub const TEXTS: [&str; 2] = ["text", "flowRoot"];
const OTHERS: [&str; 3] = ["g", "use", "image"];
/// What the ids of elements that came with none begin with.
const GIVEN: &str = "pinbloom-unnamed-";
pub const DEEPEST: i32 = 100;
const MOST_NAME_CHARS: usize = 40;

fn parse(text: &str) -> Result<Document<'_>, String> {
    // Illustrator declares its namespaces as entities. None is read from outside the file.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| format!("this is not SVG that can be read: {error}"))?;
    match document.root_element().tag_name().name() {
        "svg" => Ok(document),
        other => Err(format!("this is not SVG: it begins with <{other}>")),
    }
}

/// The readers recurse, so a file nested past all reason would overflow the stack.
fn check_depth(text: &str) -> Result<(), String> {
    let mut depth = 0;
    for token in Tokenizer::from(text).map_while(Result::ok) {
        match token {
            Token::ElementEnd { end: ElementEnd::Open, .. } if depth == DEEPEST => {
                return Err(format!("the drawing's groups are nested more than {DEEPEST} deep"));
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth -= 1,
            _ => {}
        }
    }
    Ok(())
}

/// The text, with an id on everything that is drawn, since an id is all that `usvg` keeps of an element.
pub fn with_ids(bytes: &[u8]) -> Result<String, String> {
    if bytes.starts_with(&[0x1f, 0x8b]) {
        return Err("the drawing is compressed; save it as plain SVG".into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_start();
    check_depth(text)?;
    let (mut marked, mut copied) = (String::new(), 0);
    for node in parse(text)?.descendants().filter(|node| !node.has_attribute("id")) {
        let (tag, start) = (node.tag_name().name(), node.range().start);
        // What an entity brings in stands earlier in the text, and stays unnamed.
        if [&SHAPES[..], &TEXTS, &OTHERS].iter().any(|tags| tags.contains(&tag)) && start > copied {
            let end = start + text[start..].find([' ', '\t', '\r', '\n', '/', '>']).unwrap_or(0);
            marked += &format!("{} id='{GIVEN}{start}'", &text[copied..end]);
            copied = end;
        }
    }
    Ok(marked + &text[copied..])
}

pub struct Source<'a> {
    pub document: Document<'a>,
    by_id: HashMap<String, NodeId>,
}

/// A name as Inkscape, Illustrator or Affinity keeps it, or else as Figma does.
fn label<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let named = node
        .attributes()
        .find(|each| matches!((each.name(), each.namespace()), ("label" | "data-name", _) | ("id", Some(_))));
    named.map(|attribute| attribute.value()).or(node.attribute("id")).filter(|name| !name.starts_with(GIVEN))
}

impl<'a> Source<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let document = parse(text)?;
        let by_id =
            document.descendants().rev().filter_map(|node| Some((node.attribute("id")?.into(), node.id()))).collect();
        Ok(Self { document, by_id })
    }

    fn node(&self, id: &str) -> Option<Node<'_, 'a>> {
        self.document.get_node(*self.by_id.get(id)?)
    }

    pub fn title(&self) -> Option<&str> {
        let title = self.document.root_element().children().find(|node| node.tag_name().name() == "title")?;
        title.text().map(str::trim).filter(|title| !title.is_empty() && !title.contains(char::REPLACEMENT_CHARACTER))
    }

    /// Tools add to a name that they have used before: `pins_2`, `pins-2`, `pins_1_`.
    pub fn is_pins_layer(&self, id: &str) -> bool {
        let is_added = |letter: char| letter.is_ascii_digit() || "_- ".contains(letter);
        self.node(id)
            .and_then(label)
            .is_some_and(|name| name.replace("_x20_", " ").trim_matches(is_added).eq_ignore_ascii_case("pins"))
    }

    /// As the artist would look for it.
    pub fn name(&self, id: &str) -> String {
        let Some(node) = self.node(id) else { return "a shape".into() };
        let tag = node.tag_name().name();
        let words: String = node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect();
        match Some(words.trim()).filter(|words| TEXTS.contains(&tag) && !words.is_empty()).or(label(node)) {
            Some(name) => format!(
                "\"{}\"",
                name.replace("_x20_", " ").replace('\n', " ").chars().take(MOST_NAME_CHARS).collect::<String>()
            ),
            None => {
                let group = node
                    .ancestors()
                    .filter(|group| group.tag_name().name() == "g")
                    .find_map(|group| label(group).and(group.attribute("id")));
                let within = group
                    .filter(|&group| group != id)
                    .map(|group| format!(" in {}", self.name(group)))
                    .unwrap_or_default();
                format!("the <{tag}> on line {}{within}", self.document.text_pos_at(node.range().start).row)
            }
        }
    }
}
