import copy, heapq, itertools, math, os, random, subprocess, sys, time
from collections import deque


def bfs(problem):
    frontier = deque([(problem.start, [])])
    seen = {problem.start}
    while frontier:
        state, path = frontier.popleft()
        if problem.is_goal(state):
            return path
        for move, child in problem.successors(state):
            if child not in seen:
                seen.add(child)
                frontier.append((child, path + [move]))
    return None


def astar(problem, h):
    count, best, closed = itertools.count(), {problem.start: 0}, set()
    heap = [(h(problem.start), 0, problem.start, [])]
    while heap:
        _, _, node, moves = heapq.heappop(heap)
        if node in closed: continue
        closed.add(node)
        if problem.is_goal(node): return moves
        for step, after in problem.successors(node):
            g = len(moves) + 1
            if g < best.get(after, math.inf):
                best[after] = g
                heapq.heappush(heap, (g + h(after), next(count), after, moves + [step]))


def heuristic(state):
    runs = sum(len(list(itertools.groupby(tube))) for tube in state.tubes)
    colours = len({tube[0] for tube in state.tubes if tube})
    return runs - colours

# more
