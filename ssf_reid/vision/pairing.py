"""Pair things one to one."""

import numpy as np


def best_pairs(gains: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of the pairs that gain most in all. A pair must gain more than 0."""
    from scipy.optimize import linear_sum_assignment  # Slow to import, and searches never need it.

    rows, columns = linear_sum_assignment(gains.clip(0), maximize=True)
    paired = gains[rows, columns] > 0
    return rows[paired], columns[paired]
