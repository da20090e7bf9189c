//! The binary form behind a link's checksum, which mutated text never gets past, and packs of it.
#![no_main]

use pinbloom_core::level::{LevelLoader, codec, daily};

libfuzzer_sys::fuzz_target!(|pack: &[u8]| {
    daily::unpack(pack, 1);
    // Reading the first board without its certificate check lets mutations reach the rest.
    let Some((length, rest)) = pack.split_first_chunk() else { return };
    if let Ok(decoded) = codec::decode(rest.get(..u16::from_le_bytes(*length).into()).unwrap_or(rest))
        && let Ok(level) = LevelLoader::validate(decoded.file)
    {
        let _ = level.replay(&decoded.moves);
        pinbloom_fuzz::exercise(&level);
    }
});
