//! The values of constants, and ranges.

use serde_json::Number;
use syn::{BinOp, Expr, ExprLit, Lit, UnOp};

use crate::Result;
use crate::model::Range;
use crate::notes::{self, Notes};
use crate::source::Source;

/// The ranges that the library's `check` module has names for: the ends, and whether the length scale
/// multiplies them. The C sweep tries both ends wherever one is declared.
const NAMED: [(&str, &str, &str, bool); 14] = [
    ("amount", "0", "1e15", false),
    ("angle", "-1e6", "1e6", false),
    ("direction", "-1e12", "1e12", false),
    ("factor", "0", "1e6", false),
    ("health", "1e-6", "1e15", false),
    ("mass", "1e-3", "1e9", false),
    ("seconds", "0", "MAX_SECONDS", false),
    ("share", "0", "1", false),
    ("team", "0", "MAX_TEAMS - 1", false),
    ("length", "0", "2 * MAX_COORDINATE", true),
    ("point", "-MAX_COORDINATE", "MAX_COORDINATE", true),
    ("radius", "1 / 128", "MAX_RADIUS", true),
    ("speed", "0", "MAX_SPEED", true),
    ("velocity", "-MAX_SPEED", "MAX_SPEED", true),
];

/// Arithmetic on literals and public constants.
pub fn evaluate(source: &Source, expression: &Expr) -> Result<f64> {
    let of = |inner: &Expr| evaluate(source, inner);
    let unknown = || "expected numbers and public constants, joined by + - * or /".into();
    Ok(match expression {
        Expr::Lit(ExprLit { lit: Lit::Int(whole), .. }) => whole.base10_parse()?,
        Expr::Lit(ExprLit { lit: Lit::Float(real), .. }) => real.base10_parse()?,
        Expr::Unary(unary) if matches!(unary.op, UnOp::Neg(_)) => -of(&unary.expr)?,
        Expr::Paren(inner) => of(&inner.expr)?,
        // A kind, such as `AimKind(1)`.
        Expr::Call(call) if call.args.len() == 1 => of(&call.args[0])?,
        Expr::Path(path) if path.path.is_ident("TAU") => std::f64::consts::TAU,
        Expr::Path(path) => {
            let name = path.path.require_ident()?;
            of(&source.constant(name).ok_or(format!("`{name}` is no public constant"))?.expr)?
        }
        Expr::Binary(binary) => match (of(&binary.left)?, binary.op, of(&binary.right)?) {
            (left, BinOp::Add(_), right) => left + right,
            (left, BinOp::Sub(_), right) => left - right,
            (left, BinOp::Mul(_), right) => left * right,
            (left, BinOp::Div(_), right) => left / right,
            _ => return Err(unknown()),
        },
        _ => return Err(unknown()),
    })
}

/// A value of a C type, with the fewest digits that name it.
pub fn number(c_type: &str, value: f64) -> Result<Number> {
    let made = match c_type {
        "double" => Number::from_f64(value),
        "float" | "StkVec2" => Number::from_f64((value as f32).to_string().parse()?),
        _ => (value.fract() == 0.0).then(|| (value as i64).into()),
    };
    Ok(made.ok_or(format!("{value} is no {c_type}"))?)
}

/// Takes `range(name)`, `range(min, max)` or `range(any)`, and the words that qualify them.
pub fn range(source: &Source, notes: &mut Notes, c_type: &str) -> Result<Option<Range>> {
    let Some(arguments) = notes.take("range") else { return Ok(None) };
    let value = |expression: &Expr| number(c_type, evaluate(source, expression)?).map(Some);
    let (min, max, scaled) = match &arguments[..] {
        [min, max] => (value(min)?, value(max)?, notes.flag("scaled")),
        [name] if notes::name(name)? == "any" => (None, None, false),
        [name] => {
            let (name, names) = (notes::name(name)?, NAMED.map(|row| row.0).join(", "));
            let row = NAMED.iter().find(|row| row.0 == name);
            let (_, min, max, scaled) = row.ok_or(format!("`{name}` is none of the ranges any, {names}"))?;
            (value(&syn::parse_str(min)?)?, value(&syn::parse_str(max)?)?, *scaled)
        }
        _ => return Err("`range` takes a name, or both ends".into()),
    };
    let also = match notes.take("also").as_deref() {
        None => None,
        Some([only]) => value(only)?,
        Some(_) => return Err("`also` takes one value".into()),
    };
    Ok(Some(Range { min, max, scaled, also, narrowed: notes.flag("narrowed") }))
}
