"""A run plays the user's code as it is at the call, in this process and in workers that have played other runs."""

import importlib
import multiprocessing
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import simulator as sim
from tests.batch.running import contents, run

any_jobs = pytest.mark.parametrize("jobs", [1, 2])

# It wins every game of `dash` if the expression is "move", and none if it is "end-turn".
BOT = """
import simulator as sim
{top}
class Bot(sim.Strategy):
    def choose_action(self, view, actions):
        {inside}
        return next((action for action in actions if action.kind == {kind}), actions[-1])
"""
# The ways in which it may reach the KIND in habits.py, or in kit/habits.py.
REACHES = {
    "at the top": ("import habits", "", "habits.KIND"),
    "late": ("", "from habits import KIND", "KIND"),
    "by importlib": ("import importlib", "", "importlib.import_module('habits').KIND"),
    "late in a package": ("import kit.ways", "", "kit.ways.kind()"),
    "by its own path": ("import sys; sys.path.insert(0, __file__[:-6] + 'kit')", "import ways", "ways.habits().KIND"),
}
WAYS = (
    "def kind():\n    from . import habits\n    return habits.KIND\ndef habits():\n    import habits\n    return habits"
)


def write_bot(folder, kind, reach="at the top"):
    (folder / "kit").mkdir(parents=True, exist_ok=True)
    (folder / "bot.py").write_text(BOT.format(**dict(zip(["top", "inside", "kind"], REACHES[reach], strict=True))))
    (folder / "kit" / "ways.py").write_text(WAYS)
    for path in folder / "habits.py", folder / "kit" / "habits.py":
        path.write_text(f"KIND = {kind!r:12}")
        os.utime(path, (0, 0))  # neither its size nor its time shows an edit
    return str(folder / "bot.py")


@pytest.fixture
def wins(dash):
    return lambda bot, **keywords: [*run(dash, strategy=bot, heroes="ann", games=4, **keywords).win_rates()["wins"]]


