use std::fmt;

use crate::geometry::Point;

/// Something wrong or misleading in a level, in plain words, with where to mark it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub place: Place,
    pub message: String,
}

/// Pins, sockets and braces are named by their ids in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Level,
    Trays,
    Brace(u16),
    /// One corner of a brace's outline.
    Corner(u16, Point),
    Socket(u16),
    Pin(u16),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}
