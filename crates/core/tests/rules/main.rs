//! The rules of a move, and the solver built on them.

mod acceptance;
mod model;
mod properties;
mod solver;
mod traces;
