// Helpers for using a page as a lecturer would.
const element = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const ids = (selector) => all(selector).map((cell) => cell.id);
const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));
// Returns whether the browser's own action would follow.
const press = (key, target = document.body) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
const look = () => ({
  step: Number(element("slider").value),
  heading: element("heading").textContent,
  marked: ids("td.marked"),
  digits: all("td b").map((digit) => digit.textContent).join(""),
  play: element("play").textContent,
});

// Calls `visit` at each step, up to a limit, and gathers what it returns.
function atEachStep(most, visit) {
  const seen = [];
  for (let step = 0; step <= Math.min(most, element("slider").max); step++) {
    seen.push(...visit(step));
    element("next").click();
  }
  return seen;
}

// Each way in which the words of the present step and the marks on the board disagree.
function disagreements() {
  const faults = [];
  const text = (id) => element(id).textContent;
  const expectSame = (what, said, shown) => {
    const [one, other] = [said, shown].map((list) => [...new Set(list)].sort().join(" "));
    if (one !== other) faults.push(`step ${look().step}, ${what}: says "${one}", shows "${other}"`);
  };
  const drawn = (selector) => all(`td :is(${selector})`).map((digit) => `${digit.closest("td").id}=${digit.textContent}`);
  // "r1c1≠7,8" is r1c1=7 and r1c1=8.
  const negated = (words) => [...words.matchAll(/(r\d+c\d+)≠(\d+(?:,\d+)*)/g)].flatMap(([, cell, list]) => list.split(",").map((digit) => `${cell}=${digit}`));

  const literals = all("#literals > *").map((literal) => literal.textContent);
  const aboutOneCell = literals.map((words) => words.match(/^(r\d+c\d+)[=≠]|^\[(r\d+c\d+) is at/)).filter(Boolean);
  expectSame("the clause's cells", aboutOneCell.map((match) => match[1] ?? match[2]), ids("td.marked"));
  expectSame("bare numbers", literals.filter((words) => /^-?\d+$/.test(words)), []);

  const [, unit, number] = text("rule").match(/^(row|column) (\d+)/) ?? [];
  if (unit) expectSame("the unit", ids(unit === "row" ? `td[id^="r${number}c"]` : `td[id$="c${number}"]`), ids("td.shaded"));

  const isSupposed = text("heading").startsWith("Suppose");
  const own = text("heading").match(/^(?:Suppose )?(r\d+c\d+)([=≠])(\d+)$/);
  const isLiteral = own || text("heading").includes("[");
  const named = isLiteral ? text("heading").match(/r\d+c\d+(?=[=≠])|(?<=\[)r\d+c\d+(?= is at)/g) : null;
  expectSame("the focus", named ?? [], ids("td.focus"));
  expectSame("the digit", own?.[2] === "=" ? [`${own[1]}=${own[3]}`] : [], drawn(isSupposed ? ".supposed" : ".placed"));
  const removals = isSupposed ? text("notes") : text("sentence").replace(/^In the step before.*? false\./, "");
  expectSame("the removals", negated(`${text("heading")} ${removals}`), drawn(isSupposed ? ".excluded" : ".removed"));
  expectSame("what follows", [...text("notes").matchAll(/\(\d+\) (r\d+c\d+=\d+)/g)].map((match) => match[1]), drawn(".implied"));

  // Every literal but the forced one is false on the board as it is drawn.
  const [held, open] = [drawn("b"), drawn(".candidate")];
  const isNotFalse = (words) => {
    const placement = words.replace("≠", "=");
    return placement === words ? held.includes(words) || open.includes(words) : !held.includes(placement);
  };
  const others = all("#literals > span").map((literal) => literal.textContent).filter((words) => words.startsWith("r"));
  expectSame("literals that should be false", others.filter(isNotFalse), []);
  return faults;
}

// Character codes pass through a dumped document unescaped.
const encoded = (seen) => [...JSON.stringify(seen)].map((symbol) => symbol.codePointAt(0)).join(" ");
