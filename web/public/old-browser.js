// Tells a browser that is too old for the game, such as an older television's. It is not built, so
// it keeps to the JavaScript of 2009. Every browser that can show a room has `Object.hasOwn`.

var notice, address;
if (!Object.hasOwn) {
  notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "position: fixed; top: 0; right: 0; bottom: 0; left: 0; margin: 0; padding: 30vh 10% 0;" +
    "background: #071a15; color: #f7f2e4; font: 32px/1.4 sans-serif; font-size: 5vmin;" +
    "text-align: center";
  address = location.host + (location.pathname.indexOf("/tv/") === 0 ? location.pathname : "/tv");
  notice.textContent = document
    .getElementById("app")
    .getAttribute("data-too-old")
    .split("{ $address }")
    .join(address);
  document.body.textContent = "";
  document.body.appendChild(notice);
}
