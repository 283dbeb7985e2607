const takesKeys = `#targets :is(input, textarea):not([readonly]), #f-try,
  #includes :is([name$=".request.url"], [name$=".when.field"], [name$=".changes_with"])`;
let chosenID;

// target is the field that a clicked key fills: the last one that had the focus, or else the first that is empty.
// Formats takes only paths that are already mapped, so it must be chosen.
function target() {
  const fields = [...document.querySelectorAll("#targets :is(input, textarea):not([readonly], #f-mapping-formats)")];
  return document.getElementById(chosenID) ?? fields.find((field) => !field.value) ?? fields[0];
}

function showTarget() {
  const name = document.getElementById("target-name");
  if (!name) return;
  const field = target();
  name.textContent = field.labels[0].textContent.replace(" (optional)", "");
  document.querySelector(".target")?.classList.remove("target");
  field.classList.add("target");
}

addEventListener("focusin", ({ target: field }) => {
  if (field.matches(takesKeys)) chosenID = field.id;
  showTarget();
});

// lineFor is what a clicked key writes in a field.
function lineFor(field, { path, name }) {
  const lines = field.value.split("\n").map((line) => line.trim());
  if (field.name === "mapping.formats") return lines.find((line) => line.startsWith(`${path}:`)) ?? `${path}: text`;
  if (field.name !== "mapping.fields") return path;
  const isTaken = (candidate) => lines.some((line) => line.startsWith(`${candidate}:`) && line !== `${candidate}: ${path}`);
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}_${number}`;
  return `${free}: ${path}`;
}

addEventListener("click", (event) => {
  const key = event.target.closest("[data-path]");
  if (!key) return;
  const field = target();
  const line = lineFor(field, key.dataset);
  if (field.matches("textarea")) {
    const others = field.value.split("\n").filter((other) => other.trim() && other !== line);
    field.value = [...others, line].join("\n");
  } else if (field.name.endsWith(".request.url")) {
    // At the very start, a key can only be a whole link.
    const braces = field.selectionStart === 0 ? `{+${line}}` : `{${line}}`;
    field.setRangeText(braces, field.selectionStart, field.selectionEnd, "end");
  } else {
    field.value = line;
  }
  field.dispatchEvent(new Event("input", { bubbles: true }));
  showTarget();
});

// Tab would pass through every other field on the way to the keys, so Alt+K goes straight to them, and Escape comes back.
addEventListener("keydown", (event) => {
  if (event.altKey && event.code === "KeyK" && event.target.closest("[data-live]")) {
    event.preventDefault();
    document.querySelector("[data-path]")?.focus();
  } else if (event.key === "Escape" && event.target.matches("[data-path]")) {
    target().focus();
  }
});

showTarget();
