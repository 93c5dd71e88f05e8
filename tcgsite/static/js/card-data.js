// Follows the card data while more is expected, and announces "card-data-changed" on the document.
(() => {
  const box = document.getElementById("card-data");
  const PAUSES = { running: 2000, waiting: 10_000 };
  const version = () => box.querySelector("[data-version]").dataset.version;

  async function refresh() {
    const before = version();
    try {
      const answer = document.hidden ? null : await fetch(box.dataset.url);
      if (answer?.ok) box.innerHTML = await answer.text();
    } catch {
      // The site may be restarting; ask again.
    }
    if (version() !== before) document.dispatchEvent(new Event("card-data-changed"));
    wait();
  }

  function wait() {
    const state = Object.keys(PAUSES).find((name) => box.querySelector(`[data-${name}]`));
    if (state) setTimeout(refresh, PAUSES[state]);
  }

  wait();
})();
