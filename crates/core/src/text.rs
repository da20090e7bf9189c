//! From a file's bytes to its text.

use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

/// Reads UTF-8 or UTF-16, with or without a byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    // JSON starts with an ASCII character, so where the zero bytes fall gives an unmarked encoding away.
    let mut decoder = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [_, 0, 0, 0, ..] | [0, 0, 0, _, ..] => {
            return Err("the file is UTF-32 or not text at all; save it as UTF-8".to_owned());
        }
        [_, 0, ..] => UTF_16LE.new_decoder(),
        [0, _, ..] => UTF_16BE.new_decoder(),
        // Guessing a legacy code page would garble a title without a word of warning.
        _ => UTF_8.new_decoder(),
    };
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).ok_or("the file is too large")?);
    if let (DecoderResult::InputEmpty, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        return Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"));
    }
    let cause = if decoder.encoding() == UTF_8 { "the text is not UTF-8" } else { "the UTF-16 text is broken" };
    Err(format!("{}: {cause}; save the file as UTF-8", place_after(&text)))
}

/// Where the character after `text` stands, as an editor counts.
pub fn place_after(text: &str) -> String {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    format!("line {}, column {}", text.matches('\n').count() + 1, last_line.chars().count() + 1)
}
