import { fetchPage } from "./page.js";

const typingPauseMilliseconds = 150;
const form = document.getElementById("search");
let typingTimer;
let latestSearch;

// address is that of the page which the form asks for, without its empty fields.
function address() {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim() !== "")).toString();
  return form.getAttribute("action") + (query && `?${query}`);
}

// showAnswer replaces the parts that a search decides. What is being typed is not among them.
function showAnswer(page) {
  const focusedID = document.activeElement.id;
  for (const part of document.querySelectorAll("[data-search-part]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh.isEqualNode(part)) part.replaceWith(fresh);
  }
  // A screen reader announces a change of its text, but not a new element.
  document.getElementById("total").textContent = page.getElementById("total").textContent;
  if (document.activeElement === document.body) document.getElementById(focusedID)?.focus({ preventScroll: true });
}

// search shows the form's results. A later search cancels it, so an old answer never replaces a new one.
async function search() {
  const { signal } = latestSearch;
  const url = address();
  const condition = document.getElementById("condition");
  const sentCondition = condition.value;
  const answer = await fetchPage(url, { signal, headers: { "Pagewalk-Typing": "1" } }).catch(() => null);
  if (signal.aborted) return;
  if (answer?.page.getElementById("signin")) return location.assign(url);

  const answered = Boolean(answer?.page.getElementById("search"));
  Object.assign(document.getElementById("search-offline"), { hidden: answered, role: answered ? null : "alert" });
  document.getElementById("finding").ariaBusy = null;
  if (!answered) return;
  if (answer.response.ok) {
    // The condition has a chip of its own now.
    if (condition.value === sentCondition) condition.value = "";
  } else if (sentCondition) {
    // One that was refused stays in its field, to be mended.
    answer.page.getElementById("narrowings").replaceWith(document.getElementById("narrowings").cloneNode(true));
  }
  showAnswer(answer.page);
  history.replaceState(null, "", url);
}

function searchAfter(milliseconds) {
  clearTimeout(typingTimer);
  latestSearch?.abort();
  latestSearch = new AbortController();
  document.getElementById("finding").ariaBusy = "true";
  typingTimer = setTimeout(search, milliseconds);
}

// A further source waits for its button, since an arrow key would add each one that it passed.
const searchesAtOnce = (field) => field.form === form && field.id !== "also";

if (form) {
  addEventListener("input", ({ target }) => {
    // Half a condition is no condition, so that field waits for Enter or for the focus to leave.
    if (searchesAtOnce(target) && target.id !== "condition") searchAfter(typingPauseMilliseconds);
  });
  addEventListener("change", ({ target }) => {
    if (searchesAtOnce(target) && target.id !== "q") searchAfter(0);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    searchAfter(0);
  });

  // On a narrow screen the filters are folded away, so that the results come first, unless one is in use.
  const wide = matchMedia("(width >= 62rem)");
  const foldFilters = () => {
    for (const details of document.querySelectorAll("[data-open-if-wide]")) {
      details.open = wide.matches || [...details.querySelectorAll("input, select")].some((field) => field.value);
    }
  };
  wide.addEventListener("change", foldFilters);
  foldFilters();
}
