//! Text to a formula's terms, or the place and kind of its first mistake.

use std::ops::Range;

use serde::Serialize;
use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::{Binary, Formula, Term, Unary, Variable};
use crate::{Heuristic, SearchError};

/// What is wrong with the text of a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Mistake {
    #[error("a number, dx, dy, h or a function should come here")]
    ExpectedValue,
    #[error("an operator (+ - * / ^) should come here")]
    ExpectedOperator,
    #[error("this bracket is never closed")]
    UnclosedBracket,
    #[error("this bracket was never opened")]
    UnopenedBracket,
    #[error(
        "unknown name: use one of {}, or a formula of dx, dy, h, abs, min, max and sqrt",
        Heuristic::NAMES.join(", ")
    )]
    UnknownName,
    #[error("this function needs brackets after its name")]
    NeedsBrackets,
    #[error("this function takes one value")]
    TakesOne,
    #[error("this function takes two or more values, with commas between them")]
    TakesTwo,
    #[error("a formula may have up to {} characters", Formula::MAX_LENGTH)]
    TooLong,
    #[error("brackets may nest up to {} deep", Formula::MAX_DEPTH)]
    TooDeep,
}

/// A mistake and the characters that make it.
type Parsed<T> = Result<T, (Mistake, Range<usize>)>;

pub(super) fn formula(text: &str) -> Result<Term, SearchError> {
    let most = Formula::MAX_LENGTH as usize;
    let plain: String = text.chars().take(most + 1).map(plain).collect();
    let mut reader = Reader { rest: &plain, length: plain.len(), depth: 0 };
    let term =
        if plain.len() > most { Err((Mistake::TooLong, most..most + 1)) } else { reader.all() };
    term.map_err(|(why, span)| SearchError::BadFormula {
        text: text.chars().take(most + 1).collect(),
        character: span.start as u32 + 1,
        length: span.len() as u32,
        why,
    })
}

/// One ASCII character for each typed one, so that byte offsets count the user's characters.
fn plain(typed: char) -> char {
    let typed = crate::narrow_number(typed);
    match typed {
        '×' | '·' => '*',
        '÷' => '/',
        '–' => '-',
        '²' => SQUARED,
        _ if typed.is_whitespace() => ' ',
        _ if typed.is_ascii_graphic() => typed.to_ascii_lowercase(),
        _ if typed.is_alphabetic() => '_',
        _ => '?',
    }
}

const SQUARED: char = '\u{2}';

fn number<'a>(input: &mut &'a str) -> Result<&'a str, EmptyError> {
    let digits = || take_while(0.., '0'..='9');
    let mantissa = alt(((digit1, opt(('.', digits()))).void(), ('.', digit1).void()));
    (mantissa, opt(('e', opt(one_of(['+', '-'])), digit1))).take().parse_next(input)
}

fn name<'a>(input: &mut &'a str) -> Result<&'a str, EmptyError> {
    (one_of(('a'..='z', '_')), take_while(0.., ('a'..='z', '0'..='9', '_')))
        .take()
        .parse_next(input)
}

fn binary(operator: Binary, left: Term, right: Term) -> Term {
    Term::Binary(operator, Box::new([left, right]))
}

/// One method for each level of precedence, loosest first.
struct Reader<'a> {
    rest: &'a str,
    length: usize,
    depth: u32,
}

impl<'a> Reader<'a> {
    /// Reads a token if it comes next.
    fn eat<T>(&mut self, token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        opt(preceded(multispace0, token)).parse_next(&mut self.rest).ok()?
    }

    /// Where the next token begins.
    fn position(&self) -> usize {
        self.length - self.rest.trim_start().len()
    }

    fn fail_here<T>(&mut self, mistake: Mistake) -> Parsed<T> {
        let from = self.position();
        let length = self.eat(alt((number, name))).map_or(1, str::len);
        Err((mistake, from..from + length))
    }

    fn all(&mut self) -> Parsed<Term> {
        let term = self.sum()?;
        match self.rest.trim_start().chars().next() {
            None => Ok(term),
            Some(')') => self.fail_here(Mistake::UnopenedBracket),
            Some(_) => self.fail_here(Mistake::ExpectedOperator),
        }
    }

