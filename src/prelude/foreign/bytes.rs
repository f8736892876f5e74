//! Carries any bytes through code that takes text. Each byte that is not UTF-8 travels as a private-use character.

/// The first of the last 256 characters of Unicode.
const ESCAPES: u32 = 0x10_FF00;

fn escaped_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(ESCAPES)?).ok()
}

pub fn escape(bytes: &[u8]) -> String {
    let escaped = |&byte: &u8| char::from_u32(ESCAPES + u32::from(byte)).expect("no surrogate is that high");
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match escaped_byte(character) {
                None => text.push(character),
                Some(_) => text.extend(character.encode_utf8(&mut [0; 4]).as_bytes().iter().map(escaped)),
            }
        }
        text.extend(chunk.invalid().iter().map(escaped));
    }
    text
}

pub fn unescape(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        match escaped_byte(character) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}
