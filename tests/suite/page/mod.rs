//! The pages that `trace`, `propagate` and `compare` write.
#![cfg(unix)]

mod browser;
mod cactus;
mod drawing;
mod propagation;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::binary::*;
use browser::{Theme, browse, browse_in_firefox, browse_in_frame};

const AWKWARD_NAME: &str = "<img src=x onerror=alert(1)>&amp;.txt";
const DRAFT: &str = include_str!("../../../docs/boards/draft.txt");
const HARD: &str = include_str!("../../../docs/boards/hard.txt");
const KILLER: &str = include_str!("../../../docs/boards/killer.rules");
const SIXTEEN: &str = include_str!("../../../docs/boards/sixteen.txt");

/// Widths and heights.
const LAPTOP: (u32, u32) = (1280, 720);
const PHONE: (u32, u32) = (390, 664);
const NOTEBOOK: (u32, u32) = (760, 560);

/// The page that a command writes for some input in a file of this name.
fn page_of(arguments: &str, name: &str, input: &str) -> String {
    let scratch = Scratch::new();
    scratch.write(name, input);
    let result = scratch.run(PROGRAM, &format!("{arguments} '{name}' --html page.html"));
    scratch.read("page.html").unwrap_or_else(|| panic!("{result:?}"))
}

fn page(arguments: &str, input: &str) -> String {
    page_of(arguments, AWKWARD_NAME, input)
}

#[test]
fn pages_are_self_contained_and_escape_file_names() {
    for page in [
        page("trace", DRAFT),
        page("propagate", DRAFT),
        page_of(
            &format!("compare {PUZZLE} --formula"),
            AWKWARD_NAME,
            &run("encode --empty", "").out,
        ),
    ] {
        assert!(
            page.contains("default-src 'none'")
                && page.contains("&lt;img")
                && !page.contains("://")
                && !page.contains(AWKWARD_NAME)
        );
    }
}

#[test]
#[ignore = "needs chromium"]
fn buttons_keys_and_play_step_through_the_trace() {
    let script = r#"
        const seen = { name: element("source").textContent, images: all("img").length };
        element("next").click(); seen.afterNext = look();
        seen.spoken = ["r1c1", "r1c2", "r1c3"].map((id) => element(id).ariaLabel);
        seen.rule = [element("sentence").textContent.split(". ").at(-1), ids("td.shaded").at(-1)];
        press("ArrowRight"); press("ArrowLeft"); seen.afterRightAndLeft = look();
        element("back").click(); element("back").click(); seen.afterBack = look();
        element("play").click(); await wait(3000); seen.playing = look();
        press(" "); await wait(3000); seen.paused = look();
        press("End"); seen.atEnd = look();
        return seen;"#;
    let seen = browse(&page("trace", &format!("{:.<81}", "1")), "", script);
    assert_eq!((&seen["name"], &seen["images"]), (&json!(AWKWARD_NAME), &json!(0)));
    let refusal = json!({"step": 1, "heading": "Assume r1c2=1 (variable 10)", "marked": ["r1c1"], "digits": "11", "play": "Play"});
    assert_eq!([&seen["afterNext"], &seen["afterRightAndLeft"]], [&refusal, &refusal]);
    assert_eq!(
        seen["spoken"],
        json!(["r1c1: 1, given; blamed", "r1c2: 1, refused", "r1c3: empty"])
    );
    assert_eq!(seen["rule"], json!(["The rules say that row 1 has 1 at most once.", "r1c9"]));
    assert_eq!(seen["afterBack"]["step"], 0);
    assert_eq!((&seen["playing"]["step"], &seen["playing"]["play"]), (&json!(3), &json!("Pause")));
    assert_eq!((&seen["paused"]["step"], &seen["paused"]["play"]), (&json!(3), &json!("Play")));
    assert_eq!(seen["atEnd"]["digits"], SMALLEST_GRID);
}

#[test]
#[ignore = "needs chromium"]
fn no_completion_outlines_what_why_blames() {
    let mut clash = DRAFT.replace('\n', "");
    clash.replace_range(63..64, "3");
    assert_eq!(browse(&page("trace", &clash), "", "return look().marked"), json!(["r7c2", "r8c1"]));
    let typo = include_str!("../../../docs/boards/typo.txt");
    let (seen, blame) = (
        browse(&page("trace", typo), "", "return [look().marked, element('notes').textContent]"),
        run("why --format json", typo).object(),
    );
    let strings = |list: &Value| {
        list.as_array().unwrap().iter().map(|item| item.as_str().unwrap().to_owned()).collect_vec()
    };
    assert_eq!(
        strings(&seen[0]),
        strings(&blame["givens"]).iter().map(|given| &given[..4]).collect_vec()
    );
    assert!(seen[1].as_str().unwrap().ends_with(&strings(&blame["repairs"]).join(", ")), "{seen}");
}

