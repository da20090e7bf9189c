use serde::Serialize;
use serde::de::DeserializeSeed;

pub fn read_with<T>(seed: impl for<'de> DeserializeSeed<'de, Value = T>, text: &str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    seed.deserialize(&mut reader).and_then(|value| reader.end().map(|()| value)).map_err(|error| error.to_string())
}

pub fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
