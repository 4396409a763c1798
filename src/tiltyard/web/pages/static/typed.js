// Nothing typed is lost. The fields of a form with data-keep outlast a reload, Back and errors, until it is sent.

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const keyOf = (field) => [field.form.id, field.name, isTick(field) ? field.value : ""].join(" ");
const fieldsOf = (form) => [...form.elements].filter((each) => each.name && !/password|file|hidden|submit/.test(each.type));
const address = () => `typed ${location.pathname}${location.search}`;

let typed = JSON.parse(sessionStorage.getItem(address()) ?? "{}");
let beingSent = "";  // A chat's message, which leaves its box so that the next can be typed.

function remember(form) {
  for (const field of fieldsOf(form)) typed[keyOf(field)] = isTick(field) ? field.checked : field.value;
  if (beingSent) typed["chat message "] = withUnsent(byId("message").value);
  store();
}

function forget(form) {
  for (const field of fieldsOf(form)) delete typed[keyOf(field)];
  store();
}

function store() {
  try {
    sessionStorage.setItem(address(), JSON.stringify(typed));
  } catch {
    // Too much to keep. It is still on the page.
  }
}

function restore() {
  for (const field of [...document.querySelectorAll("form[data-keep]")].flatMap(fieldsOf)) {
    const property = isTick(field) ? "checked" : "value", value = typed[keyOf(field)];
    if (value === undefined || value === field[property]) continue;
    field[property] = value;
    if (value) unfoldTo(field);
  }
}

const withUnsent = (since) => [beingSent, since].filter(Boolean).join("\n");

// A draft that was submitted comes back with Back, and not on a fresh visit.
if (typed.wasSent && performance.getEntriesByType("navigation")[0]?.type === "navigate") typed = {};
delete typed.wasSent;
store();
restore();

document.addEventListener("input", ({ target }) => target.form?.matches("[data-keep]") && remember(target.form));

document.addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (event.target.id !== "message" || !isEnter) return;
  event.preventDefault();
  if (!byId("stage").matches(".htmx-request")) byId("send").click();
});

document.addEventListener("click", (event) => {
  if (event.target.id === "send" && !byId("message").value.trim()) event.preventDefault();
}, true);

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.triggeringEvent?.submitter?.id !== "send") return;
  const box = byId("message"), shown = Object.assign(document.createElement("p"), { id: "being-sent" });
  [beingSent, box.value] = [box.value, ""];
  shown.className = "turn user exact";
  shown.textContent = beingSent;
  box.labels[0].before(shown);
  box.focus();
});

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, elt: form } }) => {
  if (!form.matches?.("form[data-keep]")) return;
  if (xhr.getResponseHeader("HX-Redirect") && form.dataset.keep === "until-left") {
    typed.wasSent = true;
    store();
  } else if (xhr.getResponseHeader("HX-Redirect") || (isOurs(xhr) && !xhr.getResponseHeader("HX-Retarget") && xhr.status !== 401)) {
    beingSent = "";
    forget(form);
  }
});

// It was not delivered, so it goes back into its box.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!beingSent || detail.requestConfig.triggeringEvent?.submitter?.id !== "send") return;
  [byId("message").value, beingSent] = [withUnsent(byId("message").value), ""];
  byId("being-sent")?.remove();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "stage") return;
  restore();
  for (const form of document.querySelectorAll("#chat, form[data-keep=until-left]")) remember(form);
});
