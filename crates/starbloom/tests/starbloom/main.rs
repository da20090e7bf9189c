//! Starbloom's rules, levels, gestures, scenes, stage, saves and words, natively.

mod accidents;
mod gestures;
mod levels;
mod notices;
mod properties;
mod rescues;
mod rules;
mod saves;
mod scenes;
mod stage;
mod support;
mod tabs;
mod words;