@pytest.fixture
def importable(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield
    for name in ("bot", "habits"):
        sys.modules.pop(name, None)


class Runner(sim.Strategy):
    kind = "move"

    def choose_action(self, view, actions):
        return next((action for action in actions if action.kind == self.kind), actions[-1])


@any_jobs
@pytest.mark.parametrize("reach", REACHES)
def test_each_file_has_the_modules_beside_it_as_they_are_now(tmp_path, wins, jobs, reach):
    path = list(sys.path)
    bots = [write_bot(tmp_path / kind, kind, reach) for kind in ("move", "end-turn")]
    assert wins(bots, jobs=jobs) == [4, 0]
    assert wins(write_bot(tmp_path / "move", "end-turn", reach), jobs=jobs) == [0]
    assert (sys.path, {"habits", "kit", "ways"} & set(sys.modules)) == (path, set())


@any_jobs
def test_a_file_shares_the_programs_module_only_if_it_is_the_one_beside_it(tmp_path, importable, wins, jobs):
    beside, apart = write_bot(tmp_path, "end-turn"), write_bot(tmp_path / "apart", "end-turn")
    habits = importlib.import_module("habits")
    habits.KIND = "move"
    assert wins([beside, apart], jobs=jobs) == [4, 0]
    assert sys.modules["habits"] is habits


def test_a_file_beside_hides_no_installed_package(tmp_path, wins):
    (tmp_path / "joblib.py").write_text("1 / 0")
    (tmp_path / "bot.py").write_text(BOT.format(top="from joblib import Parallel", inside="", kind="'move'"))
    assert wins(str(tmp_path / "bot.py")) == [4]


def test_workers_import_late_what_the_program_has(tmp_path, importable, wins):
    write_bot(tmp_path, "move", "late")
    bot = importlib.import_module("bot").Bot
    assert wins(bot, jobs=2) == [4]
    importlib.import_module("habits").KIND = "end-turn"
    assert wins(bot, jobs=2) == [0]


def test_workers_forget_a_module_that_they_read_from_disk(tmp_path, importable, wins, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    write_bot(tmp_path, "move", "by importlib")
    bot = importlib.import_module("bot").Bot
    assert wins(bot, jobs=2) == [4]
    write_bot(tmp_path, "end-turn", "by importlib")
    assert wins(bot, jobs=2) == [0]


def test_workers_keep_nothing_of_an_earlier_class(wins):
    class Changing(Runner):
        pass

    found = wins(Changing, jobs=2)
    Changing.kind = "end-turn"
    found += wins(Changing, jobs=2)
    del Changing.kind
    assert found + wins(Changing, jobs=2) == [4, 0, 4]


@any_jobs
def test_a_method_added_to_a_class_between_runs_is_played(wins, jobs):
    class Bot(sim.Strategy):
        kind = "move"

    class Rule(sim.Effect):
        pass

    found = wins(Bot, jobs=jobs) + wins(Runner, rules=Rule, jobs=jobs)
    Bot.choose_action = Runner.choose_action
    Rule.on_round_start = lambda self, game: game.lose("late")
    assert found + wins(Bot, jobs=jobs) + wins(Runner, rules=Rule, jobs=jobs) == [0, 4, 4, 0]


@pytest.mark.skipif(sys.version_info < (3, 14), reason="earlier versions evaluate annotations at once")
def test_a_constructor_may_name_a_type_that_is_never_imported(tmp_path, wins):
    source = BOT.format(top="", inside="", kind="self.kind") + "    def __init__(self, kind: Missing): self.kind = kind"
    (tmp_path / "bot.py").write_text(source)
    assert wins(f"{tmp_path / 'bot.py'}:kind=move", jobs=2) == [4]


def test_workers_have_the_folder_and_variables_of_the_call(tmp_path, wins, monkeypatch):
    class Reader(Runner):
        @property
        def kind(self):
            with open(os.environ["HABIT"]) as file:  # noqa: PTH123
                return file.read()

    for folder, first, second in ("a", "move", "end-turn"), ("b", "end-turn", "move"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "first").write_text(first)
        (tmp_path / folder / "second").write_text(second)
    found = []
    for folder, name in ("a", "first"), ("b", "first"), ("b", "second"):
        monkeypatch.chdir(tmp_path / folder)
        monkeypatch.setenv("HABIT", name)
        found += wins(Reader, jobs=2)
    assert found == [4, 0, 4]


def test_workers_are_reused_but_not_the_notes_in_a_bots_globals(dash, tmp_path):
    source = BOT.format(top="import os\nSEEN = []", inside="SEEN.append(os.getpid())", kind="'end-turn'")
    source += "class Rule(sim.Effect):\n    def on_round_end(self, game): game.lose(f'{SEEN[0]} {len(SEEN)}')"
    exec(source, names := {"__name__": "a_notebook"})
    reasons = [run(dash, strategy=names["Bot"], rules=names["Rule"], games=1, jobs=2).games["reason"] for _ in range(3)]
    workers, notes = zip(*[reason.item().split() for reason in reasons], strict=True)
    assert len(set(workers)) <= 2
    assert notes == ("1", "1", "1")


MODERN = """
import abc, contextlib, dataclasses, enum, functools, typing, wsgiref.headers
if typing.TYPE_CHECKING:
    from nowhere import Missing
T = typing.TypeVar("T")
Name = typing.NewType("Name", str)
LAST = None

class Kind(enum.Enum):
    MOVE = "move"

class Pair(typing.NamedTuple):
    kind: Kind
    other: {missing} = None

@dataclasses.dataclass(frozen=True)
class Box(typing.Generic[T], abc.ABC):
    pair: T
    other: {missing} = None

    @functools.cached_property
    def kind(self) -> {missing}:
        return self.pair.kind.value

def cell():
    held = None
    def put(value: {missing}):
        nonlocal held
        held = value
    return put, lambda: held
put, get = cell()

@contextlib.contextmanager
def last():
    class Local:
        value = LAST
    yield Local.value

@functools.cache
def kind():
    wsgiref.headers.Headers()
    with last() as value:
        put(Box(Pair(value)).kind)
    return get()
""".replace("{missing}", "Missing" if sys.version_info >= (3, 14) else "'Missing'")


def test_ordinary_python_travels_and_a_comment_in_it_is_no_edit(tmp_path, out, wins):
    bot = tmp_path / "bot.py"
    bot.write_text(BOT.format(top="import modern", inside="modern.LAST = modern.Kind.MOVE", kind="modern.kind()"))
    for comment, jobs in ("", 2), ("# A comment.\n" * 300, 1):
        (tmp_path / "modern.py").write_text(comment + MODERN)
        assert wins(str(bot), jobs=jobs, out=out) == [4]


@pytest.mark.parametrize("reach", REACHES)
def test_a_run_is_not_resumed_after_an_edit_to_a_module_of_its_bot(dash, tmp_path, out, reach):
    run(dash, out, strategy=write_bot(tmp_path, "move", reach), games=2)
    assert len(run(dash, out, strategy=write_bot(tmp_path, "move", reach), games=4)) == 4
    before = contents(out)
    with pytest.raises(sim.InputError, match="holds a different run"):
        run(dash, out, strategy=write_bot(tmp_path, "end-turn", reach))
    assert contents(out) == before


@any_jobs
def test_a_run_is_not_resumed_after_an_edit_to_a_file_that_its_bot_reads(dash, tmp_path, out, jobs):
    class Reader(Runner):
        kind = property(lambda self: (tmp_path / "kind").read_text())

    (tmp_path / "kind").write_text("move")
    run(dash, out, strategy=Reader, games=4)
    (tmp_path / "kind").write_text("end-turn")
    with pytest.raises(sim.InputError, match="its first games with reader come out otherwise"):
        run(dash, out, strategy=Reader, jobs=jobs)


def test_a_rule_that_never_repeats_a_game_can_be_resumed(dash, out):
    class Fickle(sim.Effect):
        def on_round_start(self, game):
            game.lose(os.urandom(8).hex())

    run(dash, out, rules=Fickle, games=2)
    assert len(run(dash, out, rules=Fickle)) == 12


def test_one_runs_error_leaves_another_threads_run_alone(dash, bots, tmp_path, out, wait_for, caplog):
    (tmp_path / "slow").touch()
    with ThreadPoolExecutor() as threads:
        sound = threads.submit(run, dash, out, strategy=f"{bots}:Fragile", games=600, jobs=2)
        try:
            wait_for(lambda: any(out.glob("games/*")))
            with pytest.raises(sim.PlayError):
                run(dash, strategy=f"{bots}:Faulty", jobs=2)
        finally:
            (tmp_path / "slow").unlink()
        assert len(sound.result()) == 600
    assert "a worker died" not in caplog.text


def test_an_error_that_cannot_be_pickled_is_still_reported(dash):
    class Stuck(sim.Strategy):
        def choose_action(self, view, actions):
            raise ValueError(threading.Lock())

    with pytest.raises(sim.PlayError, match=r"(?s)ValueError.*hordesim replay"):
        run(dash, strategy=Stuck, jobs=2)


def test_a_process_that_may_have_no_children_plays_its_own_games(wins, monkeypatch):
    class Here(Runner):
        lock = threading.Lock()  # which could not be sent

    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    assert wins(Here, jobs=2) == [4]
