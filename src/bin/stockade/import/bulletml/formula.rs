//! BulletML's formulas, as expressions of a content file.

use stockade::content::constant;
use stockade::limits::{MAX_ARGUMENTS, MAX_EXPRESSION_BYTES};

use super::tree::Element;
use crate::import::input::clip;
use crate::report::Result;

/// A formula grows as it becomes an expression.
const MAX_BYTES: usize = MAX_EXPRESSION_BYTES as usize / 4;

/// The text of an expression.
#[derive(Clone)]
pub struct Formula(pub String);

impl Formula {
    /// What an element's text comes to, given what its `$1` and up stand for. One that is not given is 1.
    pub fn of(element: &Element, params: &[Self], rank: &Self) -> Result<Self> {
        let text = element.text.split_whitespace().collect::<Vec<&str>>().join(" ");
        let bad = |why: &str| element.fault(format_args!("has the formula {:?}, {why}", clip(&text)));
        if text.len() > MAX_BYTES {
            return Err(bad(&format!("which is past the limit of {MAX_BYTES} bytes")));
        }
        let (mut ours, mut probe, mut rest) = (String::new(), String::new(), text.as_str());
        while let Some(letter) = rest.chars().next() {
            let length = 1 + rest[letter.len_utf8()..]
                .bytes()
                .take_while(|byte| letter == '$' && byte.is_ascii_alphanumeric())
                .count();
            let (word, follows_value) = (
                rest.get(..length).unwrap_or(rest),
                ours.ends_with(|last: char| last.is_alphanumeric() || last == ')' || last == '.'),
            );
            let piece = match (word, word.strip_prefix('$').map(str::parse::<usize>)) {
                ("$rand", _) => "rand".to_owned(),
                ("$rank", _) => rank.enclosed(),
                (_, Some(Ok(number @ 1..))) if number <= MAX_ARGUMENTS as usize => {
                    params.get(number - 1).map_or("1".to_owned(), Self::enclosed)
                }
                (_, Some(_)) => {
                    return Err(bad(&format!("and only $rand, $rank and $1 to ${MAX_ARGUMENTS} are known")));
                }
                (" ", _) => String::new(),
                ("+" | "-" | "*" | "/" | "%", _) if follows_value => format!(" {word} "),
                _ if "0123456789.+-()".contains(letter) => word.to_owned(),
                _ => return Err(bad("which is no sum of numbers")),
            };
            ours += &piece;
            // The probe only tries the syntax, so it must not divide 0 by 0.
            probe += match letter {
                '$' => "(1)",
                '/' | '%' => "*",
                _ => word,
            };
            rest = &rest[length..];
        }
        constant(&probe).map(|_| Self(ours)).ok_or_else(|| bad("which is no sum of numbers"))
    }

    pub fn value(&self) -> Option<f64> {
        constant(&self.0).filter(|value| value.is_finite())
    }

    pub fn is_random(&self) -> bool {
        self.0.contains("rand")
    }

    /// Its text, fit to stand beside any operator.
    pub fn enclosed(&self) -> String {
        let text = self.value().map_or(self.0.clone(), |value| value.to_string());
        if text.chars().all(|letter| letter.is_alphanumeric() || letter == '.' || letter == '_') {
            text
        } else {
            format!("({text})")
        }
    }

    /// This times a number.
    pub fn times(&self, factor: f64) -> Self {
        Self(match self.value() {
            Some(value) => rounded(value * factor).to_string(),
            None if factor == 1.0 => self.0.clone(),
            None => format!("{} * {factor}", self.enclosed()),
        })
    }

    /// This, which is in degrees, as an angle.
    pub fn degrees(&self) -> Self {
        let text = self.value().map_or_else(|| self.enclosed(), |value| rounded(value).to_string());
        Self(if self.value().is_some() || text.ends_with(')') { text + "deg" } else { text + " deg" })
    }

    pub fn added_to(&self, base: &str) -> Self {
        Self(match self.0.strip_prefix('-') {
            _ if self.value() == Some(0.0) => base.to_owned(),
            Some(rest) if self.value().is_some() => format!("{base} - {rest}"),
            _ => format!("{base} + {}", self.0),
        })
    }

    /// This, cut to a whole number that is no less than `least`.
    pub fn whole(&self, least: f64) -> Self {
        Self(self.value().map_or_else(
            || format!("max({least}, floor({}))", self.0),
            |value| value.floor().max(least).to_string(),
        ))
    }

    /// This, which is a whole number of frames, in seconds.
    pub fn seconds(&self) -> Self {
        let short = self.value().filter(|frames| frames % 3.0 == 0.0);
        Self(short.map_or_else(|| format!("{} / 60", self.0), |frames| (frames / 60.0).to_string()))
    }

    /// As a file has it: a number, or else text.
    pub fn json(&self) -> String {
        if self.0.parse::<f64>().is_ok() {
            self.value().unwrap_or(0.0).to_string()
        } else {
            format!("\"{}\"", self.0)
        }
    }
}

/// Drops the last digits, which are only the rounding of a product.
fn rounded(value: f64) -> f64 {
    format!("{value:.12e}").parse::<f64>().unwrap_or(value) + 0.0
}
