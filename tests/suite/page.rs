//! The pages that `trace`, `propagate` and `compare` write.
#![cfg(unix)]

use std::os::unix::fs::MetadataExt;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::binary::*;

const AWKWARD_NAME: &str = "<img src=x onerror=alert(1)>&amp;.txt";
const DRAFT: &str = include_str!("../../docs/boards/draft.txt");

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

/// Opens a page at 1280x1024, runs the body of a function in it, and gives what that returns.
fn browse(page: &str, address_end: &str, script: &str) -> Value {
    let (scratch, driver) = (Scratch::new(), include_str!("page_driver.js"));
    let page =
        page.replace("default-src 'none';", "default-src 'none'; script-src 'unsafe-inline';");
    scratch.write("driven.html", format!("{page}<script>{driver}(async () => {{ {script} }})().then(report, (error) => report(`${{error}}`))</script>"));
    // Chromium's sandbox refuses to start as root.
    let sandbox = if scratch.path().metadata().unwrap().uid() == 0 { "--no-sandbox" } else { "" };
    let quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    let address = format!("file://{}/driven.html{address_end}", scratch.path().display());
    let options = format!(
        "--headless {quiet} {sandbox} --user-data-dir=profile --window-size=1280,1024 --virtual-time-budget=20000 --dump-dom '{address}'"
    );
    let document = scratch.run("chromium", &options).out;
    let report = document
        .split("<output>")
        .nth(1)
        .and_then(|rest| rest.split('<').next())
        .expect("the driver ran");
    serde_json::from_str(&String::from_iter(
        report.split(' ').map(|code| char::from_u32(code.parse().unwrap()).unwrap()),
    ))
    .unwrap()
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
        press("ArrowRight"); press("ArrowLeft"); seen.afterRightAndLeft = look();
        element("back").click(); element("back").click(); seen.afterBack = look();
        element("play").click(); await wait(3000); seen.playing = look();
        press(" "); await wait(3000); seen.paused = look();
        press("End"); seen.atEnd = look();
        return seen;"#;
    let seen = browse(&page("trace", &format!("{:.<81}", "1")), "", script);
    assert_eq!((&seen["name"], &seen["images"]), (&json!(AWKWARD_NAME), &json!(0)));
    let refusal = json!({"step": 1, "assumption": "Assume r1c2=1 (variable 10)", "blamed": ["r1c1"], "digits": "11", "play": "Play"});
    assert_eq!([&seen["afterNext"], &seen["afterRightAndLeft"]], [&refusal, &refusal]);
    assert_eq!(
        seen["spoken"],
        json!(["r1c1: 1, given, blamed", "r1c2: 1, refused", "r1c3: empty"])
    );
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
    assert_eq!(browse(&page("trace", &clash), "", "return look().blamed"), json!(["r7c2", "r8c1"]));
    let typo = include_str!("../../docs/boards/typo.txt");
    let (seen, blame) = (
        browse(&page("trace", typo), "", "return [look().blamed, element('notes').textContent]"),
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
fn focus_is_visible_and_space_is_left_to_a_focused_button() {
    let script = r#"return all("button").map((button) => {
        button.focus({ focusVisible: true });
        const { outlineStyle, outlineWidth } = getComputedStyle(button);
        return [outlineStyle, outlineWidth, press(" ", button), look().play];
    })"#;
    assert_eq!(
        browse(&page("trace", DRAFT), "", script),
        json!(vec![json!(["solid", "3px", true, "Play"]); 5])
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
#[ignore = "needs chromium"]
fn every_step_fits_the_screen_at_any_size() {
    let script = r#"const overflowing = [];
        for (let step = 0; step <= Math.min(120, element("slider").max); step++, element("next").click()) {
          const boxes = [document.documentElement, element("story")];
          if (boxes.some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)) overflowing.push(step);
        }
        const [corner, drawing] = [all("td").at(-1), element("shapes")].map((one) => one.getBoundingClientRect());
        return [innerWidth, overflowing, Math.abs(corner.right - drawing.right) < 2 && Math.abs(corner.bottom - drawing.bottom) < 2]"#;
    let large = |side| crate::oracle::text(&crate::boards::plain_sample(side, 5).cells);
    for page in [
        page("trace", DRAFT),
        page("trace --encoding minimal", PUZZLE),
        page("trace --size 16", &large(16)),
        page("propagate --size 25", &large(25)),
    ] {
        assert_eq!(browse(&page, "", script), json!([1280, [], true]));
    }
}

#[test]
#[ignore = "needs chromium"]
fn rules_are_drawn_on_their_cells_or_listed() {
    let rules = "diagonal\ncage 9 r1c1 r1c2\nthermo r3c1 r3c2 r3c3\narrow r5c5 r6c6 r6c7\ndouble r9c1 r9c2\n\
                 consecutive r8c8 r9c8\ndifferent r1c9 r2c9\nanti-king\nsum 9 r4c1 r7c7";
    let script = r#"const under = (shape) => all("td").filter((cell) => {
          const [own, box] = [cell, shape].map((one) => one.getBoundingClientRect());
          return box.left < own.right - 5 && box.right > own.left + 5 && box.top < own.bottom - 5 && box.bottom > own.top + 5;
        }).map((cell) => cell.id).join(" ");
        const shapes = all("g:not(.diagonal)").map((shape) => `${shape.getAttribute("class")}${shape.textContent} ${under(shape)}`);
        return [all(".diagonal").length, shapes, element("rules").textContent]"#;
    let drawn = [
        "cage9 r1c1 r1c2",
        "thermo r3c1 r3c2 r3c3",
        "arrow r5c5 r5c6 r5c7 r6c5 r6c6 r6c7",
        "double r9c1 r9c2",
        "consecutive r8c8 r9c8",
        "region r1c9 r2c9",
    ];
    assert_eq!(
        browse(&page_of("propagate", "p.rules", rules), "", script),
        json!([2, drawn, "Rules not drawn: anti-king; sum 9 r4c1 r7c7"])
    );
}

