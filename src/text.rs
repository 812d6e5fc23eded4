//! Bytes to numbered lines and words, for every reader in the crate.

use std::{
    borrow::Cow,
    fmt::Display,
    io::{self, BufRead, BufReader, Read},
    sync::LazyLock,
};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use regex_lite::Regex;

const BUFFER_BYTES: usize = 32 << 10;

/// A line, or one piece of a line that is over the limit.
pub(crate) struct Line<'a> {
    pub number: usize,
    /// Without the ending. Bytes that are not UTF-8 have become U+FFFD.
    pub text: Cow<'a, str>,
    /// As it was written, with its ending.
    pub bytes: &'a [u8],
    /// Whether the line is over the limit, so that another piece follows with the same number.
    pub is_cut: bool,
}

/// Splits UTF-8, or UTF-16 with a byte-order mark, at LF, CRLF or CR.
pub(crate) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<io::Chain<R, io::Empty>, Vec<u8>>>,
    limit: usize,
    bytes: Vec<u8>,
    number: usize,
}

impl<R: Read> Lines<R> {
    /// Lines of up to `limit` bytes are handed over whole.
    pub fn new(source: R, limit: usize) -> Lines<R> {
        // The decoder reads again after the end, and a terminal would wait for a second Ctrl-D.
        let source = source.chain(io::empty());
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        let source = BufReader::with_capacity(BUFFER_BYTES, decoded);
        Lines { source, limit, bytes: Vec::new(), number: 1 }
    }

    /// Whether the next line has arrived, so that [`Lines::next`] will not wait.
    pub fn is_ready(&self) -> bool {
        let buffer = self.source.buffer();
        let end = memchr::memchr2(b'\n', b'\r', buffer);
        end.is_some_and(|end| &buffer[end..] != b"\r")
    }

    /// The next line, or `None` at the end.
    pub fn next(&mut self) -> io::Result<Option<Line<'_>>> {
        self.bytes.clear();
        while self.bytes.len() <= self.limit {
            let buffer = self.source.fill_buf()?;
            let buffer =
                &buffer[..buffer.len().min((self.limit - self.bytes.len()).saturating_add(1))];
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.map_or(buffer.len(), |end| end + 1);
            self.bytes.extend_from_slice(&buffer[..length]);
            self.source.consume(length);
            if end.is_some() || length == 0 {
                return self.whole_line();
            }
        }
        // A character has up to three more bytes, and is not cut in two.
        for _ in 0..3 {
            self.take_byte_if(|byte| byte & 0xC0 == 0x80)?;
        }
        let text = String::from_utf8_lossy(&self.bytes);
        Ok(Some(Line { number: self.number, text, bytes: &self.bytes, is_cut: true }))
    }

    fn whole_line(&mut self) -> io::Result<Option<Line<'_>>> {
        let length = match self.bytes.last() {
            None => return Ok(None),
            Some(b'\n' | b'\r') => self.bytes.len() - 1,
            Some(_) => self.bytes.len(),
        };
        if self.bytes.ends_with(b"\r") {
            self.take_byte_if(|byte| byte == b'\n')?;
        }
        let content = &self.bytes[..length];
        let content = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content);
        // The strict check is several times as fast, and nearly every line passes it.
        let text = match str::from_utf8(content) {
            Ok(text) => text.into(),
            Err(_) => String::from_utf8_lossy(content),
        };
        self.number += 1;
        Ok(Some(Line { number: self.number - 1, text, bytes: &self.bytes, is_cut: false }))
    }

    fn take_byte_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> io::Result<()> {
        if let Some(&byte) = self.source.fill_buf()?.first()
            && is_wanted(byte)
        {
            self.bytes.push(byte);
            self.source.consume(1);
        }
        Ok(())
    }
}

/// Visits each line of a text that may have up to `limit` bytes. Returns the last line's number.
pub(crate) fn each_line<E: From<io::Error>>(
    source: impl Read,
    limit: usize,
    too_large: impl FnOnce(usize) -> E,
    mut visit: impl FnMut(usize, &str) -> Result<(), E>,
) -> Result<usize, E> {
    let mut lines = Lines::new(source, limit);
    let (mut size, mut last) = (0, 1);
    while let Some(line) = lines.next()? {
        size += line.bytes.len();
        last = line.number;
        if size > limit {
            return Err(too_large(last));
        }
        visit(line.number, &line.text)?;
    }
    Ok(last)
}

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the crate's own patterns are valid")
}

/// The text without a terminal's colour codes.
pub(crate) fn without_colours(text: &str) -> Cow<'_, str> {
    static COLOUR: LazyLock<Regex> = LazyLock::new(|| pattern("\x1b\\[[0-9;]*[mK]"));
    if text.contains('\x1b') { COLOUR.replace_all(text, "") } else { text.into() }
}

/// Undoes what word processors do to text: `…` for three dots, full-width forms and invisible
/// marks. Nothing else is changed, so `²` and `②` stay what they are.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |symbol: char| match symbol {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!')),
        _ if symbol.is_whitespace() && !symbol.is_ascii() => Some(' '),
        _ => Some(symbol),
    };
    text.replace('…', "...").chars().filter_map(plain).collect::<String>().into()
}

/// All of a text that may have up to `limit` bytes, with LF after each line.
#[cfg(feature = "cli")]
pub(crate) fn whole(source: impl Read, limit: usize, too_large: &str) -> io::Result<String> {
    let mut text = String::new();
    let add_line = |_, line: &str| {
        text.extend([line, "\n"]);
        Ok(())
    };
    each_line(source, limit, |_| io::Error::other(too_large), add_line)?;
    Ok(text)
}

/// A piece of a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    /// Where it starts, in characters from 1.
    pub column: usize,
    /// In characters.
    pub length: usize,
}

/// The pieces between separators, empty ones included.
pub(crate) fn split(
    text: &str,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = Word<'_>> {
    text.split(is_separator).scan(1, |next, text| {
        let word = Word { text, column: *next, length: text.chars().count() };
        *next += word.length + 1;
        Some(word)
    })
}

/// The pieces between separators, without the empty ones.
pub(crate) fn words(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<Word<'_>> {
    split(text, is_separator).filter(|word| word.length > 0).collect()
}

/// The start of a user's text, short and printable enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    cut(text, 24)
}

/// A rule or a list, cut short if it would fill more than a line.
pub(crate) fn shortened(text: impl Display) -> String {
    cut(&text.to_string(), 72)
}

fn cut(text: &str, length: usize) -> String {
    let printable =
        |symbol: char| if symbol.is_control() { char::REPLACEMENT_CHARACTER } else { symbol };
    let ellipsis = text.chars().nth(length).map(|_| '…');
    text.chars().take(length).map(printable).chain(ellipsis).collect()
}
