//! Markdown tables in which users' text stays text.

use super::csv::Cell;

/// `text` on one line, with everything that Markdown or HTML would act on escaped.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if r"\|*_`[]<>&~$#".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

/// The first row holds the headings. A column of numbers is aligned to the right.
pub fn write(rows: &[Vec<Cell>]) -> String {
    let Some((headings, body)) = rows.split_first() else { return String::new() };
    let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
    let row = |row: &Vec<Cell>| line(row.iter().map(|cell| escape(cell.as_str())).collect());
    let rule = (0..headings.len()).map(|column| {
        let numeric = body.iter().any(|row| matches!(row.get(column), Some(Cell::Number(_))));
        String::from(if numeric { "--:" } else { "---" })
    });
    [row(headings), line(rule.collect())].into_iter().chain(body.iter().map(row)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_break_the_table_or_become_markup() {
        let rows = [
            vec![Cell::text("算法"), Cell::text("n")],
            vec![Cell::text("A*|<b>\n[x](y)"), Cell::number(1.5)],
        ];
        assert_eq!(
            write(&rows),
            "| 算法 | n |\n| --- | --: |\n| A\\*\\|\\<b\\> \\[x\\](y) | 1.5 |\n"
        );
    }
}
