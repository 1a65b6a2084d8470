"""Connects search.py to puzzlescope, by version 1 of the protocol in its docs/homework.md.

Read this if you like, but there is nothing to edit: puzzlescope runs its own copy.
"""
import functools
import importlib
import json
import math
import numbers
import os
import signal
import sys
import threading
import time
import traceback

PROTOCOL = 1


@functools.total_ordering
class State:
    """One position. It never changes, and can be hashed, compared and printed.

    Water Sort has tubes (each a tuple of colours, bottom first), capacities (one for
    each tube) and capacity (the greatest). Klotski has rows (a string for each). A maze or
    a road map has place, which is a name.
    """

    _made = {}  # equal states are one object, which makes == fast

    def __new__(cls, tubes=(), capacities=(), rows=(), place=""):
        key = (tuple(map(tuple, tubes)), tuple(capacities) or (4,) * len(tubes), tuple(rows), place)
        self = cls._made.get(key)
        if self is None:
            self = cls._made[key] = super().__new__(cls)
            if place or rows:
                fields = {"place": place} if place else {"rows": key[2]}
            else:
                fields = {"tubes": key[0], "capacities": key[1], "capacity": max(key[1])}
            vars(self).update(fields, _key=key, _hash=hash(key))
        return self

    def __hash__(self):
        return self._hash

    def __lt__(self, other):
        return self._key < other._key if isinstance(other, State) else NotImplemented

    def __reduce__(self):
        return State, self._key

    def __setattr__(self, name, value):
        raise AttributeError(f"a state cannot be changed; keep its {name} in a dict whose keys are states")

    def __repr__(self):
        tubes, _, rows, place = self._key
        return "<%s>" % (place or "/".join(rows) or " / ".join(" ".join(tube) or "-" for tube in tubes))


class Problem:
    """A level to search, from the state `start`."""

    def __init__(self, start):
        self._told, self._numbered, self._children = {}, {}, {}
        self.start = self._learn(start)

    def is_goal(self, state):
        """Whether a state is solved."""
        return self._about(state)["goal"]

    def successors(self, state):
        """A list of (move, state). Each call counts as one expansion."""
        _send(expand=self._about(state)["id"])
        children = _receive()["successors"]
        self._children[state] = {child["move"]: child["cost"] for child in children}
        return [(child["move"], self._learn(child["state"])) for child in children]

    def cost(self, state, move):
        """What a move costs, from the state whose successors listed it."""
        self._about(state)
        if move not in self._children.get(state, ()):
            raise ValueError(f"successors({state!r}) has not listed the move {move!r}; cost takes the state before the move, and the move")
        return self._children[state][move]

    def _h(self, state):
        return self._about(state)["h"]

    def _learn(self, told):
        state = self._numbered.get(told["id"])
        if state is None:
            state = self._numbered[told["id"]] = _state(told)
            self._told[state] = told
        return state

    def _about(self, state):
        if not isinstance(state, State):
            raise TypeError(f"a state is wanted here, not {state!r}")
        if state not in self._told:
            raise ValueError(f"{state!r} did not come from this problem")
        return self._told[state]


class Maze:
    """The level of a Tour. A cell is (row, column), counted from 0."""

    _MOVES = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}

    def __init__(self, rows, start):
        self.rows = tuple(rows)
        self._floor = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "#"}
        self.start = tuple(start)
        self.goals = tuple(cell for cell, sign in self._floor.items() if sign == "G")
        self._steps = {
            (r, c): [(move, (r + dr, c + dc)) for move, (dr, dc) in self._MOVES.items() if (r + dr, c + dc) in self._floor]
            for r, c in self._floor
        }

    def steps(self, cell):
        """A list of (move, cell) for the cells next to one."""
        if cell not in self._steps:
            raise ValueError(f"{cell!r} is not a cell of the maze's floor")
        return list(self._steps[cell])

    def cost(self, cell):
        """What it costs to enter a cell."""
        return int(self._floor[cell]) if self._floor[cell].isdigit() else 1


class _Design:
    """Numbers the states of a student's Tour, and describes them."""

    def __init__(self, tour):
        self.tour, self.states, self.numbers = tour, [], {}
        self.number(tour.start)

    def number(self, state):
        try:
            hash(state)
        except TypeError:
            raise TypeError(f"the state {state!r} cannot go in a set; build it of tuples and frozensets, not lists and sets") from None
        if state not in self.numbers:
            self.numbers[state] = len(self.states)
            self.states.append(state)
        return self.numbers[state]

    def describe(self, number):
        global _busy_with
        _busy_with, state = number, self.states[number]
        goal, successors = bool(self.tour.is_goal(state)), {}
        for pair in () if goal else self.tour.successors(state):
            if not isinstance(pair, (tuple, list)) or len(pair) != 2 or not isinstance(pair[0], str):
                raise TypeError(f"successors must list pairs of (move, state), not {pair!r}")
            if successors.setdefault(pair[0], self.number(pair[1])) != self.number(pair[1]):
                raise ValueError(f"successors gives two states for the move {pair[0]!r}")
        return {"goal": goal, "h": _number(self.tour.heuristic(state)), "text": repr(state)[:200], "successors": successors}


