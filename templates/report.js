"use strict";
(() => {
  // Mark what is wider than its box, so that screen.css can say that it scrolls.
  const { hint } = document.currentScript.dataset;
  const watcher = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth + 1) target.dataset.cut = hint;
      else delete target.dataset.cut;
    }
  });
  document.querySelectorAll(".part, .panels, .equations, .own pre, .own table").forEach((box) => watcher.observe(box));

  // A user's template may leave the contents out.
  if (!document.getElementById("contents")) document.querySelectorAll("section > .back").forEach((a) => a.remove());

  // A spreadsheet reads a real minus sign or a star as text, and (0.5) as negative. So tables are copied with bare
  // numbers, in the decimal mark of this computer.
  const NUMERIC = "table.ruled, .matrix table";
  const decimal = (1.5).toLocaleString().includes(",") ? "," : ".";
  const within = (node, selector) => (node.closest ? node : node.parentElement).closest(selector);
  const numbersOf = (cell) => cell.dataset.number?.replaceAll(".", decimal).split(" ");

  function plainText(cell) {
    const text = cell.querySelector("svg") ? "" : cell.textContent.replace(/\s+/g, " ").trim();
    // A name such as "=A1" or "-x" would be run as a formula.
    return /^[=+\-@"]/.test(text) && !/^[-+][\d.,]+$/.test(text) ? `'${text}` : text;
  }

  // Every row gets a cell for each column, and the ends of an interval take a row each.
  function simplify(table) {
    const plain = document.createElement("table");
    for (const row of table.querySelectorAll("tr")) {
      const cells = [...row.cells].flatMap((cell) => [
        numbersOf(cell) ?? [plainText(cell)],
        ...Array(cell.colSpan - 1).fill([]),
      ]);
      for (let end = 0; cells.some((texts) => end < texts.length); end++) {
        const line = plain.insertRow();
        for (const texts of cells) line.insertCell().textContent = texts[end] ?? "";
      }
    }
    return plain;
  }

  // What is selected, widened to whole rows so that no column slips.
  function selectedRows(range) {
    const [first, last] = [range.startContainer, range.endContainer].map((node) => within(node, "tr"));
    if (first) range.setStartBefore(first);
    if (last) range.setEndAfter(last);
    const table = within(range.commonAncestorContainer, "table");
    const copy = document.createElement("div");
    (table ? copy.appendChild(table.cloneNode()) : copy).append(range.cloneContents());
    return copy;
  }

  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (selection.isCollapsed) return;
    const range = selection.getRangeAt(0).cloneRange();
    if (![...document.querySelectorAll(NUMERIC)].some((table) => range.intersectsNode(table))) return;
    const cell = within(range.startContainer, "td, th");
    if (cell && selection.toString().trim().length <= cell.textContent.trim().length) {
      if (!numbersOf(cell) || selection.toString().trim() !== cell.textContent.trim()) return;
      event.clipboardData.setData("text/plain", numbersOf(cell).join("\n"));
    } else {
      const copy = selectedRows(range);
      copy.querySelectorAll(".size, .back").forEach((extra) => extra.remove());
      copy.querySelectorAll("table:not(.facts)").forEach((table) => table.replaceWith(simplify(table)));
      copy.querySelectorAll(".equation, .matrix").forEach((box) => box.removeAttribute("class"));
      event.clipboardData.setData("text/html", copy.innerHTML);
      // innerText parts cells with tabs only while they are laid out.
      document.body.append(copy);
      event.clipboardData.setData("text/plain", copy.innerText);
      copy.remove();
    }
    event.preventDefault();
  });
})();
