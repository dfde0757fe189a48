//! A file's bytes as text, whatever the encoding and the line ends.

/// Why a file is not text.
#[derive(Debug)]
pub struct Unreadable {
    /// The line that is at fault, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: &'static str,
}

type Result<T> = std::result::Result<T, Unreadable>;

/// Bytes 0x80 to 0x9F of Windows-1252. The rest are their own code points. An encoding crate would
/// bring in every Asian table for the sake of this one line.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// The text, in which every line ends with `\n`.
pub fn text(bytes: &[u8]) -> Result<String> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ => unmarked(bytes)?,
    };
    if let Some((before, _)) = text.split_once('\0') {
        return Err(unreadable(before, "holds a NUL character"));
    }
    // Joining files leaves a byte order mark in the middle, and DOS tools end one with Ctrl-Z.
    Ok(unix_lines(text.trim_end_matches('\u{1A}')).replace('\u{FEFF}', "") + "\n")
}

fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn unreadable(before: &str, cause: &'static str) -> Unreadable {
    Unreadable { line: unix_lines(before).split('\n').count(), cause }
}

fn unmarked(bytes: &[u8]) -> Result<String> {
    // In UTF-16, every digit, separator and line end has a zero byte, always on the same side.
    let zeros = |side| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > bytes.len() / 16 {
        return utf16(bytes, if odd > even { u16::from_le_bytes } else { u16::from_be_bytes });
    }
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        Err(_) if bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) => {
            let high: Vec<char> = WINDOWS_1252.chars().collect();
            let letter = |byte: u8| high.get(usize::from(byte.wrapping_sub(0x80))).copied();
            Ok(bytes.iter().map(|&byte| letter(byte).unwrap_or(byte.into())).collect())
        }
        Err(error) => {
            let before = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
            Err(unreadable(&before, "is not UTF-8, though other parts of the file are"))
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| unreadable(&text, "is broken UTF-16"))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(unreadable(&text, "ends in half a UTF-16 character")) }
}
