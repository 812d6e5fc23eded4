//! Splitting a command into words, with no shell.

/// A quote was opened and never closed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the quote {0} is never closed")]
pub struct OpenQuote(char);

/// Splits at spaces, except between quotes.
///
/// A backslash protects a space or a quote that follows it. Any other backslash stays, so that
/// `C:\tools\solver.exe` is the path that it looks like.
pub fn split(command: &str) -> Result<Vec<String>, OpenQuote> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut symbols = command.chars().peekable();
    while let Some(symbol) = symbols.next() {
        let is_special = |next: &char| match quote {
            None => next.is_whitespace() || "'\"".contains(*next),
            Some(open) => open == '"' && *next == '"',
        };
        if symbol == '\\' {
            word.get_or_insert_default().push(symbols.next_if(is_special).unwrap_or(symbol));
        } else if quote == Some(symbol) {
            quote = None;
        } else if quote.is_none() && "'\"".contains(symbol) {
            quote = Some(symbol);
            word.get_or_insert_default();
        } else if quote.is_none() && symbol.is_whitespace() {
            words.extend(word.take());
        } else {
            word.get_or_insert_default().push(symbol);
        }
    }
    words.extend(word);
    quote.map_or(Ok(words), |open| Err(OpenQuote(open)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_words_and_windows_paths_keep_their_backslashes() {
        for (command, words) in [
            (r"C:\tools\sat.exe  -q", &[r"C:\tools\sat.exe", "-q"][..]),
            (r#""C:\Program Files\sat.exe" \\host\x"#, &[r"C:\Program Files\sat.exe", r"\\host\x"]),
            (r"sh my\ solver.sh 'a\' '' #1", &["sh", "my solver.sh", r"a\", "", "#1"]),
            (r#"python3 -c "print(\"it's\")""#, &["python3", "-c", r#"print("it's")"#]),
        ] {
            assert_eq!(split(command).unwrap(), words);
        }
        assert_eq!(split("sh 'open"), Err(OpenQuote('\'')));
    }
}
