//! Starbloom's rules, levels, gestures, scenes, stage, saves and words, natively.

mod gestures;
mod levels;
mod properties;
mod rules;
mod saves;
mod scenes;
mod stage;
mod support;
mod words;
