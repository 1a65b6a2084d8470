"""你的搜索算法。任务说明见 README.md，用 `puzzlescope grade .` 评分。"""


def bfs(problem):
    """返回从 problem.start 到目标的最短走法列表；无解则返回 None。

    problem.is_goal(state) 为 True 或 False。
    problem.successors(state) 是 (move, state) 的列表。
    """
    raise NotImplementedError


def astar(problem, h):
    """返回值与 bfs 相同，但每次扩展 g + h(state) 最小的状态。"""
    raise NotImplementedError


def heuristic(state):
    """返回这个倒水状态至少还要倒几次。

    state.tubes 形如 ((), ("blue", "red"), ("red", "blue"))，每根试管从底部列起。
    """
    raise NotImplementedError
