//! Starbloom's rules, levels, gestures, scenes and saves, natively.

mod gestures;
mod levels;
mod properties;
mod rules;
mod saves;
mod scenes;
mod support;