class _WrongResult(Exception):
    """A function returned the wrong kind of thing."""


_busy_with = None  # the number of the state that heuristic or Tour has been given
_design = None  # for the maze in hand
_loading = True  # until search.py has been imported
_folder = os.getcwd()


def _state(told):
    return State(told.get("tubes", ()), told.get("capacities", ()), told.get("rows", ()), told.get("place", ""))


def _send(**message):
    line = json.dumps(message).encode() + b"\n"
    while line:  # with no buffer, a signal's handler can send too
        line = line[_replies.write(line):]


def _receive():
    line = _requests.readline()
    if not line:
        os._exit(0)
    return json.loads(line)


def _moves(result):
    if result is None:
        return None
    if hasattr(result, "__iter__") and not isinstance(result, (str, dict, set)):
        result = list(result)
        if all(isinstance(move, str) for move in result):
            return result
    raise _WrongResult(repr(result))


def _estimate(heuristic, told):
    global _busy_with
    _busy_with = told["id"]
    return _number(heuristic(_state(told)))


def _number(h):
    if not isinstance(h, numbers.Number) or isinstance(h, complex) or not h > -math.inf:
        raise _WrongResult(repr(h))
    return "inf" if h == math.inf else float(h)


def _answer(request):
    global _loading, _design, _busy_with
    if "task" not in request:
        return {"states": [_design.describe(number) for number in request["describe"]]}
    if request["protocol"] != PROTOCOL:
        raise RuntimeError("this helper is from another release of puzzlescope")
    task = request["task"]
    function = getattr(importlib.import_module("search"), "Tour" if task == "tour" else task, None)
    _loading = False
    if function is None:
        raise NotImplementedError
    if task == "heuristic":
        return {"estimates": [_estimate(function, told) for told in request["states"]]}
    if task == "tour":
        _busy_with = None
        _design = _Design(function(Maze(request["maze"], request["start"])))
        return _answer({"describe": request["describe"]})
    if task == "dfs":  # recursion goes as deep as the path is long
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 10000))
    problem = Problem(request["start"])
    return {"moves": _moves(function(problem, problem._h) if task == "astar" else function(problem))}


def _forget_the_folder():
    """Python imports more to write a traceback, and must not get a student's ast.py for its own."""
    sys.path[:] = [path for path in sys.path if path != _folder]
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__file__", "")).startswith(_folder + os.sep):
            del sys.modules[name]


def _fail(error, detail="", frames=(), last=()):
    """Report a failure, with only the student's part of the traceback."""
    ours = _fail.__code__.co_filename
    frames = [f for f in frames if f.filename not in (ours, "<string>") and "importlib" not in f.filename]
    lines = ["Traceback (most recent call last):\n"] * bool(frames) + traceback.format_list(frames) + list(last)
    _send(error=error, detail=detail, traceback="".join(lines).replace(_folder + os.sep, ""), state=_busy_with, loading=_loading)


def _say_where(frame):
    _forget_the_folder()
    _fail("time", frames=traceback.extract_stack(frame))
    os._exit(1)


def _watch(seconds):
    """Arrange to say where the program is when its time is up. Windows has no signal for that."""
    def poll():
        while time.process_time() < seconds:
            time.sleep(0.1)
        _say_where(sys._current_frames()[threading.main_thread().ident])

    if hasattr(signal, "SIGXCPU"):
        signal.signal(signal.SIGXCPU, lambda _, frame: _say_where(frame))
    else:
        threading.Thread(target=poll, daemon=True).start()


def _limit_memory(most):
    """Where the system allows, make a runaway search fail with a traceback."""
    try:
        import resource
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    except (ImportError, OSError, ValueError, OverflowError):
        pass


def _main():
    global _requests, _replies
    # The protocol keeps the real input and output, so that print cannot disturb it.
    _requests, _replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    sys.modules["puzzlescope"] = sys.modules[__name__]

    request = _receive()
    _watch(request["seconds"])
    _limit_memory(request["memory"])
    sys.path.insert(0, _folder)
    spare = bytes(8 << 20)  # given back, so that there is memory to report a lack of it
    while True:
        try:
            _send(**_answer(request))
        except NotImplementedError:
            _fail("unwritten")
        except _WrongResult as wrong:
            _fail("result", str(wrong))
        except BaseException as error:
            del spare
            _forget_the_folder()
            last = traceback.format_exception_only(type(error), error)
            kind = "memory" if isinstance(error, MemoryError) else "crash"
            _fail(kind, last[-1].strip(), traceback.extract_tb(error.__traceback__), last)
        request = _receive()


if __name__ == "__main__":
    _main()
