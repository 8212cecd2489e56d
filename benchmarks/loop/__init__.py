"""The tuned loop: the baseline that ssf-reid races. It imports nothing of ssf-reid."""
