// Conveniences only: every page works without scripts.

const byId = (id) => document.getElementById(id);
const isOurs = (xhr) => xhr.status === 204 || xhr.getResponseHeader("X-Tiltyard-Page") !== null;

function sayUnreachable() {
  const callout = Object.assign(document.createElement("p"), { className: "callout bad" });
  callout.textContent = "The server didn't answer. Nothing is lost, so please try again.";
  byId("notice").replaceChildren(callout);
}
const clearNotice = () => byId("notice").replaceChildren();

document.addEventListener("htmx:sendError", sayUnreachable);
document.addEventListener("input", clearNotice);
document.addEventListener("htmx:beforeRequest", ({ detail }) => detail.boosted && clearNotice());

// What was unfolded or scrolled stays so when the page's content is replaced.
let wasOpen = [], logTop = null;
document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, requestConfig } = event.detail;
  if (!isOurs(xhr)) {
    event.preventDefault();
    sayUnreachable();
  } else if (requestConfig.verb === "get" && !requestConfig.boosted && xhr.status < 400) {
    clearNotice();
  }
  wasOpen = [...document.querySelectorAll("details[id][open]")].map((each) => each.id);
  // The log is laid out from its end, so that it opens there.
  const log = byId("log");
  logTop = log?.scrollTop < -8 ? log.scrollHeight + log.scrollTop : null;
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  for (const id of wasOpen) byId(id)?.setAttribute("open", "");
  if (logTop !== null && byId("log")) byId("log").scrollTop = logTop - byId("log").scrollHeight;
  const usual = target.querySelector?.("[data-placeholders]")?.dataset.placeholders ?? "{}";
  for (const [name, value] of Object.entries(JSON.parse(usual))) {
    byId(`generation_params-${name}`).placeholder = JSON.stringify(value);
  }
  const mistake = target.id === "stage" && target.querySelector(".error > p");
  if (mistake) unfoldTo(mistake).scrollIntoView({ block: "center" });
});

function unfoldTo(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  return element;
}

// A preset fills in the templates, and editing one makes them your own. Those come back if you choose them again.
document.addEventListener("input", ({ target }) => {
  const format = target.form?.elements.formatter;
  if (!format) return;
  const templates = [...target.form.querySelectorAll("[name^='formatter.']")];
  const own = format.querySelector("[value=own]"), property = (input) => (input.type === "checkbox" ? "checked" : "value");
  if (templates.includes(target)) format.value = "own";
  if (target !== format) return;
  const shown = JSON.stringify(Object.fromEntries(templates.map((each) => [each.name, each[property(each)]])));
  if (format.dataset.was === "own") own.dataset.fills = shown;
  for (const [name, value] of Object.entries(JSON.parse(format.selectedOptions[0].dataset.fills ?? "{}"))) {
    target.form.elements[name][property(target.form.elements[name])] = value;
  }
}, true);
const noteFormat = () => byId("formatter") && (byId("formatter").dataset.was = byId("formatter").value);
for (const moment of ["input", "htmx:load"]) document.addEventListener(moment, noteFormat);
