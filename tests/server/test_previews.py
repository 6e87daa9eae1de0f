"""What a chat app finds when it fetches a pasted link."""

import re
from html import unescape

import pytest

from idoubtit.runtime.previews import GAME, REVIEW, ROOM, page_with_preview
from tests.devices import Device, web
from tests.serving import Server
from tests.static_site import BUILT
from tests.wording import words


def tags(html):
    found = re.findall(r'<meta property="([^"]+)" content="([^"]*)"', html)
    return {name: unescape(value) for name, value in found}


@pytest.mark.parametrize(
    ("path", "preview"),
    [("/", GAME), ("/?packs=2", GAME), ("/T/abcdef/", ROOM), ("/review/anything", REVIEW)],
)
def test_each_kind_of_link_has_a_title_a_text_and_a_picture(server, path, preview):
    found = tags(web.get(server.url + path).text)
    assert (found["og:title"], found["og:description"]) == tuple(map(str, preview))
    assert web.get(found["og:image"]).headers["Content-Type"] == "image/jpeg"


def test_the_page_is_sent_in_the_browsers_language_before_any_script_runs(server):
    html = web.get(server.url, headers={"Accept-Language": "ar-EG,en;q=0.5"}).text
    assert re.search('<html lang="ar[^"]*" dir="rtl">', html)
    assert f"<title>{words('ar', 'app-name')}</title>" in html
    assert f"<noscript>{words('ar', 'html-no-script')}</noscript>" in html
    assert f'content="{words("ar", "html-description")}"' in html


def test_a_rooms_page_is_the_same_whoever_is_in_it_and_whether_it_exists(server):
    host = Device.opening(server, "room", "Ann")
    assert web.get(f"{server.url}/t/{host.code}").text == web.get(f"{server.url}/t/BCDFGH").text


def test_the_picture_is_at_the_public_address(tmp_path):
    with Server(tmp_path, public_url="https://cheat.example") as server:
        assert tags(web.get(server.url).text)["og:image"] == "https://cheat.example/preview.jpg"


def test_an_address_stays_text():
    page = page_with_preview("<title></title>", GAME, 'http://a"><script>')
    assert tags(page)["og:image"] == 'http://a"><script>/preview.jpg'
    assert "<script>" not in page


def test_the_static_site_has_one_too():
    found = tags((BUILT / "index.html").read_text())
    assert found["og:title"] == "Cheat: the card game of bluffing"
    assert (BUILT / found["og:image"]).exists()
