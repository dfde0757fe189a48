//! Numbers as spreadsheets write them, with either decimal mark.

/// Longer than any `f64` written out in full, and short enough to keep a huge cell cheap.
const MAX_BYTES: usize = 1024;

/// What a cell is worth if the decimal mark is a point, and if it is a comma. At least one is there.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) with_point: Option<f64>,
    pub(super) with_comma: Option<f64>,
    pub(super) is_percentage: bool,
}

impl Number {
    pub(super) fn parse(cell: &str) -> Option<Self> {
        if cell.len() > MAX_BYTES {
            return None;
        }
        // `'5` and `="5"` are how a spreadsheet is told to keep a number as text.
        let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
        let text = formula.or(cell.strip_prefix('\'')).unwrap_or(cell);
        let (text, is_percentage) =
            text.strip_suffix('%').map_or((text, false), |rest| (rest.trim_end(), true));
        let (sign, text) = match text.strip_prefix(['-', '−']) {
            Some(rest) => ("-", rest),
            None => ("", text.strip_prefix('+').unwrap_or(text)),
        };
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        // Moving the exponent reads 0.7% as exactly what 0.007 is. A division would not.
        let exponent = i32::from(exponent.parse::<i16>().ok()?) - if is_percentage { 2 } else { 0 };
        let value = |mark| format!("{sign}{}e{exponent}", plain(digits, mark)?).parse().ok();
        let (with_point, with_comma) = (value('.'), value(','));
        with_point.or(with_comma).map(|_| Self { with_point, with_comma, is_percentage })
    }
}

/// The digits without grouping and with a decimal point, if they make sense with this decimal mark.
fn plain(digits: &str, mark: char) -> Option<String> {
    let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, ""));
    let groups: Vec<&str> =
        whole.split(['.', ',', ' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’']).collect();
    if let [first, middle @ .., last] = &groups[..] {
        // Thousands are in threes, or in India in twos before the last three.
        let even =
            [3, 2].iter().any(|&size| first.len() <= size && middle.iter().all(|group| group.len() == size));
        if !even || last.len() != 3 || first.is_empty() || first.starts_with('0') {
            return None;
        }
    }
    let whole = groups.concat();
    whole
        .bytes()
        .chain(fraction.bytes())
        .all(|byte| byte.is_ascii_digit())
        .then(|| format!("{whole}.{fraction}"))
}

/// Which decimal marks the file's weights prove to be in use.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    point: bool,
    comma: bool,
}

impl Marks {
    pub(super) fn note(&mut self, number: Number) {
        self.point |= number.with_comma.is_none();
        self.comma |= number.with_point.is_none();
    }

    /// The value of a number. One such as 1.250 has two: the other weights decide, and failing
    /// that the separator may. The error is both values.
    pub(super) fn value(self, number: Number, separator: u8) -> Result<f64, (f64, f64)> {
        let (Some(point), Some(comma)) = (number.with_point, number.with_comma) else {
            return Ok(number.with_point.or(number.with_comma).unwrap_or(f64::NAN));
        };
        match (self.point, self.comma, separator) {
            _ if point == comma => Ok(point),
            (true, false, _) | (false, false, b',') => Ok(point),
            (false, true, _) => Ok(comma),
            // Semicolons come with decimal commas, but people also type decimal points between them.
            (false, false, b';') if comma < point => Ok(comma),
            _ => Err((point, comma)),
        }
    }
}
