"""`sim.write_report`."""

import os
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from simulator.analysis.answer import Answer, AnswerFromGames
from simulator.analysis.questions.difficulty import difficulty
from simulator.analysis.sources import finished_run
from simulator.analysis.wording.printed import capitalized, spaced
from simulator.batch.cells.specs import as_list
from simulator.batch.outputs import check_file, sealed, write_file, write_folder
from simulator.batch.results import Results
from simulator.errors import InputError
from simulator.names import typed_path
from simulator.plots.style import WIDTH, rendered
from simulator.report.basis import title_of
from simulator.report.outline import byline_of, outline
from simulator.report.parts import Chart

Subject = Answer | Results | str | os.PathLike[str]


def write_report(about: Subject | Iterable[Subject], path: str | os.PathLike[str], *, title: str = "") -> None:
    """Writes one self-contained HTML page; or, if `path` ends in .md, Markdown with a folder of PNGs beside it.

    Args:
        about: Results, the folder of a saved run, an answer such as that of `compare`, or a list of these.
        path: The file to write.
        title: By default, the missions' names.
    """
    file = typed_path(path)
    check_file(file)
    markdown = file.suffix.lower() == ".md"
    answers = [_answer(subject) for subject in as_list(about)]
    if not answers:
        raise InputError("a report needs a run or an answer to be about")
    sections = outline(answers, with_pages=not markdown)
    runs = [answer.results for answer in answers if isinstance(answer, AnswerFromGames)]
    heading = {"title": title or title_of(runs), "byline": byline_of(answers)}

    templates = Environment(
        loader=PackageLoader("simulator.report"),
        autoescape=not markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pictures = _Pictures(file.stem)
    templates.filters |= {"picture": pictures if markdown else _inline_svg, "text": _plain}
    template = templates.get_template("report.md.jinja" if markdown else "report.html.jinja")
    text = template.render(sections=sections, **heading).encode()
    if markdown:
        write_folder(file.with_suffix(""), pictures.files)
    write_file(file, text if markdown else sealed(text))


def _answer(subject: Subject) -> Answer:
    if isinstance(subject, Answer):
        return subject
    results = finished_run(subject, {})
    if results is None:
        raise InputError(f"{subject!r} is not a saved run's folder; for a mission, report on sim.difficulty(...)")
    return difficulty(results)


class _Picture(NamedTuple):
    address: str
    alt: str
    points: int  # its width
    wide: bool  # too much so for a phone


def _drawn(chart: Chart, kind: str, address: Callable[[bytes], str]) -> _Picture:
    ax = chart.draw()
    titles = [own.get_title("left") for own in ax.figure.figure.axes]
    inches = ax.figure.figure.get_figwidth()
    alt = "; ".join(filter(None, titles)) or capitalized(spaced(chart.name))
    return _Picture(address(rendered(ax, kind)), alt, round(72 * inches), inches > 1.1 * WIDTH)


def _inline_svg(chart: Chart) -> _Picture:
    return _drawn(chart, "svg", lambda data: f"data:image/svg+xml;base64,{b64encode(data).decode()}")


class _Pictures:
    """Draws each chart, and gives its address from the folder above."""

    def __init__(self, folder: str) -> None:
        self.files: dict[str, bytes] = {}
        self._folder = folder
        self._seen: Counter[str] = Counter()

    def __call__(self, chart: Chart) -> _Picture:
        self._seen[chart.name] += 1
        name = f"{chart.name}{f'-{self._seen[chart.name]}' if self._seen[chart.name] > 1 else ''}.png"

        def kept(data: bytes) -> str:
            self.files[name] = data
            return quote(f"{self._folder}/{name}")

        return _drawn(chart, "png", kept)


def _plain(text: str) -> str:
    """Text that Markdown leaves as it is."""
    return re.sub(r"[\\`*\[\]<>|$&~#]|\b_|_\b", r"\\\g<0>", " ".join(text.split()))
