"""From a probe to ranked matches: vote for a shortlist, score it exactly, re-rank it."""