#[test]
#[ignore = "needs chromium"]
fn focus_is_visible_and_space_plays_whichever_button_has_it() {
    let script = r#"return all("nav button").map((button) => {
        button.focus({ focusVisible: true });
        const { outlineStyle, outlineWidth } = getComputedStyle(button);
        const seen = [outlineStyle, outlineWidth, press("Enter", button), press(" ", button), look().play];
        press(" ", button);
        return seen;
    })"#;
    assert_eq!(
        browse(&page("trace", DRAFT), "", script),
        json!(vec![json!(["solid", "3px", true, false, "Pause"]); 5])
    );
}

#[test]
#[ignore = "needs chromium"]
fn a_step_can_be_linked_to_and_says_what_it_rests_on() {
    let script = r#"const seen = [look().step, element("sentence").textContent];
        element("next").click(); seen.push(location.hash);
        location.hash = "3"; await wait(100); return [...seen, look().step]"#;
    let seen = browse(&page("trace", DRAFT), "#19", script);
    assert!(
        seen[1]
            .as_str()
            .unwrap()
            .starts_with("With the choices so far, no completion has 7 in r1c5."),
        "{seen}"
    );
    assert_eq!([&seen[0], &seen[2], &seen[3]], [&json!(19), &json!("#20"), &json!(3)]);
}

#[test]
fn the_header_has_the_name_of_the_file_and_the_number_of_the_board() {
    let scratch = Scratch::new();
    scratch.write("two.txt", format!("{PUZZLE}\n{SOLUTION}\n"));
    let path = scratch.path().join("two.txt");
    scratch.run(PROGRAM, &format!("trace '{}' --board 2 --html page.html", path.display()));
    let page = scratch.read("page.html").unwrap();
    assert!(page.contains(r#"<span id="source">two.txt, board 2</span>"#));
}

#[test]
#[ignore = "needs chromium"]
fn the_board_and_the_buttons_fit_every_screen_at_any_size() {
    let script = r#"const overflowing = atEachStep(12, (step) => {
          const [page, panel] = [document.documentElement, element("panel")];
          const fits = page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth && panel.scrollWidth <= panel.clientWidth;
          return fits ? [] : [step];
        });
        const [corner, drawing] = [all("td").at(-1), element("shapes")].map((one) => one.getBoundingClientRect());
        const isAligned = Math.abs(corner.right - drawing.right) < 2 && Math.abs(corner.bottom - drawing.bottom) < 2;
        return [innerWidth, look().step > 0, overflowing, isAligned]"#;
    for (page, screen) in [
        (page("trace --encoding minimal", PUZZLE), LAPTOP),
        (page("trace --size 16 --board 1", SIXTEEN), PHONE),
        (page("propagate --size 25", &format!("{:.<625}", "12345")), LAPTOP),
        (page("propagate --rule 'x-sum 8 r1c9-r1c1'", DRAFT), PHONE),
        (page("propagate --failed-literals", HARD), NOTEBOOK),
    ] {
        let seen = browse_in_frame(&page, screen, Theme::Light, script);
        assert_eq!(seen, json!([screen.0, true, [], true]));
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_phone_shows_each_clause_whole_and_says_when_there_is_more() {
    let script = r#"const panel = element("panel");
        const isCut = (id) => element(id).getBoundingClientRect().bottom > panel.getBoundingClientRect().bottom + 2;
        const faults = new Set();
        const long = atEachStep(60, (step) => {
          if (panel.scrollTop > 0) faults.add("scrolled");
          if (isCut("clause")) faults.add("clause cut");
          if (!isCut("story")) return [];
          if (element("more").hidden || !element("more").textContent.includes("this step")) faults.add("no cue");
          element("more").click();
          if (panel.scrollTop === 0) faults.add("the cue does nothing");
          return [step];
        });
        return [[...faults], long.length > 0]"#;
    let page = page("propagate --failed-literals", HARD);
    assert_eq!(browse_in_frame(&page, PHONE, Theme::Light, script), json!([[], true]));
}
