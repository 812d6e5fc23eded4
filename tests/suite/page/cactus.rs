//! The page of `compare`.

use super::*;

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
            &page("compare --timeout 600", include_str!("../../../docs/boards/forty.txt")),
            "",
            script
        ),
        expected
    );
}

#[test]
#[ignore = "needs chromium"]
fn many_rows_are_told_apart_and_a_phone_shows_every_figure() {
    let script = r#"const lines = all("figure").map((figure) => [...figure.querySelectorAll(".series")]);
        const differ = (look) => lines.every((own) => new Set(own.map(look)).size === own.length);
        const isWhole = (cell) => {
          const box = cell.getBoundingClientRect();
          return box.width > 0 && box.right <= innerWidth && cell.scrollWidth <= cell.clientWidth;
        };
        return {
          lines: lines.flat().length,
          colours: differ((line) => getComputedStyle(line).color),
          markers: differ((line) => line.querySelector(".marker").getAttribute("d")),
          limits: all("figure .limit").length === lines.length,
          figures: all("td").every(isWhole) && document.documentElement.scrollWidth <= innerWidth,
          first: all("tbody tr:first-child .result").map((cell) => cell.dataset.heading),
          isBestNamed: element("verdict").textContent.includes(all("tbody th")[0].textContent),
          input: element("input").textContent.split(". ").slice(0, 2),
        }"#;
    let options = "compare --amo pairwise,sequential,commander,product,bitwise --timeout 600";
    let page = page_of(options, "two.txt", &format!("{PUZZLE}\n{SOLUTION}\n"));
    let expected = json!({
        "lines": 15, "colours": true, "markers": true, "limits": true, "figures": true,
        "first": ["seconds", "time-outs"],
        "isBestNamed": true,
        "input": ["The input is 2 boards of 9x9 from two.txt", "Each row had 600 s for each board"],
    });
    for (screen, theme) in [(PHONE, Theme::Dark), (LAPTOP, Theme::Light)] {
        assert_eq!(browse_in_frame(&page, screen, theme, script), expected);
    }
}
