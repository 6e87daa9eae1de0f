"""How the static site starts: the table that stands in meanwhile, and Python's snapshot."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import button, card_names, expect_accessible, hand, hold_requests
from tests.static_site import StaticSite

SNAPSHOTS = """async () => {
  const name = (await caches.keys()).find(name => name.startsWith("cheat-snapshot"));
  const cache = name && await caches.open(name);
  return { cache, keys: await cache?.keys() ?? [] };
}"""
DIGEST = f"""async () => {{
  for (;;) {{
    const {{ cache, keys }} = await ({SNAPSHOTS})();
    const kept = keys.length === 1 && await cache.match(keys[0]);
    if (kept && keys[0].url.includes("/worker-") && !kept.headers.has("x-spoilt"))
      return JSON.parse(kept.headers.get("x-layout")).digest;
    await new Promise(later => setTimeout(later, 50));
  }}
}}"""
SPOIL = f"""async how => {{
  const {{ cache, keys: [key] }} = await ({SNAPSHOTS})();
  const kept = await cache.match(key);
  const memory = new Uint8Array(await kept.arrayBuffer());
  if (how === "damaged") memory[memory.length >> 1] ^= 1;
  await cache.delete(key);
  const headers = [...kept.headers, ["x-spoilt", "yes"]];
  const address = how === "damaged" ? key : key.url.replace("/worker-", "/older-");
  await cache.put(address, new Response(memory, {{ headers }}));
}}"""


@pytest.fixture
def site(running):
    return running(StaticSite)


def deal(page, site):
    """Start the site again, and return all that should be unlike any other start's."""
    page.goto(f"{site.url}/")
    button(page, "Deal").tap()
    expect(hand(page).get_by_role("button").first).to_be_visible()
    (ticket,) = page.evaluate(
        'Object.values(localStorage).flatMap(value => value.match(/"token":"[^"]+/g) ?? [])'
    )
    return page.url, ticket, tuple(card_names(page))


@pytest.mark.slow
def test_a_snapshot_repeats_no_secret_and_is_replaced_if_damaged_or_another_versions(site, page):
    page.add_init_script("localStorage.clear()")
    first = deal(page, site)
    made = page.evaluate(DIGEST)
    later = [deal(page, site), deal(page, site)]
    assert page.evaluate(DIGEST) == made  # a fresh start would have made another
    assert [len(set(each)) for each in zip(first, *later, strict=True)] == [3, 3, 3]

    for how in "damaged", "older":
        spoilt = page.evaluate(DIGEST)
        page.evaluate(SPOIL, how)
        deal(page, site)
        assert page.evaluate(DIGEST) != spoilt


def test_the_table_is_shown_while_python_starts_and_nothing_then_moves(site, page):
    page.set_viewport_size({"width": 1440, "height": 900})  # where any deal fits one row
    download = hold_requests(page, "**/library.zip")
    page.goto(f"{site.url}/")
    button(page, "Deal").tap()
    button(page, "Cancel").tap()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    button(page, "Deal").tap()
    expect(page.get_by_role("group", name="Purple")).to_be_visible()
    expect(button(page, "Deal")).to_have_count(0)
    expect_accessible(page)

    def places():
        parts = page.locator(".table-top, .pile, .seat-face").all()
        return [edge for part in parts for edge in part.bounding_box().values()]

    before = places()
    download().continue_()
    expect(hand(page)).to_be_visible()
    assert places() == pytest.approx(before, abs=4)
