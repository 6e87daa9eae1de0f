// Every browser that can show a room has `Object.hasOwn`. Any other fetches a notice instead.

var script;
if (!Object.hasOwn) {
  script = document.createElement("script");
  script.src = document
    .querySelector("[src$='old-browser.js']")
    .src.replace(/[^/]*$/, "too-old.js");
  script.setAttribute("data-opened", location.href);
  document.body.textContent = "";
  document.body.appendChild(script);
}
