//! Words and pictures of boards, which a terminal and a notebook each show in their own way.

use minijinja::HtmlEscape;

use super::Picture;

/// Text is wrapped to fit a terminal of 80 columns.
const WIDTH: usize = 79;

/// Whether text may have the escape codes of a colour terminal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Colour {
    On,
    Off,
}

/// What a report says to a person.
#[derive(Clone, Default)]
pub struct Document(Vec<Block>);

#[derive(Clone)]
enum Block {
    Lines(String),
    /// Pictures that stand side by side where there is room.
    Pictures(Vec<Picture>),
}

impl Document {
    /// A document of one paragraph.
    pub fn saying(text: impl AsRef<str>) -> Document {
        let mut document = Document::default();
        document.paragraph(text, 0);
        document
    }

    /// Adds text as it is. It should end with a newline.
    pub fn lines(&mut self, text: impl AsRef<str>) {
        match self.0.last_mut() {
            Some(Block::Lines(earlier)) => earlier.push_str(text.as_ref()),
            _ => self.0.push(Block::Lines(text.as_ref().into())),
        }
    }

    /// Adds a paragraph, with its later lines indented by this much.
    pub fn paragraph(&mut self, text: impl AsRef<str>, indent: usize) {
        self.lines(wrap(text, indent));
    }

    /// Adds all of another document.
    pub fn append(&mut self, other: Document) {
        for block in other.0 {
            match block {
                Block::Lines(lines) => self.lines(lines),
                Block::Pictures(_) => self.0.push(block),
            }
        }
    }

    pub fn draw(&mut self, picture: Picture) {
        self.0.push(Block::Pictures(vec![picture]));
    }

    pub fn draw_pair(&mut self, pictures: [Picture; 2]) {
        self.0.push(Block::Pictures(pictures.into()));
    }

    /// For a terminal or a file.
    pub fn to_text(&self, colour: Colour) -> String {
        let mut text = String::new();
        for block in &self.0 {
            match block {
                Block::Lines(lines) => text += lines,
                Block::Pictures(pictures) => text += &Picture::in_a_row(pictures, colour),
            }
        }
        text
    }

    /// For a notebook. It has no script or style sheet, since notebooks strip those.
    #[cfg_attr(not(feature = "python"), expect(dead_code, reason = "only Python has notebooks"))]
    pub fn to_html(&self) -> String {
        let mut html = String::new();
        for block in &self.0 {
            match block {
                Block::Lines(lines) => html += &format!("<pre>{}</pre>", HtmlEscape(lines)),
                Block::Pictures(pictures) => html.extend(pictures.iter().map(Picture::to_html)),
            }
        }
        html
    }
}

/// A paragraph that ends with a newline, its later lines indented by this much.
pub fn wrap(text: impl AsRef<str>, indent: usize) -> String {
    let margin = " ".repeat(indent);
    let options = textwrap::Options::new(WIDTH)
        .subsequent_indent(&margin)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text.as_ref(), options) + "\n"
}
