// Keys and clicks, turned into the names of actions.

// By the key's place, so that they work while a Chinese or Korean input method is on.
const KEYS = {
  KeyR: "review", KeyC: "confirm", KeyX: "reject", KeyF: "fell", KeyN: "next", Space: "next", KeyP: "previous",
  KeyA: "add", KeyZ: "undo", KeyH: "marks", Digit0: "fit", Numpad0: "fit", Enter: "enter", NumpadEnter: "enter",
  Escape: "close", Slash: "search", KeyG: "grid", KeyD: "area",
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { Equal: 1, NumpadAdd: 1, Minus: -1, NumpadSubtract: -1 };
const TYPING = "[type=search], select";

const releaseFocus = () => document.activeElement.matches(TYPING) || document.activeElement.blur();

/** Calls `act(name, value, again)`. `again` is true for the second click of a double click. */
export function listen(act) {
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (event.altKey || ((event.ctrlKey || event.metaKey) && code !== "KeyZ")) return;
    if (target.matches(TYPING)) return code === "Escape" && target.blur();
    if (target.matches("button, a, input, summary") && /^(Space|Enter|Arrow)/.test(code)) return;
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    if (code in ARROWS) act("pan", [...ARROWS[code], event.shiftKey]);
    else if (code in ZOOMS) act("zoom", ZOOMS[code]);
    else if (!digit && !(code in KEYS)) return;
    else if (!event.repeat) digit ? act("stage", digit - 1) : act(KEYS[code]);
    event.preventDefault();
  });

  // On the way down, since Leaflet's own buttons stop a click.
  addEventListener("click", ({ target, detail }) => {
    const button = target.closest("[data-action]");
    if (button) act(button.dataset.action, button.dataset.value ?? Number(button.dataset.index), detail > 1);
    // After a click of the mouse, Enter, Space and the arrows belong to the review again.
    if (!detail || target.matches(TYPING)) return;
    releaseFocus();
    setTimeout(releaseFocus); // a label gives its input the focus only after the click
  }, { capture: true });
}
