/* Filters and sorts the index. It only hides and moves rows, so no text of a finding is ever read as markup. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
const table = /** @type {HTMLTableElement} */ (document.getElementById("findings"));
const grid = /** @type {HTMLTableElement} */ (document.getElementById("releases"));
const rows = [...table.tBodies[0].rows];
const squares = new Map([...grid.tBodies[0].rows].map((row) => [row.dataset.id, row]));
const collator = new Intl.Collator("en", { numeric: true });

/**
 * @param {Element} element
 * @returns {string}
 */
function textOf(element) {
  return (element.textContent ?? "").trim().toLowerCase();
}

/** Shows what the filters allow: of each group the first such finding, or all of them. */
function filter() {
  const choices = new FormData(form);
  const words = String(choices.get("words")).toLowerCase().split(/\s+/);
  const menus = [...form.querySelectorAll("select")].filter((menu) => menu.value);
  /** @type {Set<string>} */
  const groups = new Set();
  for (const row of rows) {
    const [text, group] = [`${textOf(row)} ${row.dataset.words?.toLowerCase()}`, textOf(row.cells[0])];
    const fits = menus.every((menu) => row.dataset[menu.name] === menu.value) && words.every((it) => text.includes(it));
    row.hidden = !fits || (groups.has(group) && !choices.has("every"));
    squares.get(row.dataset.id)?.toggleAttribute("hidden", row.hidden);
    if (fits) groups.add(group);
  }
  form.shown.value = `${rows.filter((row) => !row.hidden).length} shown`;
}

/**
 * Sorts both tables by a column. Empty cells come last.
 * @param {HTMLTableCellElement} heading
 * @param {boolean} isReversed
 */
function sort(heading, isReversed) {
  for (const other of table.rows[0].cells) other.ariaSort = null;
  heading.ariaSort = isReversed ? "descending" : "ascending";
  const keyed = rows.map((row) => ({ row, key: textOf(row.cells[heading.cellIndex]) }));
  keyed.sort((a, b) => Number(!a.key) - Number(!b.key) || collator.compare(a.key, b.key) * (isReversed ? -1 : 1));
  for (const { row } of keyed) {
    table.tBodies[0].append(row);
    grid.tBodies[0].append(squares.get(row.dataset.id) ?? "");
  }
}

/**
 * Sorts by a column, and the other way round the second time. The tab remembers the order.
 * @param {HTMLTableCellElement} heading
 */
function chooseOrder(heading) {
  const isReversed = heading.ariaSort === "ascending";
  sort(heading, isReversed);
  sessionStorage.setItem(location.pathname, JSON.stringify([heading.cellIndex, isReversed]));
}

/** Puts back the order that the reader chose before following a link. */
function restoreOrder() {
  const [column, isReversed] = JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
  const heading = table.rows[0].cells[column];
  if (heading) sort(heading, isReversed);
}

for (const heading of table.rows[0].cells) heading.addEventListener("click", () => chooseOrder(heading));
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
// Going back restores the form, and that fires no input event.
window.addEventListener("pageshow", filter);
filter();
// This comes last, since a browser may deny the storage.
restoreOrder();
