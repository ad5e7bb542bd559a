"""How a feed's files are laid out, where that cannot be read off the file itself."""

from tailwatch.configuration import Section


class Layout(Section):
    timezone: str = "UTC"
