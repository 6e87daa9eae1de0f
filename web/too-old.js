// Tells a browser that is too old for the game, such as an older television's. It is not compiled,
// so it keeps to the JavaScript of 2009. The build fills in the notice in every language.

var notices = {
  /* by language */
};
var opened = document.querySelector("[data-opened]").getAttribute("data-opened");
var asked = (/[?&]lang=([^&#]*)/i.exec(opened) || []).slice(1);
var codes = asked.concat(navigator.languages || navigator.language, "en").map(codeOf);
var code = codes.filter(Object.prototype.hasOwnProperty, notices)[0];
var address = location.host + (location.pathname.indexOf("/tv/") === 0 ? location.pathname : "/tv");
var notice = document.createElement("p");

function codeOf(tag) {
  return String(tag)
    .toLowerCase()
    .split(/[^a-z]/)[0];
}

notice.setAttribute("role", "alert");
notice.lang = code;
notice.dir = "auto";
notice.style.cssText =
  "position: fixed; top: 0; right: 0; bottom: 0; left: 0; margin: 0; padding: 30vh 10% 0;" +
  "background: #071a15; color: #f7f2e4; font: 32px/1.4 sans-serif; font-size: 5vmin;" +
  "text-align: center";
notice.textContent = notices[code].split("{ $address }").join(address);
document.body.appendChild(notice);
