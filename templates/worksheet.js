"use strict";
const boxes = [...document.querySelectorAll(".box[name]")];
const page = JSON.parse(document.getElementById("saving").dataset.page);
const NUMBER = new RegExp(`^(?:${page.number})$`);
let remembers = true;
let unsaved = false;

function phrase(name, values = {}) {
  return page.words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

function say(name, values) {
  document.getElementById("message").textContent = name ? phrase(name, values) : "";
}

// What is shown

// The same steps as `normalized` in classroom/numbers.py.
function isNumber(text) {
  const plain = text.replace(/10(?=[⁻⁺⁰¹²³⁴-⁹])/g, "10^").normalize("NFKC").replace(/[−–‐]/g, "-").replaceAll("’", "'");
  const tidy = plain.toLowerCase().replace(/\s+/g, " ").trim();
  return tidy.length <= page.longestNumber && NUMBER.test(tidy);
}

function problemWith(box) {
  const text = box.value.trim();
  if (text.length > page.longestAnswer) return "too_long";
  const figure = box.matches(".probability") ? text.replace(/^</, "") : text;
  return text && box.matches(".number") && !isNumber(figure) ? "not_a_number" : null;
}

function fill(box, text) {
  // A file that was typed by hand may say "b" or "yes" in its own way, which the marker reads and a list would drop.
  if (box.options && ![...box.options].some((option) => option.value === text)) box.add(new Option(text, text));
  if (box.value !== text) box.value = text;
}

function show(box) {
  box.setAttribute("aria-invalid", problemWith(box) !== null);
  if (box.matches("textarea")) {
    // A textarea prints only the lines in view, so its twin is printed in its place.
    box.nextElementSibling.textContent = box.value;
  }
}

function showProgress() {
  const filled = boxes.filter((box) => box.value.trim()).length;
  const text = phrase("filled", { filled, total: boxes.length });
  document.getElementById("progress").textContent = remembers ? text : `${text} ${phrase("forgetful")}`;
}

// The browser's store, which holds each box apart and is the truth for every tab

// A private window, or a browser's policy, may refuse storage to a local file.
function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    remembers = false;
  }
}

function write(box, text) {
  fill(box, text);
  const name = `${page.storage} ${box.name}`;
  withStorage((store) => (text ? store.setItem(name, text) : store.removeItem(name)));
  unsaved = true;
  show(box);
  showProgress();
}

function restore() {
  for (const box of remembers ? boxes : []) {
    withStorage((store) => fill(box, store.getItem(`${page.storage} ${box.name}`) ?? ""));
    show(box);
  }
  showProgress();
}

// Pasting a matrix

function paste(event) {
  const lines = event.clipboardData.getData("text/plain").split(/\r\n?|\n/).filter((line) => line.trim());
  // R and Python print a matrix with spaces. On a single line, a space may group thousands.
  const gap = lines.some((line) => line.includes("\t")) || lines.length < 2 ? "\t" : /\s+/;
  let cells = lines.map((line) => (gap === "\t" ? line : line.trim()).split(gap));
  if (cells.flat().length < 2) return;
  event.preventDefault();
  const grid = [];
  for (const box of event.target.closest(".boxes").querySelectorAll(".number")) {
    (grid[box.dataset.row] ??= [])[box.dataset.column] = box;
  }
  if (cells.length === 1 && grid[0].length === 1) cells = cells[0].map((cell) => [cell]);
  const [rows, columns] = [cells.length, Math.max(...cells.map((row) => row.length))];
  const whole = rows === grid.length && columns === grid[0].length;
  const [top, left] = whole ? [0, 0] : [event.target.dataset.row, event.target.dataset.column].map(Number);
  if (top + rows > grid.length || left + columns > grid[0].length) {
    say("misfit", { rows, columns });
    return;
  }
  cells.forEach((row, i) => row.forEach((text, j) => write(grid[top + i][left + j], text.trim())));
  say(null);
}

// The file

// A spreadsheet would run text that starts like a formula; a signed number is safe.
function cell(text) {
  const safe = /^[=+\-@]/.test(text) && !/^[-+][\d.,eE+\-]*$/.test(text) ? `'${text}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

function save() {
  restore();
  const rows = [...boxes.map((box) => [box.name, box.value.trim()]), ["id", page.id]];
  const lines = rows.map((row) => `${row.map(cell).join(",")}\r\n`);
  const link = document.createElement("a");
  // Excel reads UTF-8 only after a byte-order mark.
  link.href = URL.createObjectURL(new Blob(["\ufeffquestion,answer\r\n", ...lines], { type: "text/csv" }));
  link.download = page.file;
  link.click();
  unsaved = false;
  say("saved", { file: page.file, time: new Date().toLocaleTimeString(document.documentElement.lang) });
}

function parse(text) {
  const separator = text.match(/[,;\t]/)?.[0] ?? ",";
  const field = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "g");
  const rows = [[]];
  for (const [, quoted, bare, end] of text.matchAll(field)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? bare).replace(/^'(?=[-+=@\d])/, ""));
    if (end !== separator) rows.push([]);
  }
  return new Map(rows.map(([name, answer]) => [name, answer?.replaceAll("\r\n", "\n")]));
}

async function load(file) {
  const bytes = await file.arrayBuffer();
  const unicode = new TextDecoder().decode(bytes);
  const answers = parse(unicode.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : unicode);
  const found = boxes.filter((box) => answers.get(box.name));
  const owner = answers.get("id") ?? page.id;
  restore();
  const replaced = found.filter((box) => box.value.trim() && box.value.trim() !== answers.get(box.name));
  if (!found.length) {
    say("nothing_loaded", { file: file.name });
  } else if (owner.replace(/^0+/, "") !== page.id.replace(/^0+/, "")) {
    say("not_yours", { file: file.name });
  } else if (!replaced.length || confirm(phrase("replace", { number: replaced.length }))) {
    for (const box of found) write(box, answers.get(box.name));
    say("loaded", { file: file.name, number: found.length });
  }
}

function clear() {
  if (!confirm(phrase("confirm_clear"))) return;
  for (const box of boxes) write(box, "");
  unsaved = false;
  say("cleared");
}

// A phone's number pad may have no minus key.
function changeSign() {
  const box = document.activeElement;
  if (box.matches(".number")) write(box, /^[-−]/.test(box.value) ? box.value.slice(1) : `-${box.value}`);
}

for (const box of boxes) {
  box.addEventListener("input", () => {
    write(box, box.value);
    say(problemWith(box) === "too_long" ? "too_long" : null, { most: page.longestAnswer });
  });
  box.addEventListener("change", () => say(problemWith(box), { most: page.longestAnswer, text: box.value }));
  box.addEventListener("focus", restore);
  if (box.matches(".number")) box.addEventListener("paste", paste);
}
const chooser = document.getElementById("file");
chooser.addEventListener("change", () => chooser.files[0] && load(chooser.files[0]).finally(() => (chooser.value = "")));
document.getElementById("load").addEventListener("click", () => chooser.click());
document.getElementById("save").addEventListener("click", save);
document.getElementById("clear").addEventListener("click", clear);
document.getElementById("sign").addEventListener("click", changeSign);
// The box must keep the focus, or the phone's keyboard would close.
document.getElementById("sign").addEventListener("mousedown", (event) => event.preventDefault());
for (const event of ["storage", "focus", "pageshow"]) window.addEventListener(event, restore);
window.addEventListener("beforeunload", (event) => !remembers && unsaved && event.preventDefault());
restore();
