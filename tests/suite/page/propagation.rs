//! What each step of `propagate` names is what it marks.

use super::*;

/// It has two 3s in row 6, and two in column 6.
const TWO_CLASHES: &str =
    "....9..877..26.......5.3.......1..5....8....14.3..3...3......1.24..3....8.79....4";

/// Gives the disagreements, and whether there were steps of each kind.
const CHECK_EACH_STEP: &str = r#"const verdicts = new Set();
    const faults = atEachStep(250, () => {
      verdicts.add(element("verdict").textContent.replace(/ \d+ .*/, ""));
      return disagreements();
    });
    return { faults: faults.slice(0, 5), verdicts: [...verdicts] }"#;

#[track_caller]
fn assert_agrees(seen: Value, verdict: &str) {
    assert_eq!(seen["faults"], json!([]), "{seen}");
    assert!(seen["verdicts"].as_array().unwrap().contains(&json!(verdict)), "{seen}");
}

#[test]
#[ignore = "needs chromium"]
fn every_step_marks_what_it_names() {
    let thermo = include_str!("../../../docs/boards/thermo.rules");
    for (page, verdict) in [
        (page("propagate --failed-literals", HARD), "✗ it fails"),
        (page("propagate --failed-literals --encoding minimal", HARD), "failed literal"),
        (
            page("propagate --failed-literals --encoding minimal --amo commander", HARD),
            "✗ it fails",
        ),
        (page("propagate", TWO_CLASHES), "✗ Contradiction"),
        (page("propagate --amo sequential", TWO_CLASHES), "✗ Contradiction"),
        (
            page("propagate --rule 'arrow r1c1-r1c3' --rule 'x-sum 8 r9c9-r1c9'", &".".repeat(81)),
            "removes",
        ),
        (page_of("propagate", "killer.rules", KILLER), "unit clause"),
        (page_of("propagate --failed-literals", "thermo.rules", thermo), "removes"),
    ] {
        assert_agrees(browse(&page, "", CHECK_EACH_STEP), verdict);
    }
}

#[test]
#[ignore = "needs firefox-esr"]
fn every_step_marks_what_it_names_in_firefox_too() {
    let page = page("propagate --failed-literals", HARD);
    assert_agrees(browse_in_firefox(&page, CHECK_EACH_STEP), "✗ it fails");
}

#[test]
#[ignore = "needs chromium"]
fn a_clash_is_named_where_it_is_marked() {
    let script = r#"press("End"); return [look().marked, element("rule").textContent, element("sentence").textContent]"#;
    let seen = browse(&page("propagate", TWO_CLASHES), "", script);
    assert_eq!(
        (&seen[0], &seen[1]),
        (&json!(["r3c6", "r6c6"]), &json!("column 6 has 3 at most once"))
    );
    assert!(seen[2].as_str().unwrap().contains("column 6 has 3 twice, at r3c6 and r6c6"), "{seen}");
}

#[test]
#[ignore = "needs chromium"]
fn no_step_hides_a_given() {
    let script = r#"return [...new Set(atEachStep(250, () => [all("td .given").length]))]"#;
    let page = page("propagate --failed-literals --encoding minimal", HARD);
    assert_eq!(browse(&page, "", script), json!([HARD.matches(char::is_numeric).count()]));
}

#[test]
#[ignore = "needs chromium"]
fn a_cell_that_is_forced_twice_shows_both_digits() {
    let options =
        "propagate --size 4 --encoding minimal --rule 'clause r1c1=1' --rule 'clause r1c1=2'";
    let script = r#"press("End"); return all("td b").map((digit) => digit.parentNode.id + digit.textContent)"#;
    let seen = browse(&page(options, &".".repeat(16)), "", script);
    assert_eq!(seen, json!(["r1c11", "r1c12"]));
}

#[test]
#[ignore = "needs chromium"]
fn a_placed_digit_has_left_its_row_and_column_by_the_same_step() {
    let script = r#"return atEachStep(250, (step) => all("td .placed").flatMap((digit) => {
          const [, row, column] = digit.parentNode.id.match(/(r\d+)(c\d+)/);
          const left = all(`td:is([id^="${row}c"], [id$="${column}"]) .candidate`);
          return [left.filter((other) => other.textContent === digit.textContent).length];
        }))"#;
    let easy = include_str!("../../../docs/boards/easy.txt");
    assert_eq!(browse(&page("propagate", easy), "", script), json!(vec![0; 57]));
}

#[test]
#[ignore = "needs chromium"]
fn the_page_has_the_clause_and_the_candidates_that_are_printed() {
    let easy = include_str!("../../../docs/boards/easy.txt");
    let script = r#"element("next").click();
        const seen = ["heading", "verdict", "numbers"].map((id) => element(id).textContent);
        press("End");
        return [seen, all("td").map((cell) => cell.textContent)]"#;
    let seen = browse(&page("propagate --encoding minimal", easy), "", script);
    let printed = run("propagate --encoding minimal --format json", easy).object();
    assert_eq!(
        seen[0],
        json!(["r6c4=6", "naked single", "clause 433 434 435 436 437 438 439 440 441"])
    );
    assert_eq!(seen[1], printed["candidates"]);
}

#[test]
#[ignore = "needs chromium"]
fn candidates_of_two_figures_stand_apart_or_give_way() {
    let script = r#"const lists = all("td small:not(.crowded)").map((list) => [...list.querySelectorAll(".candidate")]);
        const gaps = lists.flatMap((list) => list.slice(1).map((digit, before) => {
          const [left, right] = [list[before], digit].map((one) => one.getBoundingClientRect());
          return left.top === right.top ? right.left - left.right : Infinity;
        }));
        const crowded = all("td:has(.crowded)")[0];
        crowded?.click();
        return [lists.some((list) => list.length > 1), Math.min(...gaps) >= 3, !crowded || element("cell").textContent.includes("candidates")]"#;
    let page = page("propagate --size 16 --board 1", SIXTEEN);
    for screen in [LAPTOP, PHONE] {
        assert_eq!(browse_in_frame(&page, screen, Theme::Light, script), json!([true, true, true]));
    }
}
