// Offers card names for the line being typed. Nothing changes until one is picked.
const COUNT_AND_NAME = /^(\s*(?:SB:\s*)?\d+\s*x?\s+)?(.{2,80})$/i;

// Asking waits for a pause in the typing, since a whole hall may be at it.
const PAUSE_MS = 150;

export function completeNames(box, list, urlFor) {
  let pending;

  function typedName() {
    const caret = box.selectionStart;
    if (caret !== box.selectionEnd || ![undefined, "\n"].includes(box.value[caret])) return "";
    const line = box.value.slice(box.value.lastIndexOf("\n", caret - 1) + 1, caret);
    const name = COUNT_AND_NAME.exec(line)?.[2] ?? "";
    return /^[\d\sx]*$/.test(name) ? "" : name;
  }

  function close() {
    pending?.abort();
    list.hidden = true;
  }

  function offer({ name, local }, typed) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "chip" });
    button.textContent = local === name ? name : `${name} · ${local}`;
    button.addEventListener("click", () => {
      if (typedName() === typed) {
        box.setRangeText(name, box.selectionStart - typed.length, box.selectionStart, "end");
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }
      box.focus();
      close();
    });
    return button;
  }

  async function complete(event) {
    const typed = typedName();
    // Phones compose Latin words too, and those are completed as they are typed.
    const isUnfinished = event.isComposing && /[\u3000-\uffef]/.test(event.data ?? "");
    const isTyped = event.type === "compositionend" || (event.isTrusted && event.inputType !== "insertFromPaste");
    if (!typed || isUnfinished || !isTyped) return close();
    pending?.abort();
    const { signal } = (pending = new AbortController());
    try {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const { cards } = await (await fetch(urlFor(typed), { signal })).json();
      const others = cards.filter((card) => card.name !== typed);
      list.replaceChildren(...others.map((card) => offer(card, typed)));
      list.hidden = others.length === 0;
    } catch {
      if (!signal.aborted) close();
    }
  }

  box.addEventListener("input", complete);
  box.addEventListener("compositionend", (event) => setTimeout(complete, 0, event));
  for (const element of [box, list]) {
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      close();
      box.focus();
    });
  }
}
