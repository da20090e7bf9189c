//! From a file's bytes to its text.

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    // JSON starts with an ASCII character, so where the zero bytes fall gives an unmarked encoding away.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [_, 0, 0, 0, ..] | [0, 0, 0, _, ..] => {
            return Err("the file is UTF-32 or not text at all; save it as UTF-8".to_owned());
        }
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8(bytes)?,
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf8(bytes: &[u8]) -> Result<String, String> {
    // Guessing a legacy code page would garble a title without a word of warning.
    String::from_utf8(bytes.to_vec()).map_err(|error| {
        let sound = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
        format!("{}: the text is not UTF-8; save the file as UTF-8", place_after(&sound))
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let broken = |sound: &str| format!("{}: the UTF-16 text is broken; save the file as UTF-8", place_after(sound));
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| broken(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(broken(&text)) }
}

/// Where the character after `text` stands, as an editor counts.
pub fn place_after(text: &str) -> String {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    format!("line {}, column {}", text.matches('\n').count() + 1, last_line.chars().count() + 1)
}
