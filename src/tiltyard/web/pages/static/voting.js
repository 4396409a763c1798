// No vote without intent: a choice can be undone for a moment, and a second tap or stray typing casts none.

const UNDO_MS = 3000, DOUBLE_TAP_MS = 500, TYPING_MS = 1000;
let held = null;  // The choice that is about to be sent: its button, its timer and any key that made it.
let typedAt = -Infinity, guardTimer;

// Whatever has just appeared under a finger can't be pressed yet.
function guard() {
  const guarded = document.querySelectorAll("[data-guarded]");
  for (const each of guarded) each.inert = true;
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => guarded.forEach((each) => (each.inert = false)), DOUBLE_TAP_MS);
}

function showHeld(button) {
  const [choices, undoing] = byId("ballot").querySelectorAll(".choices");
  [choices.hidden, undoing.hidden] = [Boolean(button), !button];
  if (byId("skip")) byId("skip").hidden = Boolean(button);
  byId("question").textContent = button ? `You chose: ${button.firstElementChild.textContent}.` : "Which reply is better?";
  for (const each of document.querySelectorAll(".rival")) each.classList.toggle("chosen", each.classList.contains(button?.value));
  byId("question").focus({ preventScroll: true });
  guard();
}

function release() {
  const { button, timer } = held;
  clearTimeout(timer);
  held = null;
  return button;
}

function send() {
  const button = release();
  byId("undo").disabled = true;
  button.form.requestSubmit(button);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("#ballot button");
  if (button?.name === "winner") {
    event.preventDefault();
    if (held) return;
    held = { button, timer: setTimeout(send, UNDO_MS) };
    showHeld(button);
  } else if (held && button?.id === "undo") {
    release();
    showHeld(null);
  } else if (held && button?.id === "confirm") {
    send();
  }
}, true);

// The ballot is still here only if the vote didn't get through.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig.elt !== byId("ballot")) return;
  byId("undo").disabled = false;
  showHeld(null);
});

// Leaving is not an undo.
addEventListener("pagehide", () => {
  if (!held) return;
  const button = release();
  navigator.sendBeacon(button.form.action, new URLSearchParams(new FormData(button.form, button)));
});

// An element's data-key lists the keys that press it. They do nothing in the middle of typing.
document.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = event.key.toLowerCase(), isText = key.length === 1;
  if (event.target.closest("input, textarea, select")) {
    if (isText) typedAt = performance.now();
    return;
  }
  const offered = [...document.querySelectorAll("[data-key]")].filter((each) => !each.closest("[hidden]"));
  const pressed = offered.find((each) => each.dataset.key.split(" ").includes(key));
  if (pressed && performance.now() - typedAt > TYPING_MS && !(pressed.closest("[inert]") && pressed.id !== "undo")) {
    event.preventDefault();
    pressed.click();
    if (held && isText) held.key = event.key;
  } else if (isText && !(key === " " && event.target.closest("button, summary, [role=region]"))) {
    typedAt = performance.now();
    const box = byId("message"), mistaken = held?.key;
    if (mistaken) byId("undo").click();
    if (box && (mistaken || !pressed || !pressed.closest("[inert]"))) {
      box.value += mistaken ?? "";
      box.focus();
    }
  }
});

// The keyboard goes to the question, unless there is no vote to cast or a message is being typed.
function arrive(isNew) {
  guard();
  const box = byId("message"), question = byId("question");
  // In the playground, the newest reply is read from its start.
  if (isNew && !question) [...document.querySelectorAll(".turn.user")].at(-1)?.scrollIntoView();
  else if (isNew) scrollTo(0, 0);
  if (box && (box.value || !(byId("ballot") || box.form.matches("[data-aside]")))) box.focus({ preventScroll: true });
  else question?.focus({ preventScroll: true });
}
arrive(false);
document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  const isThumb = detail.requestConfig?.triggeringEvent?.submitter?.id.startsWith("thumbs");
  if (target.id === "stage" && !isThumb && (byId("question") || byId("message") || target.querySelector("[data-guarded]"))) arrive(true);
});
document.addEventListener("htmx:afterSwap", ({ target }) => target.id === "stage" && guard());
