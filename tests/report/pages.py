"""A written report, as its reader sees it."""

from html.parser import HTMLParser
from pathlib import Path

from tailwatch.stages.report.archive import latest_report


class Page(HTMLParser):
    """`text[id]` is what the section of that id says, and `text[None]` is the whole page."""

    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.attributes = html, [], []
        self._pieces, self._section = {None: []}, None
        self.feed(html)
        self.text = {key: " ".join(" ".join(pieces).split()) for key, pieces in self._pieces.items()}

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs
        if tag == "section":
            self._section = dict(attrs)["id"]

    def handle_data(self, data):
        if self.tags[-1:] != ["style"]:
            for key in {None, self._section}:
                self._pieces.setdefault(key, []).append(data)


def latest_file(site, name="index.html"):
    return Path(latest_report(site.workspace)).with_name(name)


def latest_page(site):
    return Page(latest_file(site).read_text(encoding="utf-8"))
