"use strict";
const boxes = [...document.querySelectorAll(".box[name]")];
const { storage, filled, forgetful } = document.getElementById("saving").dataset;
let remembers = true;

// A private window, or a browser's policy, may refuse storage to a local file.
function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    remembers = false;
  }
}

function showProgress() {
  const count = boxes.filter((box) => box.value.trim()).length;
  const text = filled.replace("{filled}", count).replace("{total}", boxes.length);
  document.getElementById("progress").textContent = remembers ? text : `${text} ${forgetful}`;
}

function flagIfNoNumber(box) {
  const doubtful = box.matches(".number") && /[^\s\d.,+\-−–eE%/x×*^()']/.test(box.value);
  box.classList.toggle("doubtful", doubtful);
  box.setAttribute("aria-invalid", doubtful);
}

// A spreadsheet would run text that starts like a formula; a signed number is safe.
function cell(text) {
  const safe = /^[=+\-@]/.test(text) && !/^[-+][\d.,eE+\-]*$/.test(text) ? `'${text}` : text;
  return `"${safe.replaceAll('"', '""')}"`;
}

for (const box of boxes) {
  const name = `${storage} ${box.name}`;
  withStorage((store) => (box.value = store.getItem(name) ?? ""));
  flagIfNoNumber(box);
  box.addEventListener("input", () => {
    withStorage((store) => store.setItem(name, box.value));
    flagIfNoNumber(box);
    showProgress();
  });
}
showProgress();

document.getElementById("save").addEventListener("click", () => {
  const lines = boxes.map((box) => `${cell(box.name)},${cell(box.value.trim())}\r\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["question,answer\r\n", ...lines], { type: "text/csv" }));
  link.download = "answers.csv";
  link.click();
});
