//! Writes CSV so that a spreadsheet shows each value as it was written.

/// A file must begin with this for Excel to read it as UTF-8.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet keeps this many digits of a number.
const DIGITS_KEPT: usize = 15;

/// The months in English, German, Spanish and French. A spreadsheet reads `Mar 1` as a date.
const MONTHS: &str = "\
    january february march april may june july august september october november december \
    januar februar märz mrz mai juni juli oktober dezember \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    janvier février mars avril juin juillet août septembre octobre novembre décembre";
/// A month's name may be cut down to this many letters, as in `Mar`.
const SHORTEST_MONTH: usize = 3;
/// Besides months, the words that a number, a time or a date may have after its first digit, as in
/// `1e5`, `2024-03-01T12:00Z`, `5 pm` and `3月1日`.
const UNITS: [&str; 11] = ["e", "t", "z", "am", "pm", "年", "月", "日", "时", "時", "分"];
/// The marks that a number, an amount of money, a time or a date may have.
const NUMBER_MARKS: &str = " :/.,+-%()$€£¥";

/// One value of a row.
#[derive(Clone, Debug)]
pub enum CsvField {
    /// A number, `true`, `false` or nothing, which a spreadsheet is to read as such.
    Number(String),
    /// Text, which is to stay text whatever it looks like.
    Text(String),
}

impl CsvField {
    /// A value that a user typed. It is a number only if a spreadsheet would show it as it is
    /// written, unlike `007`.
    pub fn typed(value: &str) -> Self {
        let written = value.to_owned();
        if is_plain_number(value) { Self::Number(written) } else { Self::Text(written) }
    }
}

/// One row of a CSV file, with its line ending. Text that a spreadsheet would run as a
/// formula, or turn into a date or another value, gets an apostrophe before it.
pub fn csv_row(fields: impl IntoIterator<Item = CsvField>) -> String {
    let mut written = Vec::new();
    for field in fields {
        written.push(match field {
            CsvField::Number(number) => number,
            CsvField::Text(text) if would_change(&text) => quoted(format!("'{text}")),
            CsvField::Text(text) => quoted(text),
        });
    }
    written.join(",") + "\n"
}

/// Puts `text` in quotes if it has anything that some program takes for a separator.
fn quoted(text: String) -> String {
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// Whether a spreadsheet would show something other than `text`, because it looks like a
/// formula, an error such as `#REF!`, a truth value or a number.
fn would_change(text: &str) -> bool {
    let characters = || text.trim().chars().map(half_width);
    let first = characters().next();
    let may_be_formula =
        text.starts_with(['\t', '\r']) || matches!(first, Some('=' | '+' | '-' | '@'));
    if may_be_formula {
        return true;
    }
    if first == Some('#') {
        let error_name: String = characters().collect();
        return error_name.eq_ignore_ascii_case("#n/a") || error_name.ends_with(['!', '?']);
    }
    // A number or a truth value has only letters, digits and `NUMBER_MARKS`. This is tested before
    // the text is copied, since a long list such as `A: 4; B: 7; ...` fails at its first `;`.
    if !characters().all(|c| c.is_alphanumeric() || NUMBER_MARKS.contains(c)) {
        return false;
    }
    let lower_case = characters().collect::<String>().to_lowercase();
    let is_truth_value = lower_case == "true" || lower_case == "false";
    is_truth_value || (looks_numeric(&lower_case) && !is_plain_number(text))
}

/// The ordinary form of `character`. East Asian text has a wide form of each ASCII character, and
/// spreadsheets read both forms alike. The wide forms are in the order of ASCII, from `!` to `~`.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        '\u{3000}' => ' ',
        '￥' => '¥',
        _ => character,
    }
}

/// Whether `text` could be a number, an amount of money, a time or a date. The caller has made sure
/// that it has only digits, letters in lower case and [`NUMBER_MARKS`].
fn looks_numeric(text: &str) -> bool {
    let Some(first_digit) = text.find(char::is_numeric) else {
        return false;
    };
    // `(5)` is an accountant's -5, but the name of a cell, such as `(3, 4)`, is no number.
    if text.starts_with('(') && text.contains(", ") {
        return false;
    }
    // A spreadsheet reads `5 a` and `5 p` as 5 am and 5 pm.
    let text = text.strip_suffix(" a").or(text.strip_suffix(" p")).unwrap_or(text);
    let (before, after) = text.split_at(first_digit);
    words(before).all(is_month) && words(after).all(|word| is_month(word) || UNITS.contains(&word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_month(word: &str) -> bool {
    word.chars().count() >= SHORTEST_MONTH && MONTHS.split(' ').any(|month| month.starts_with(word))
}

/// Whether `text` is a number that a spreadsheet shows just as it is written, unlike `007`.
fn is_plain_number(text: &str) -> bool {
    let Ok(number) = text.parse::<f64>() else { return false };
    number.is_finite() && text.len() <= DIGITS_KEPT && number.to_string() == text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn has_apostrophe(text: &str) -> bool {
        csv_row([CsvField::Text(text.to_owned())]).trim_start_matches('"').starts_with('\'')
    }

    #[test]
    fn what_a_spreadsheet_would_read_as_a_value_is_marked_as_text() {
        let formulas = "=1+1|＝1+1|＋1|－A1|＠x| =1|\u{3000}=1|\tx";
        let dates = "Mar 1|1 Mar|1-MAR-24|SEPT2|March 1, 2024|3. Okt|1/2|3月1日|2024-03-01T12:00Z";
        let times = "12:30|5 PM|5pm|5 a";
        let numbers = "(5)|(1,234)|$5|5 €|5%|.5| 5|５|007|1e5|1E+5|1.50|1 1/2|1234567890123456";
        let others = "TRUE|false|#N/A|#REF!|#NAME?";
        for text in [formulas, dates, times, numbers, others].join("|").split('|') {
            assert!(has_apostrophe(text), "{text}");
        }
    }

    #[test]
    fn a_typed_number_stays_a_number_unless_a_spreadsheet_would_round_it() {
        let row = csv_row(["-5", "123456789012345", "1234567890123456"].map(CsvField::typed));
        assert_eq!(row, "-5,123456789012345,'1234567890123456\n");
    }

    #[test]
    fn a_typed_infinity_is_text_and_so_cannot_be_a_formula() {
        assert_eq!(csv_row(["-inf", "inf"].map(CsvField::typed)), "'-inf,inf\n");
    }

    #[test]
    fn ordinary_names_are_left_as_they_are() {
        let names =
            "|5|2.5|(3, 4)|(3, 4): 5; (0, 1): 7|1; 2|A1|E5|T2|5a|May|Zürich|Fé 1|Room 5|A: 4|#1|A*";
        for text in names.split('|') {
            assert!(!has_apostrophe(text), "{text}");
        }
    }
}
