"""The manual, as the hub serves it to anyone."""

import re
from urllib.parse import unquote

from scripts.generate import ROOT
from tests.support.servers import Client


def test_every_page_is_reached_and_every_link_and_picture_leads_somewhere(sqlite_hub):
    anyone, fetched = Client(sqlite_hub.url, None), {}
    from_the_pages = (ROOT / "web/src/organiser/GuideLink.tsx").read_text()
    links = [
        "/guides/",
        *(f"/guides/{to}" for to in re.findall(r'^  \w+: "(.+)"', from_the_pages, re.M)),
    ]
    for link in links:
        path, _, heading = link.partition("#")
        if path not in fetched:
            response = anyone.request("GET", path)
            assert response.ok, link
            fetched[path] = response.text if "html" in response.headers["Content-Type"] else ""
            found = re.findall(r'<\w+ [^>]*?(?:href|src)="(?!https?:)([^"]+)"', fetched[path])
            links += {path + each if each[0] == "#" else each for each in found} - {*links}
        assert not heading or f'id="{unquote(heading)}"' in fetched[path], link
    assert {f"/guides/{page.stem}" for page in (ROOT / "docs").glob("*.md")} <= fetched.keys()
    for path in ("/guides/nothing", "/guides/..%2Findex.html", "/guides/..%5Cindex.html"):
        assert anyone.request("GET", path).status_code == 404
