// Runs before each file of tests: loads English, and puts the catalog into the page.
import { inject } from "vitest";
import { loadLanguage, loadWholeLanguage } from "../src/text/language";

await loadLanguage("en");
await loadWholeLanguage();

document.head.innerHTML = `<script type="application/json" id="catalog">${inject("catalog")}</script>`;