#[test]
#[ignore = "needs chromium"]
fn propagation_shows_each_forced_digit_with_its_clause_and_the_candidates() {
    let easy = include_str!("../../docs/boards/easy.txt");
    let script = r#"element("next").click();
        const seen = [look().assumption, element("verdict").textContent, all("li").at(-1).textContent];
        press("End");
        return [seen, all("td").map((cell) => cell.textContent.replace(/\s/g, ""))]"#;
    let (seen, printed) = (
        browse(&page("propagate --encoding minimal", easy), "", script),
        run("propagate --encoding minimal --format json", easy).object(),
    );
    assert_eq!(
        seen[0],
        json!(["r6c4=6", "naked single", "clause 433 434 435 436 437 438 439 440 441"])
    );
    assert_eq!(seen[1], printed["candidates"]);
}

#[test]
#[ignore = "needs chromium"]
fn the_cactus_plot_has_labelled_axes_rising_lines_and_a_legend_without_colour() {
    let script = r#"const rises = (line) => [...line.points].every((point, i, all) => !i || (point.x > all[i - 1].x && point.y <= all[i - 1].y));
        return {
          axes: all(".axis").map((label) => label.textContent),
          lines: all("polyline").map((line) => [line.points.length, rises(line)]),
          legend: all("li").map((item) => item.textContent.trim()),
          styles: new Set(all("li svg").map((sample) => sample.innerHTML)).size,
          rows: all("tr").length,
        }"#;
    let expected = json!({
        "axes": ["Boards finished"],
        "lines": [[40, true], [40, true], [40, true]],
        "legend": (["minimal", "efficient", "extended"].map(|name| format!("{name}, pairwise (40 finished)"))),
        "styles": 3,
        "rows": 4,
    });
    assert_eq!(
        browse(
            &page("compare --timeout 600", include_str!("../../docs/boards/forty.txt")),
            "",
            script
        ),
        expected
    );
}
