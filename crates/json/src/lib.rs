//! JSON for serde types. Knows none of them.
//!
//! Natively this is serde_json. A page has a parser already, and serde_json compiles a copy of its own
//! into every type that it reads, which comes to a fifth of the game's download. So with the `browser`
//! feature, wasm leaves text to `JSON.parse` and `JSON.stringify`, and reads types from the parsed tree.

#[cfg(all(target_arch = "wasm32", feature = "browser"))]
#[path = "browser.rs"]
mod backend;
#[cfg(not(all(target_arch = "wasm32", feature = "browser")))]
#[path = "native.rs"]
mod backend;
#[cfg(any(test, all(target_arch = "wasm32", feature = "browser")))]
mod tree;

use std::marker::PhantomData;

pub use backend::{read_with, write};
use serde::de::DeserializeOwned;

/// The error names the cause and its place.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    read_with(PhantomData, text)
}
