"""Networks, and what is built on them: detection, tracking, cropping and linking."""
