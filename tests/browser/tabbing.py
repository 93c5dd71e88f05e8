_WATCH = """() => {
  const controls = "main :is(a[href], button, input, select, textarea, summary)";
  const shown = [...document.querySelectorAll(controls)]
    .filter((each) => each.checkVisibility() && each.tabIndex >= 0);
  window.unreached = new Set(shown);
  addEventListener("keyup", ({ target }) => {
    const ringed = (element) => getComputedStyle(element).outlineStyle !== "none";
    if (ringed(target) || ringed(target.parentElement)) unreached.delete(target);
  });
  const before = ":is(.site-header, .job-pages) :is(a[href], summary)";
  [...document.querySelectorAll(before)].findLast((each) => each.checkVisibility()).focus();
  // Tab stops at each part of a date.
  return shown.length + 7 * document.querySelectorAll("input[type^=date]").length;
}"""
_UNREACHED = "() => [...unreached].filter((each) => each.isConnected).map((each) => each.outerHTML)"


def assert_tab_reaches_every_control(page):
    """Tab leads from the header through all that can be used on the page, and shows where it is."""
    for _ in range(page.evaluate(_WATCH)):
        page.keyboard.press("Tab")
    unreached = page.evaluate(_UNREACHED)
    assert unreached == [], f"{page.url}: {unreached}"
