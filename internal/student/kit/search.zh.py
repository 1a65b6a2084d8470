"""你的作业。任务说明见 README.md，用 `puzzlescope grade .{flags}` 评分。"""
#if bfs


def bfs(problem):
    """返回从 problem.start 到目标的最短走法列表；无解则返回 None。

    problem.is_goal(state) 为 True 或 False。
    problem.successors(state) 是 (move, state) 的列表。
    """
    raise NotImplementedError
#if dfs


def dfs(problem):
    """返回任意一种到达目标的走法列表，无解则返回 None；总是从最新的状态继续。"""
    raise NotImplementedError
#if ucs


def ucs(problem):
    """返回代价最小的走法列表，无解则返回 None。每步的代价是 problem.cost(state, move)。"""
    raise NotImplementedError
#if astar astar-costs


def astar(problem, h):
    """返回最优的走法列表，无解则返回 None；每次扩展 g + h(state) 最小的状态。"""
    raise NotImplementedError
#if heuristic


def heuristic(state):
    """返回这个倒水状态至少还要倒几次。

    state.tubes 形如 ((), ("blue", "red"), ("red", "blue"))，每根试管从底部列起。
    """
    raise NotImplementedError
#if tour


class Tour:
    """走遍迷宫中每个目标的问题，状态由你设计。"""

    def __init__(self, maze):
        """maze 有 start、goals、steps(cell) 和 cost(cell)。"""
        self.maze = maze
        self.start = None  # 你的初始状态

    def is_goal(self, state):
        raise NotImplementedError

    def successors(self, state):
        """返回 (move, state) 的列表。"""
        raise NotImplementedError

    def heuristic(self, state):
        """返回余下路程至少需要的代价。"""
        return 0
