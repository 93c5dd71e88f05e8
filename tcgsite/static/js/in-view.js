// Keeps what stands under a text box, the names and the verdict, above the keyboard and the menu while someone types.

// Enough for a row of names and a verdict on two lines, so that the page does not jump when they come.
const UNDER_THE_BOX = 128;
const SMALLEST_BOX = 96;

export function keepInView(box) {
  function fit() {
    if (document.activeElement !== box || visualViewport.scale > 1.05) return;
    const menus = [...document.querySelectorAll(".thumb-bar")].filter((menu) => menu.offsetHeight && getComputedStyle(menu).position === "fixed");
    const bottom = Math.min(visualViewport.offsetTop + visualViewport.height, ...menus.map((menu) => menu.getBoundingClientRect().top));
    box.style.setProperty("--room", `${Math.max(SMALLEST_BOX, bottom - visualViewport.offsetTop - UNDER_THE_BOX - 8)}px`);
    const hidden = box.getBoundingClientRect().bottom + UNDER_THE_BOX - bottom;
    if (hidden > 0) scrollBy(0, hidden);
  }

  box.addEventListener("input", fit);
  visualViewport.addEventListener("resize", () => {
    box.style.removeProperty("--room");
    fit();
  });
}
