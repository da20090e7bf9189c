//! Starbloom's rules, levels, gestures, scenes, saves and words, natively.

mod gestures;
mod levels;
mod properties;
mod rules;
mod saves;
mod scenes;
mod support;
mod words;
