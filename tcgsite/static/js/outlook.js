// @ts-check
// Removes the validator's outlook once the list, its format or its date is no longer the one that it describes.

const DESCRIBED_FIELDS = ["decklist", "format", "date", "pool"];

const outlook = /** @type {HTMLElement} */ (document.getElementById("outlook"));
const form = /** @type {HTMLFormElement} */ (outlook.closest("form"));
const described = currentInput();

/** @returns {string} */
function currentInput() {
  const values = new FormData(form);
  return JSON.stringify(DESCRIBED_FIELDS.map((name) => values.get(name)));
}

function removeIfOutdated() {
  if (currentInput() !== described) {
    outlook.remove();
  }
}

form.addEventListener("input", removeIfOutdated);
// A repair or a file changes the text without an input event, but it always brings a new report.
new MutationObserver(removeIfOutdated).observe(form, { childList: true, subtree: true });
