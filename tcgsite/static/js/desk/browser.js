// @ts-check
// Tells a browser that is too old for the desk's scripts, and gives it the plain forms.
// Such a browser must be able to read this file, so it is no module and uses no newer syntax.

if (!("replaceChildren" in Element.prototype && window.CSS && CSS.supports("aspect-ratio", "1"))) {
  document.documentElement.classList.remove("js");
  const notice = document.getElementById("old-browser");
  if (notice) notice.hidden = false;
}
