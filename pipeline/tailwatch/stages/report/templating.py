"""The templates, with everything escaped in those that are HTML."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context, select_autoescape

from tailwatch.stages.report import fleet, phrases, plots, worklist
from tailwatch.wording import counted

_TEMPLATES = Environment(
    loader=PackageLoader("tailwatch.stages.report"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    function.__name__: function
    for function in (
        *(counted, fleet.mark, worklist.visit_for, phrases.chance, phrases.days_left, phrases.figure),
        *(phrases.finding, phrases.interval, phrases.life, phrases.one_line, phrases.place, phrases.sentence),
        *(phrases.is_time_to_limit, phrases.some_tails, phrases.system),
    )
}
_TEMPLATES.filters["day"] = pass_context(lambda context, when: phrases.day(when, context["run"].night))
_TEMPLATES.globals |= {name: getattr(plots, name) for name in ("LEFT", "WIDE", "TOP", "BOTTOM", "SHADES")}


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)
