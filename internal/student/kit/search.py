"""Your searches. README.md explains the tasks, and `puzzlescope grade .` marks them."""


def bfs(problem):
    """Return a shortest list of moves from problem.start to a goal, or None if there is none.

    problem.is_goal(state) is True or False.
    problem.successors(state) is a list of (move, state).
    """
    raise NotImplementedError


def astar(problem, h):
    """Return the same as bfs, always expanding a state with the least g + h(state)."""
    raise NotImplementedError


def heuristic(state):
    """Return a number of pours that a Water Sort state needs at least.

    state.tubes is like ((), ("blue", "red"), ("red", "blue")), each tube bottom first.
    """
    raise NotImplementedError
