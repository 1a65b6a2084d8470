"""Your homework. README.md explains the tasks, and `puzzlescope grade .{flags}` marks them."""
#if bfs


def bfs(problem):
    """Return a shortest list of moves from problem.start to a goal, or None if there is none.

    problem.is_goal(state) is True or False.
    problem.successors(state) is a list of (move, state).
    """
    raise NotImplementedError
#if dfs


def dfs(problem):
    """Return any list of moves to a goal, or None, always going on from the newest state."""
    raise NotImplementedError
#if ucs


def ucs(problem):
    """Return a cheapest list of moves to a goal, or None. A move costs problem.cost(state, move)."""
    raise NotImplementedError
#if astar astar-costs


def astar(problem, h):
    """Return a best list of moves to a goal, or None, always expanding a state with the least g + h(state)."""
    raise NotImplementedError
#if heuristic


def heuristic(state):
    """Return a number of pours that a Water Sort state needs at least.

    state.tubes is like ((), ("blue", "red"), ("red", "blue")), each tube bottom first.
    """
    raise NotImplementedError
#if tour


class Tour:
    """The problem of visiting every goal of a maze, in states of your own design."""

    def __init__(self, maze):
        """maze has start, goals, steps(cell) and cost(cell)."""
        self.maze = maze
        self.start = None  # your first state

    def is_goal(self, state):
        raise NotImplementedError

    def successors(self, state):
        """Return a list of (move, state)."""
        raise NotImplementedError

    def heuristic(self, state):
        """Return a cost that the rest of the walk has at least."""
        return 0
