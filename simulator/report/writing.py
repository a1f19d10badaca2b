"""`sim.write_report`."""

import os
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from simulator.analysis.answer import Answer, AnswerFromGames
from simulator.analysis.questions.difficulty import Difficulty, difficulty
from simulator.analysis.sources import finished_run
from simulator.batch.cells.specs import as_list
from simulator.batch.outputs import check_file, sealed, write_file, write_folder
from simulator.batch.results import Results
from simulator.errors import InputError
from simulator.names import typed_path
from simulator.plots.style import rendered
from simulator.report.basis import basis_section, caveats, title_of
from simulator.report.sections import Chart, closest_contest, difficulty_sections, section_of
from simulator.report.typical import typical_games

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
    sections = []
    for answer in answers:
        if isinstance(answer, Difficulty):
            sections += [*difficulty_sections(answer), *typical_games(closest_contest(answer), not markdown)]
        else:
            sections.append(section_of(answer))
    runs = [answer.results for answer in answers if isinstance(answer, AnswerFromGames)]
    sections += [basis_section(runs)] if runs else []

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
    text = template.render(title=title or title_of(runs), caveats=caveats(runs), sections=sections).encode()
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


def _inline_svg(chart: Chart) -> str:
    return f"data:image/svg+xml;base64,{b64encode(rendered(chart.draw(), 'svg')).decode()}"


class _Pictures:
    """Draws each chart, and gives its address from the folder above."""

    def __init__(self, folder: str) -> None:
        self.files: dict[str, bytes] = {}
        self._folder = folder
        self._seen: Counter[str] = Counter()

    def __call__(self, chart: Chart) -> str:
        self._seen[chart.name] += 1
        name = f"{chart.name}{f'-{self._seen[chart.name]}' if self._seen[chart.name] > 1 else ''}.png"
        self.files[name] = rendered(chart.draw(), "png")
        return quote(f"{self._folder}/{name}")


def _plain(text: str) -> str:
    """Text that Markdown leaves as it is."""
    return re.sub(r"[\\`*\[\]<>|$&~#]|\b_|_\b", r"\\\g<0>", " ".join(text.split()))
