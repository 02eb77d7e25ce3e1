//! CSV that a spreadsheet opens as it was written: Chinese intact, and text still text.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    /// Already formatted, with a point for decimals.
    Number(String),
    Empty,
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn number(number: impl std::fmt::Display) -> Self {
        Self::Number(number.to_string())
    }

    /// What it says, for a table that is not CSV.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Text(text) | Self::Number(text) => text,
            Self::Empty => "",
        }
    }
}

/// The file's text. It starts with a byte-order mark, without which Excel guesses the encoding.
pub fn write(rows: impl IntoIterator<Item = impl AsRef<[Cell]>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        let fields = row.as_ref().iter().map(|cell| match cell {
            Cell::Text(text) if would_be_converted(text) => format!("'{text}").into_bytes().into(),
            _ => Cow::Borrowed(cell.as_str().as_bytes()),
        });
        writer.write_record(fields).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("every cell is text")
}

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Whether a spreadsheet would take `text` for a formula, number, date, time or truth value.
fn would_be_converted(text: &str) -> bool {
    if text.starts_with(['\t', '\r', '\n']) {
        return true;
    }
    let text = text.trim().to_lowercase();
    if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        return true;
    }
    let is_part_of_a_value = |word: &str| {
        word.chars().all(|c| "年月日时分秒".contains(c))
            || ["e", "am", "pm"].contains(&word)
            || word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word))
    };
    let looks_like_a_value = text.contains(char::is_numeric)
        && text.split(|c: char| !c.is_alphabetic()).all(is_part_of_a_value);
    // Accountants write -1234 as (1,234). Other tiles, and lists of them, are left alone.
    let is_tiles =
        text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).is_some_and(|inside| {
            inside.contains('(') || inside.split_once(',').is_some_and(|n| n.1.len() < 3)
        });
    looks_like_a_value && !is_tiles || text == "true" || text == "false"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_has_a_mark_quotes_and_plain_numbers() {
        let row = [Cell::text("节点"), Cell::text("(6,5)"), Cell::Empty, Cell::number(-1.5)];
        assert_eq!(write([row]), "\u{feff}节点,\"(6,5)\",,-1.5\r\n");
    }

    #[test]
    fn text_never_becomes_a_formula_a_date_or_a_number() {
        let risky = ["=1+1", " @A", "-x", "\tx", "1-2", "3/4", "6,5", "Mar1", "SEPT2", "1月2日"];
        for text in risky.into_iter().chain(["007", "1E5", "12:30", "TRUE", "(1,234)", "(5)"]) {
            assert!(write([[Cell::text(text)]]).contains(&format!("'{text}")), "{text}");
        }
        for text in ["A5", "May", "(6,5) (5,6)", "张三.txt", "2024001.txt", ""] {
            assert!(!would_be_converted(text), "{text}");
        }
    }
}
