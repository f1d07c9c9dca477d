"""A bounded number of likely matches for each row of a sparse matrix, from an inverted index."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Indices = NDArray[np.int64]
Scores = NDArray[np.float64]

# A query is looked up by its most telling features, and a feature lists the rows that it weighs most in.
_FEATURES_PER_QUERY = 16
_ROWS_PER_FEATURE = 24
_QUERIES_AT_ONCE = 4000
_SCORE_STEPS = 2**20


class Matches(NamedTuple):
    """Scored pairs, as three arrays of one length."""

    queries: Indices
    targets: Indices
    scores: Scores

    def where(self, chosen: NDArray[np.bool_] | Indices) -> "Matches":
        return Matches(self.queries[chosen], self.targets[chosen], self.scores[chosen])

    def best(self, count: int) -> "Matches":
        """Each query's highest scores, the best first. Of equal scores, the earlier pair wins."""
        order, places = _ranked(self.queries, self.scores)
        return self.where(order[places < count])

    def reversed(self) -> "Matches":
        return Matches(self.targets, self.queries, self.scores)

    def triples(self) -> list[tuple[int, int, float]]:
        return list(zip(self.queries.tolist(), self.targets.tolist(), self.scores.tolist(), strict=True))


def candidates(queries: sparse.csr_array, targets: sparse.csr_array, count: int) -> Matches:
    """Up to `count` rows of `targets` for each row of `queries`, with a lower bound of their product."""
    postings = targets.T.tocsr()
    index = strongest(postings, _ROWS_PER_FEATURE)
    # The rows that remain of a long list must not outscore those that a rare feature finds.
    kept = np.diff(index.indptr)
    index.data *= np.repeat(kept / np.maximum(np.diff(postings.indptr), 1), kept)
    # A feature that no target has would only take the place of one that helps.
    is_indexed = kept > 0
    found = []
    for start in range(0, max(queries.shape[0], 1), _QUERIES_AT_ONCE):
        block = queries[start : start + _QUERIES_AT_ONCE].copy()
        block.data *= is_indexed[block.indices]
        block.eliminate_zeros()
        best = _entries(strongest(block, _FEATURES_PER_QUERY) @ index).best(count)
        found.append(best._replace(queries=best.queries + start))
    return Matches(*(np.concatenate(column) for column in zip(*found, strict=True)))


def strongest(matrix: sparse.csr_array, count: int) -> sparse.csr_array:
    """The matrix with only the largest entries of each row."""
    rows, columns, values = _entries(matrix).best(count)
    return sparse.csr_array((values, (rows, columns)), shape=matrix.shape)


def unit_rows(matrix: sparse.csr_array) -> sparse.csr_array:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    return sparse.csr_array(sparse.diags_array(1 / np.maximum(lengths, 1e-12)) @ matrix)


def row_products(left: sparse.csr_array, rows: Indices, right: sparse.csr_array, others: Indices) -> Scores:
    """The dot product of each pair of rows."""
    products = np.zeros(len(rows))
    for part in slices(len(rows)):
        products[part] = left[rows[part]].multiply(right[others[part]]).sum(axis=1)
    return products


def slices(length: int, size: int = 8192) -> list[slice]:
    """Pairs are scored in parts, to bound the memory."""
    return [slice(start, start + size) for start in range(0, length, size)]


def _entries(matrix: sparse.csr_array) -> Matches:
    entries = matrix.sorted_indices().tocoo()
    return Matches(entries.row.astype(np.int64), entries.col.astype(np.int64), entries.data)


def _ranked(groups: Indices, scores: Scores) -> tuple[Indices, Indices]:
    """The order by group and falling score, and the place of each entry of that order in its group."""
    largest = np.abs(scores).max(initial=1e-12)
    # One integer key sorts much faster than two keys, and hides noise in the last bits of a score.
    keys = groups * (4 * _SCORE_STEPS) - np.rint(scores / largest * _SCORE_STEPS).astype(np.int64)
    order = np.argsort(keys, kind="stable")
    sizes = np.bincount(groups)
    return order, np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
