//! Boards as links that survive chat apps.

use std::fmt;

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::codec::{self, DecodeError, Proof};
use super::{CertificateError, Level, LevelError, LevelLoader, digest};

/// More than the largest valid board needs.
pub const MAX_CODE_CHARS: usize = 12_000;
/// Chat apps split long unbroken runs, so a hyphen follows each run of this length.
const RUN: usize = 96;
const CHECKSUM_CHARS: usize = 8;
const ROUTE: &str = "#/board/";

const BASE64: GeneralPurpose = match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._") {
    Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
    Err(_) => panic!("the link alphabet has 64 distinct characters"),
};

/// A valid board from a link, with the pin ids of the legal moves that it carried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub level: Level,
    pub moves: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Truncated,
    Damaged,
    /// With the limit.
    Oversized(usize),
    Newer,
    Invalid(LevelError),
    Unproven(CertificateError),
    ImpossibleMove(u16),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truncated => f.write_str("The link is cut short. Copy the whole of it, or ask for it again."),
            Self::Damaged => f.write_str("The link is damaged: it does not match its checksum. Ask for it again."),
            Self::Oversized(limit) => write!(f, "The link is too long: the limit is {limit} characters."),
            Self::Newer => f.write_str("The link was made by a newer version of the game. Reload to update."),
            Self::Invalid(error) => write!(f, "The board in the link is not valid: {error}"),
            Self::Unproven(error) => write!(f, "The link cannot be played, because {error}."),
            Self::ImpossibleMove(pin) => {
                write!(f, "The link's moves are impossible: pin {pin} cannot be released there.")
            }
        }
    }
}

impl std::error::Error for LinkError {}

/// Bytes as link text, ending in a checksum so that the last character is a letter or digit.
pub fn seal(bytes: &[u8]) -> String {
    let mut code = String::new();
    for run in bytes.chunks(RUN / 4 * 3) {
        // `encode` would bring the game the code to print an error that cannot happen.
        let mut letters = vec![0; run.len().div_ceil(3) * 4];
        let length = BASE64.encode_slice(run, &mut letters).unwrap_or_default();
        code.extend(letters[..length].iter().copied().map(char::from));
        code.push('-');
    }
    code.extend(digest(bytes).chars().take(CHECKSUM_CHARS));
    code
}

/// The bytes in a code that [`tidy`] has cleaned.
pub fn unseal(code: &str, most_chars: usize) -> Result<Vec<u8>, LinkError> {
    if code.len() > most_chars {
        return Err(LinkError::Oversized(most_chars));
    }
    let is_checksum =
        |(_, end): &(&str, &str)| end.len() == CHECKSUM_CHARS && end.bytes().all(|byte| byte.is_ascii_hexdigit());
    let (body, checksum) = code.rsplit_once('-').filter(is_checksum).ok_or(LinkError::Truncated)?;
    let body: Vec<u8> = body.bytes().filter(|&byte| byte != b'-').collect();
    BASE64.decode(body).ok().filter(|bytes| digest(bytes).starts_with(checksum)).ok_or(LinkError::Damaged)
}

/// The route in a link (`board/…`, `level/…`), without what chat apps and mail add: percent-encoding,
/// line breaks, tracking parameters and trailing punctuation. Text with no `#` is taken as all route.
pub fn tidy(link: &str) -> String {
    let mut bytes = link.as_bytes().to_vec();
    // Forwarding a link can encode it twice.
    for _ in 0..2 {
        bytes = percent_encoding::percent_decode(&bytes).collect();
    }
    // A tracking parameter before the route may hold a `#` of its own.
    let hash = bytes.windows(2).position(|pair| pair == b"#/").or_else(|| bytes.iter().position(|&byte| byte == b'#'));
    let start = hash.map_or(0, |hash| hash + 1);
    let kept = bytes[start..]
        .iter()
        .skip_while(|byte| !byte.is_ascii_alphanumeric())
        .take_while(|byte| !b"?&#)]>\"".contains(byte));
    // Markdown puts a backslash before each underscore.
    let mut route: String =
        kept.filter(|&&byte| byte.is_ascii_graphic() && byte != b'\\').map(|&byte| char::from(byte)).collect();
    while route.ends_with(|last: char| !last.is_ascii_alphanumeric()) {
        route.pop();
    }
    route
}

/// The link to a board, after `moves` if there are any. `base` is what stands before the `#`.
pub fn write(base: &str, level: &Level, moves: &[u16]) -> String {
    format!("{base}{ROUTE}{}", seal(&codec::encode(level, moves, Proof::Omit)))
}

/// Opens a whole link or its bare code, for editing: the board is valid but may be unsolvable.
pub fn read(link: &str) -> Result<Shared, LinkError> {
    let route = tidy(link);
    let code = route.strip_prefix("board/").unwrap_or(&route);
    let decoded = codec::decode(&unseal(code, MAX_CODE_CHARS)?).map_err(|error| match error {
        DecodeError::Newer => LinkError::Newer,
        DecodeError::Malformed => LinkError::Damaged,
    })?;
    let level = LevelLoader::validate(decoded.file).map_err(LinkError::Invalid)?;
    level.replay(&decoded.moves).map_err(|(pin, _)| LinkError::ImpossibleMove(pin))?;
    Ok(Shared { level, moves: decoded.moves })
}

/// Opens a link for play: the board is valid, and has just been solved.
pub fn read_proven(link: &str) -> Result<Shared, LinkError> {
    let shared = read(link)?;
    shared.level.certify().map_err(LinkError::Unproven)?;
    Ok(shared)
}
