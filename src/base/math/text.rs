//! Numbers as ASCII text, the same in every locale.

use super::geometry::chunk_along;

/// Room for any chunk key and its NUL.
pub const CHUNK_KEY_BYTES: u32 = 42;
/// Room for any formatted number and its NUL.
pub const NUMBER_TEXT_BYTES: u32 = 413;

/// The text `"cx,cy"` of the chunk that holds a point. Each part stops at the ends of `i64`, and
/// NaN gives 0.
pub fn chunk_key(x: f64, y: f64, size: f64) -> String {
    format!("{},{}", chunk_along(x, size) as i64, chunk_along(y, size) as i64)
}

/// The floor of `n`, with a comma every three digits; or `NaN`, `Infinity` or `-Infinity`.
pub fn format_number(n: f64) -> String {
    let mut text = String::from(if n < 0.0 { "-" } else { "" });
    if !n.is_finite() {
        return text + if n.is_nan() { "NaN" } else { "Infinity" };
    }
    let digits = format!("{:.0}", libm::floor(n).abs());
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
