//! A rule is drawn where the picture is true, and listed in full where it is not.

use super::*;

/// Each rule with its figure, or with nothing if it must be listed. Earlier rules can be in the way.
const RULES: &[(&str, &str)] = &[
    ("cage 9 r1c1 r1c2", "cage"),
    ("cage 9 r1c2 r1c3", ""),
    ("cage 9 r1c5 r2c6", "cage"),
    ("cage 9 r4c7 r4c9", ""),
    ("thermo r3c1 r3c2 r3c3", "tube"),
    ("thermo r3c1 r3c2 r4c2", "tube"),
    ("thermo r2c3 r3c3 r4c3", ""),
    ("thermo r9c1 r9c3", ""),
    ("arrow r5c5 r6c6 r6c7", "thread"),
    ("arrow r5c5 r4c5", "thread"),
    ("arrow r5c6 r6c6 r7c6", ""),
    ("between r8c1 r8c2 r8c3", "thread"),
    ("renban r1c7 r1c8", "band"),
    ("renban r1c8 r1c9", ""),
    ("whisper 5 r7c7 r8c8 r9c9", "steps"),
    ("whisper 5 r7c9 r8c8 r9c7", "steps"),
    ("whisper 4 r8c7 r8c8", ""),
    ("double r9c1 r9c2", "dot"),
    ("consecutive r9c2 r9c1", ""),
    ("consecutive r8c4 r9c5", ""),
    ("different r1c9 r2c9 r5c1", "region"),
    ("different r2c9 r3c9", ""),
    ("different r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9", "diagonal"),
    ("sum 10 r5c2 r5c3", "pair-sum"),
    ("sum 12 r3c1 r2c2 r1c3", "diagonal-sum"),
    ("sum 12 r4c1 r3c2 r2c3", ""),
    ("x-sum 20 r4c1 r4c2 r4c3 r4c4 r4c5 r4c6 r4c7 r4c8 r4c9", ""),
    ("skyscraper 3 r9c4 r8c4 r7c4 r6c4 r5c4 r4c4 r3c4 r2c4 r1c4", "clue"),
    ("sandwich 5 r6c1 r6c2 r6c3 r6c4", ""),
    ("contains 1 2 r6c2 r6c3 r7c2 r7c3", "quadruple"),
    ("contains 1 2 r6c2 r6c3 r7c3 r7c4", ""),
    ("cage 15 r5c8 r5c9", "cage"),
    ("contains 3 r4c7 r4c8 r5c7 r5c8", ""),
    ("whisper 2 r3c5 r4c6", "steps"),
    ("whisper 3 r3c6 r4c5 r4c4", ""),
    ("whisper 2 r9c1 r9c2", ""),
    ("one-of r2c5 2 4 6 8", "even"),
    ("one-of r2c4 1 3 5 7", ""),
    ("equal r2c7 r9c6", "letter"),
    ("anti-king", ""),
];

fn page_of_rules(command: &str, rules: &str) -> String {
    page_of(command, "puzzle.rules", rules)
}

#[test]
#[ignore = "needs chromium"]
fn each_rule_is_drawn_or_listed_and_each_figure_is_in_the_key() {
    let script = r##"const shown = all("[data-rule]").sort((one, other) => one.dataset.rule - other.dataset.rule);
        const figures = (selector) => [...new Set(all(selector).map((group) => group.classList[0] + group.dataset.colour))];
        const rules = shown.map((one) => (one.matches("g") ? [one.getAttribute("aria-label"), one.classList[0]] : [one.textContent, ""]));
        return [rules, figures("#shapes g"), figures("#key g")]"##;
    let rules = RULES.iter().map(|(rule, _)| rule).join("\n");
    let seen = browse(&page_of_rules("propagate", &rules), "", script);
    assert_eq!(seen[0], json!(RULES));
    assert_eq!(seen[1], seen[2]);
}

#[test]
#[ignore = "needs chromium"]
fn figures_lie_on_their_cells_and_clues_beside_their_first() {
    let rules = "cage 9 r1c1 r1c2\nthermo r3c1-r3c3\narrow r5c5 r6c5 r6c6\ndouble r9c1 r9c2\n\
                 contains 1 r7c7 r7c8 r8c7 r8c8\nx-sum 8 r2c9-r2c1\nsandwich 0 r1c4-r9c4";
    let script = r##"const board = element("shapes").getBoundingClientRect();
        const span = (low, high, start) => [Math.floor(((low - start) * 9) / board.width + 1.05), Math.ceil(((high - start) * 9) / board.width - 0.05)];
        return Object.fromEntries(all("#shapes g").map((shape) => {
          const box = shape.getBoundingClientRect();
          const [rows, columns] = [span(box.top, box.bottom, board.top), span(box.left, box.right, board.left)];
          return [shape.getAttribute("aria-label").split(" ")[0], `r${rows[0]}c${columns[0]} r${rows[1]}c${columns[1]} ${shape.textContent}`.trim()];
        }))"##;
    let corners = json!({
        "cage": "r1c1 r1c2 9", "thermo": "r3c1 r3c3", "arrow": "r5c5 r6c6", "double": "r9c1 r9c2",
        "contains": "r7c7 r8c8 1", "x-sum": "r2c10 r2c10 8", "sandwich": "r0c4 r0c4 0",
    });
    assert_eq!(browse(&page_of_rules("propagate", rules), "", script), corners);
}

#[test]
#[ignore = "needs chromium"]
fn dots_keep_their_colours_and_regions_their_own_tints_in_both_themes() {
    let page = page_of_rules("propagate", "windoku\nconsecutive r1c1 r1c2\ndouble r9c1 r9c2");
    let script = r##"const fills = (selector) => all(selector).map((one) => getComputedStyle(one).fill);
        return [getComputedStyle(document.body).color, fills("#shapes .dot circle"), new Set(fills("#shapes .region rect")).size]"##;
    for (theme, ink) in [(Theme::Light, "rgb(17, 17, 17)"), (Theme::Dark, "rgb(242, 242, 242)")] {
        let dots = ["rgb(255, 255, 255)", "rgb(0, 0, 0)"];
        assert_eq!(browse_in_frame(&page, LAPTOP, theme, script), json!([ink, dots, 4]));
    }
}

#[test]
#[ignore = "needs chromium"]
fn blamed_cages_are_marked() {
    let rules = "cage 3 r1c1 r1c2\ncage 9 r5c5 r5c6\ncage 3 r1c8 r1c9";
    let script = r#"return [all("g.used").map((cage) => cage.getAttribute("aria-label")), ids("td.shaded")]"#;
    assert_eq!(
        browse(&page_of_rules("trace", rules), "", script),
        json!([["cage 3 r1c1 r1c2", "cage 3 r1c8 r1c9"], ["r1c1", "r1c2", "r1c8", "r1c9"]])
    );
}
