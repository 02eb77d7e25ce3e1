//! One line of a `.graph` file.

use std::borrow::Cow;

use stepstar_search::{Decimal, DecimalError, SearchError};

use crate::error::excerpt;
use crate::{Cause, End};

/// Borrowed from its line, unless it was quoted.
type Word<'a> = Cow<'a, str>;

pub(super) enum Statement<'a> {
    Edge { from: Word<'a>, to: Word<'a>, cost: Decimal, both_ways: bool },
    End(End, Word<'a>),
    H(Word<'a>, Decimal),
    At(Word<'a>, Option<[f64; 2]>),
}

enum Token<'a> {
    Word(Word<'a>),
    Arrow { both_ways: bool },
}

/// With whether each leads both ways.
const ARROWS: [(&str, bool); 6] =
    [("->", false), ("--", true), ("<->", true), ("→", false), ("↔", true), ("——", true)];
const MAX_POSITION: f64 = 1e9;

impl<'a> Statement<'a> {
    /// `None` for a line with nothing to say.
    pub(super) fn parse(line: &'a str) -> Result<Option<Self>, Cause> {
        use Token::{Arrow, Word};
        let mut rest = line;
        let mut next = || token(&mut rest);
        let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
        Ok(Some(match (next()?, next()?, next()?, next()?, next()?) {
            (None, ..) => return Ok(None),
            (Some(Word(from)), Some(Arrow { both_ways }), Some(Word(to)), cost, None) => {
                let cost = match cost {
                    None => Decimal::ONE,
                    Some(Word(cost)) => number("cost", &cost, str::parse)?,
                    Some(Arrow { .. }) => return Err(Cause::BadStatement),
                };
                Self::Edge { from, to, cost, both_ways }
            }
            (Some(Word(word)), Some(Word(name)), third, fourth, None) => match (third, fourth) {
                (None, _) if is(&word, "start") => Self::End(End::Start, name),
                (None, _) if is(&word, "goal") => Self::End(End::Goal, name),
                (None, _) if is(&word, "at") => Self::At(name, None),
                (Some(Word(h)), None) if is(&word, "h") => {
                    Self::H(name, number("h", &h, str::parse)?)
                }
                (Some(Word(x)), Some(Word(y))) if is(&word, "at") => {
                    Self::At(name, Some([number("at", &x, position)?, number("at", &y, position)?]))
                }
                _ => return Err(Cause::BadStatement),
            },
            _ => return Err(Cause::BadStatement),
        }))
    }
}

fn number<T>(
    what: &str,
    text: &str,
    parse: impl Fn(&str) -> Result<T, DecimalError>,
) -> Result<T, Cause> {
    parse(text).map_err(|why| {
        SearchError::BadNumber { option: what.into(), value: excerpt(text), why }.into()
    })
}

fn position(text: &str) -> Result<f64, DecimalError> {
    text.parse().ok().filter(|x: &f64| x.abs() <= MAX_POSITION).ok_or(DecimalError::NotANumber)
}

fn arrow(text: &str) -> Option<(&str, bool)> {
    // Nearly every word can be told from an arrow by its first byte.
    if text.as_bytes().first()?.is_ascii_alphanumeric() {
        return None;
    }
    ARROWS.iter().find_map(|&(arrow, both_ways)| Some((text.strip_prefix(arrow)?, both_ways)))
}

/// People type punctuation between the parts of a statement, as in `S -> A: 1` and `start: S`.
fn is_gap(c: char) -> bool {
    matches!(c, ':' | ',' | ';' | '=' | '：' | '，' | '；') || c.is_whitespace()
}

fn word_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        let is_digit = |c: char| c.is_ascii_digit();
        // `(1,2)` and `10:30` are names, and the cost `1,5` must be refused, not cut short.
        let in_number = text[..at].ends_with(is_digit)
            && text[at..].strip_prefix([',', ':']).is_some_and(|rest| rest.starts_with(is_digit))
            && !text.starts_with(char::is_alphabetic);
        (is_gap(c) && !in_number)
            || c == '#'
            || (!c.is_alphanumeric() && arrow(&text[at..]).is_some())
    };
    let plain = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    if matches!(text.as_bytes().get(plain), None | Some(b' ')) {
        return plain;
    }
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// Whether a line is two names and a cost, as in `A B 3` or `A-B 3`, with no arrow to say which
/// way it leads.
pub(super) fn lacks_arrow(line: &str) -> bool {
    let mut words = line.split(|c| is_gap(c) || c == '-').filter(|word| !word.is_empty());
    let mut name = || words.next().filter(|word| word.starts_with(char::is_alphabetic));
    matches!((name(), name()), (Some(from), Some(to)) if from != to)
        && words.next().is_some_and(|cost| cost.parse::<Decimal>().is_ok())
        && words.next().is_none()
}

fn token<'a>(rest: &mut &'a str) -> Result<Option<Token<'a>>, Cause> {
    let text = rest.trim_start_matches(is_gap);
    if text.is_empty() || text.starts_with('#') {
        return Ok(None);
    }
    if let Some((after, both_ways)) = arrow(text) {
        *rest = after;
        return Ok(Some(Token::Arrow { both_ways }));
    }
    let Some(inside) = text.strip_prefix(['"', '“']) else {
        let (word, after) = text.split_at(word_length(text));
        *rest = after;
        return Ok(Some(Token::Word(word.into())));
    };
    let close = if text.starts_with('"') { '"' } else { '”' };
    let (mut name, mut chars) = (String::new(), inside.chars());
    loop {
        match chars.next().ok_or(Cause::OpenQuote)? {
            '\\' => name.push(match chars.next().ok_or(Cause::OpenQuote)? {
                'n' => '\n',
                'r' => '\r',
                other => other,
            }),
            c if c == close => break,
            c => name.push(c),
        }
    }
    *rest = chars.as_str();
    Ok(Some(Token::Word(name.into())))
}

/// A name as a file must write it.
pub(super) fn quoted(name: &str) -> String {
    if !name.is_empty() && word_length(name) == name.len() && !name.starts_with(['"', '“']) {
        return name.into();
    }
    let escaped = name.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace('\n', "\\n").replace('\r', "\\r"))
}
