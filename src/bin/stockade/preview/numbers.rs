//! Numbers as options give them.

use stockade::Vec2;

pub fn number(text: &str) -> Option<f32> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite())
}

pub fn pair(text: &str, separators: &[char]) -> Option<Vec2> {
    let (x, y) = text.split_once(separators)?;
    Some(Vec2::new(number(x)?, number(y)?))
}

pub fn point(text: &str) -> Result<Vec2, &'static str> {
    pair(text, &[',']).ok_or("expected two numbers, such as 100,-50")
}
