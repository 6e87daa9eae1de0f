// A rule that no file of the client names, added to the catalog in the page before it loads.
// It borrows other rules' words, as it has none in the catalogue of messages.

import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import type { Catalog } from "../../protocol";
import { say } from "../../text";

const embedded = document.getElementById("catalog") as HTMLElement;
const extended: Catalog = JSON.parse(embedded.textContent);
extended.rule_fields.push({
  name: "whispers",
  label: { id: "field-opening" },
  control: "select",
  position: 15,
  choices: [
    { value: "all", title: "Everyone" },
    {
      value: "none",
      title: "Nobody",
      hint: { id: "field-anyone-hint" },
      phrase: { id: "brief-sneaky" },
    },
  ],
});
for (const { rules } of [...extended.presets, ...Object.values(extended.first_setups)]) {
  Object.assign(rules, { whispers: "all" });
}
embedded.textContent = JSON.stringify(extended);

test("a new rule in the catalog reaches the form, the summary, the link and storage", async () => {
  const { choose, chosen } = await import("./choices");
  const { RuleFields } = await import("./RuleFields");
  const { rulesInBrief } = await import("./rules");
  const { linkTo, readLink } = await import("./link");
  const Form = () => <RuleFields setup={chosen.value} onChange={choose} />;
  render(<Form />, document.body);
  expect(say(rulesInBrief(chosen.value.rules))).toBe("Classic");
  expect(linkTo("computer", chosen.value)).not.toContain("whispers");

  const row = document.querySelector(".rows > :nth-child(2)") as HTMLElement;
  expect(row.querySelector("label")?.textContent).toBe("Who starts");
  const select = row.querySelector("select") as HTMLSelectElement;
  await act(() => {
    select.selectedIndex = 1;
    select.dispatchEvent(new Event("change"));
  });
  expect(row.textContent).toContain("The first player is drawn at random.");
  expect(say(rulesInBrief(chosen.value.rules))).toBe("Sneaky");

  const { search } = new URL(linkTo("computer", chosen.value));
  expect(search).toContain("?whispers=none&");
  expect(readLink(search)?.setup).toEqual(chosen.value);

  vi.resetModules();
  expect((await import("./choices")).chosen.value.rules).toHaveProperty("whispers", "none");
});
