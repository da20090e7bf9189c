//! Reads serde types from parsed JSON. It accepts what serde_json does, but for fractions, which no
//! type here has, and integers past 2^53, which JavaScript rounds.

use std::fmt::{self, Display};

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};

const MAX_EXACT: f64 = (1_u64 << 53) as f64;

pub enum Tree {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Member>),
    Object(Vec<Member>),
}

/// A value under its key or index.
type Member = (String, Tree);

/// A cause, and the dotted path to where it is.
#[derive(Debug)]
pub struct Fault(Box<(String, String)>);

type Read<T> = Result<T, Fault>;

impl Fault {
    fn of(cause: &str) -> Self {
        Self(Box::new((cause.into(), String::new())))
    }

    fn within(mut self, key: &str) -> Self {
        self.0.1 = [key, if self.0.1.is_empty() { "" } else { "." }, &self.0.1].concat();
        self
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        fault.to_string()
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            (cause, path) if path.is_empty() => f.write_str(cause),
            (cause, path) => write!(f, "{cause} at {path}"),
        }
    }
}

impl std::error::Error for Fault {}

/// serde's own wording prints the value that it found, and so would bring in all of float formatting.
impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Self::of(&cause.to_string())
    }

    #[inline(always)]
    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Self {
        Self::of("the wrong kind of value")
    }

    #[inline(always)]
    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::of("a value out of range")
    }

    #[inline(always)]
    fn invalid_length(_: usize, _: &dyn Expected) -> Self {
        Self::of("too few items")
    }
}

impl Tree {
    fn integer(&self) -> Read<i64> {
        match *self {
            Self::Number(number) if number.abs() < MAX_EXACT && number as i64 as f64 == number => Ok(number as i64),
            Self::Number(number) if number.abs() >= MAX_EXACT => Err(Fault::of("a value out of range")),
            _ => Err(Fault::of("expected a whole number")),
        }
    }

    fn text(&self) -> Read<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(Fault::of("expected text")) }
    }

    fn list(&self) -> Read<Members<'_>> {
        if let Self::List(items) = self { Ok(Members(items)) } else { Err(Fault::of("expected a list")) }
    }

    fn object(&self) -> Read<Members<'_>> {
        if let Self::Object(entries) = self { Ok(Members(entries)) } else { Err(Fault::of("expected an object")) }
    }

    fn variant(&self) -> Read<Variant<'_>> {
        match self {
            Self::Object(entries) if entries.len() == 1 => Ok(Variant(&entries[0].0, &entries[0].1)),
            _ => Ok(Variant(self.text()?, &Self::Null)),
        }
    }
}

macro_rules! read_as {
    ($($($method:ident $(($($unused:ty),+))?)|+ => |$tree:ident, $visitor:ident| $body:expr;)+) => {
        $($(read_as!(@one $method ($($($unused),+)?) $tree $visitor $body);)+)+
    };
    (@one $method:ident ($($unused:ty),*) $tree:ident $visitor:ident $body:expr) => {
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* $visitor: V) -> Read<V::Value> {
            let $tree = self;
            $body
        }
    };
}

impl<'de> Deserializer<'de> for &Tree {
    type Error = Fault;

    // Each names only the visit that suits it, so that a type's other visits are never compiled.
    read_as! {
        deserialize_i8 | deserialize_i16 | deserialize_i32 | deserialize_i64 | deserialize_u8 | deserialize_u16
            | deserialize_u32 | deserialize_u64 => |tree, visitor| visitor.visit_i64(tree.integer()?);
        deserialize_char | deserialize_str | deserialize_string | deserialize_identifier
            => |tree, visitor| visitor.visit_str(tree.text()?);
        deserialize_seq => |tree, visitor| visitor.visit_seq(tree.list()?);
        deserialize_map | deserialize_struct(&'static str, &'static [&'static str])
            => |tree, visitor| visitor.visit_map(tree.object()?);
        deserialize_enum(&'static str, &'static [&'static str]) => |tree, visitor| visitor.visit_enum(tree.variant()?);
        deserialize_newtype_struct(&'static str) => |tree, visitor| visitor.visit_newtype_struct(tree);
        deserialize_ignored_any => |_tree, visitor| visitor.visit_unit();
        deserialize_option => |tree, visitor| if let Tree::Null = tree { visitor.visit_none() } else { visitor.visit_some(tree) };
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Tree::Bool(truth) = self { visitor.visit_bool(*truth) } else { Err(Fault::of("expected true or false")) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let items = self.list()?;
        if items.0.len() > length { Err(Fault::of("too many items")) } else { visitor.visit_seq(items) }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &'static str, length: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Tree::Null => visitor.visit_unit(),
            Tree::Bool(truth) => visitor.visit_bool(*truth),
            Tree::Number(_) => visitor.visit_i64(self.integer()?),
            Tree::Text(text) => visitor.visit_str(text),
            Tree::List(items) => visitor.visit_seq(Members(items)),
            Tree::Object(entries) => visitor.visit_map(Members(entries)),
        }
    }

    serde::forward_to_deserialize_any! { f32 f64 bytes byte_buf unit unit_struct }
}

/// The members still to be read.
struct Members<'a>(&'a [Member]);

impl<'de> de::SeqAccess<'de> for Members<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        if self.0.is_empty() { Ok(None) } else { de::MapAccess::next_value_seed(self, seed).map(Some) }
    }
}

impl<'de> de::MapAccess<'de> for Members<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        self.0.first().map(|(key, _)| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<T::Value> {
        let (key, value) = self.0.split_off_first().expect("serde asks for a value only after its key");
        seed.deserialize(value).map_err(|fault| fault.within(key))
    }
}

/// A variant's name and its data.
struct Variant<'a>(&'a str, &'a Tree);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Self)> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Fault;

    fn unit_variant(self) -> Read<()> {
        if let Tree::Null = self.1 { Ok(()) } else { Err(Fault::of("expected text")) }
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self.1)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.1.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &'static [&'static str], visitor: V) -> Read<V::Value> {
        self.1.deserialize_map(visitor)
    }
}

#[cfg(test)]
mod tests;
