"""Turns a networkx graph or a dict into the `graph` key of a scene."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any

from ._command import Error

#: The attribute that networkx takes for the cost of an edge, unless it is given another name.
USUAL_WEIGHT = "weight"


class GraphSource:
    """The nodes and edges of a graph that the caller holds."""

    def __init__(self, graph: Any, weight: str | None) -> None:
        self._graph = graph
        self._weight = weight
        if isinstance(graph, Mapping):
            self._edges = list(self._edges_of_dict())
        elif hasattr(graph, "is_directed"):
            # A networkx graph is known by its methods, so that networkx need not be installed.
            self._edges = [(a, b, self._cost(data)) for a, b, data in graph.edges(data=True)]
        else:
            raise Error(f"{type(graph).__name__} is no graph", "give a networkx graph or a dict")
        # In a dict, a node that no edge leaves may appear only as a target.
        targets = [target for _, target, _ in self._edges]
        #: The node that each name in the scene stands for.
        self.by_name = _by_name([*graph, *targets])

    def scene_value(
        self, positions: Mapping[Any, Any] | None, h: Mapping[Any, float] | None
    ) -> dict[str, Any]:
        """What a scene holds under its `graph` key, with these places and estimates."""
        names = {node: name for name, node in self.by_name.items()}
        is_directed = self._is_directed()
        edges = []
        listed = set()
        for source, target, cost in self._edges:
            # A dict lists a two-way edge twice, once at each end, and the second is left out here.
            if is_directed or (target, source, cost) not in listed:
                listed.add((source, target, cost))
                edges.append([names[source], names[target], cost])
        value: dict[str, Any] = {"directed": is_directed, "edges": edges}
        value["nodes"] = list(self.by_name)
        if positions is not None:
            missing = [node for node in names if node not in positions]
            if missing:
                raise Error(f"{missing[0]!r} has no position", "give one for every node")
            # Plots have y running up, and scenes have it running down.
            value["nodes"] = {
                name: [positions[node][0], -positions[node][1]] for node, name in names.items()
            }
        if h is not None:
            value["h"] = {names.get(node, str(node)): estimate for node, estimate in h.items()}
        return value

    def _is_directed(self) -> bool:
        """A dict is directed if some edge has no way back at the same cost."""
        if not isinstance(self._graph, Mapping):
            return bool(self._graph.is_directed())
        edges = set(self._edges)
        return any((target, source, cost) not in edges for source, target, cost in edges)

    def _edges_of_dict(self) -> Iterator[tuple[Hashable, Hashable, Any]]:
        """Reads the forms `{"a": {"b": 2}}`, `{"a": [("b", 2)]}` and `{"a": ["b"]}`."""
        for source, neighbours in self._graph.items():
            if isinstance(neighbours, Mapping):
                for target, data in neighbours.items():
                    yield source, target, self._cost(data)
                continue
            for item in neighbours:
                if self._is_pair_with_cost(item):
                    yield source, item[0], self._cost(item[1])
                else:
                    yield source, item, 1

    def _is_pair_with_cost(self, item: Any) -> bool:
        """Whether `item` is (neighbour, cost), and not a node that happens to be a pair."""
        if isinstance(item, list):
            # A list cannot be hashed, so it is never a node.
            return len(item) == 2
        if not isinstance(item, tuple) or len(item) != 2 or item in self._graph:
            return False
        # The pair is not a key of the dict, but it may still be a node that no edge leaves. It has
        # a cost if its first part is a key too, or looks like a node. Among nodes such as (0, 1),
        # the pair ((0, 2), 5) has a cost, while the pair (0, 2) is a node. Among nodes such as
        # "a", the pair ("b", 5) has a cost.
        if item[0] in self._graph:
            return True
        nodes_are_tuples = isinstance(next(iter(self._graph)), tuple)
        return isinstance(item[0], tuple) or not nodes_are_tuples

    def _cost(self, data: Any) -> Any:
        """The cost of an edge whose `data` is a number, or a dict of the edge's attributes."""
        if self._weight is None:
            return 1
        if not isinstance(data, Mapping):
            return data
        # As in networkx, an edge may lack the usual attribute, and then costs 1. The lack of an
        # attribute that the caller named is more likely a typo.
        if self._weight not in data and self._weight != USUAL_WEIGHT:
            hint = f"its attributes are {list(data)}"
            raise Error(f"an edge has no {self._weight!r}", hint)
        return data.get(self._weight, 1)


def _by_name(nodes: Iterable[Hashable]) -> dict[str, Hashable]:
    """Each node under the name that a figure shows for it."""
    by_name: dict[str, Hashable] = {}
    # This gives each node once, in the order of its first mention.
    for node in dict.fromkeys(nodes):
        name = str(node).strip()
        if name in by_name:
            raise Error(f"{by_name[name]!r} and {node!r} would both be shown as {name}")
        by_name[name] = node
    return by_name