    fn sum(&mut self) -> Parsed<Term> {
        let mut term = self.product()?;
        while let Some(sign) = self.eat(alt(('+'.value(Binary::Add), '-'.value(Binary::Subtract))))
        {
            term = binary(sign, term, self.product()?);
        }
        Ok(term)
    }

    fn product(&mut self) -> Parsed<Term> {
        let mut term = self.signed()?;
        while let Some(sign) =
            self.eat(alt(('*'.value(Binary::Multiply), '/'.value(Binary::Divide))))
        {
            term = binary(sign, term, self.signed()?);
        }
        Ok(term)
    }

    /// A sign binds less tightly than a power: `-dx^2` is negative.
    fn signed(&mut self) -> Parsed<Term> {
        match self.eat(one_of(['+', '-'])) {
            Some('-') => Ok(Term::Unary(Unary::Negate, Box::new(self.signed()?))),
            Some(_) => self.signed(),
            None => self.power(),
        }
    }

    fn power(&mut self) -> Parsed<Term> {
        let mut term = self.atom()?;
        if self.eat(SQUARED).is_some() {
            term = binary(Binary::Power, term, Term::Number(2.0));
        }
        if self.eat(alt(("^", "**"))).is_some() {
            term = binary(Binary::Power, term, self.signed()?);
        }
        Ok(term)
    }

    fn atom(&mut self) -> Parsed<Term> {
        let from = self.position();
        if let Some(value) = self.eat(number.parse_to()) {
            return Ok(Term::Number(value));
        }
        if let Some(word) = self.eat(name) {
            return self.named(word, from..from + word.len());
        }
        match self.bracketed(false)?.and_then(|mut terms| terms.pop()) {
            Some(term) => Ok(term),
            None => self.fail_here(Mistake::ExpectedValue),
        }
    }

    fn named(&mut self, word: &str, span: Range<usize>) -> Parsed<Term> {
        let variable = |variable| Ok(Term::Variable(variable));
        match word {
            "dx" => variable(Variable::Dx),
            "dy" => variable(Variable::Dy),
            "h" => variable(Variable::H),
            "abs" | "sqrt" => {
                let operator = if word == "abs" { Unary::Abs } else { Unary::Sqrt };
                let terms: Result<[Term; 1], _> = self.arguments(&span)?.try_into();
                let [term] = terms.map_err(|_| (Mistake::TakesOne, span))?;
                Ok(Term::Unary(operator, Box::new(term)))
            }
            "min" | "max" => {
                let operator = if word == "min" { Binary::Min } else { Binary::Max };
                let terms = self.arguments(&span)?;
                let enough = terms.len() > 1;
                let term = terms.into_iter().reduce(|a, b| binary(operator, a, b));
                term.filter(|_| enough).ok_or((Mistake::TakesTwo, span))
            }
            _ => Err((Mistake::UnknownName, span)),
        }
    }

    fn arguments(&mut self, function: &Range<usize>) -> Parsed<Vec<Term>> {
        self.bracketed(true)?.ok_or_else(|| (Mistake::NeedsBrackets, function.clone()))
    }

    /// What stands in the brackets that come next, if any do.
    fn bracketed(&mut self, commas: bool) -> Parsed<Option<Vec<Term>>> {
        let bracket = self.position()..self.position() + 1;
        if self.eat('(').is_none() {
            return Ok(None);
        }
        self.depth += 1;
        if self.depth > Formula::MAX_DEPTH {
            return Err((Mistake::TooDeep, bracket));
        }
        let mut terms = vec![self.sum()?];
        while commas && self.eat(',').is_some() {
            terms.push(self.sum()?);
        }
        self.depth -= 1;
        match self.eat(')') {
            Some(_) => Ok(Some(terms)),
            None if self.position() == self.length => Err((Mistake::UnclosedBracket, bracket)),
            None => self.fail_here(Mistake::ExpectedOperator),
        }
    }
}
